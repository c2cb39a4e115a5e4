import { isApiVersion } from "../../../src/model/order.ts";

/** The pieces of a name such as `io.k8s.api.apps.v1.Deployment`. Any other name is its own title. */
export function splitName(name: string): { title: string; version?: string; home?: string } {
  const segments = name.split(".");
  const [title = name, version = ""] = segments.toReversed();
  if (!/^\p{Lu}[\p{L}\p{N}_]*$/u.test(title)) return { title: name };
  if (isApiVersion(version)) return { title, version, home: segments.slice(0, -2).join(".") };
  return name.startsWith("io.k8s.") ? { title, home: segments.slice(0, -1).join(".") } : { title: name };
}
