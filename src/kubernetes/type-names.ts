import { isApiVersion } from "../model/versions.ts";
import { isKubernetesName } from "./types.ts";

/** The pieces of a name such as `io.k8s.api.apps.v1.Deployment`. Any other name is its own title. */
export function parseTypeName(name: string): { title: string; version?: string; home?: string } {
  const segments = name.split(".");
  const title = segments.pop() ?? name;
  if (!/^[A-Z]\w*$/.test(title)) return { title: name };
  if (isApiVersion(segments.at(-1) ?? "")) return { title, version: segments.pop(), home: segments.join(".") };
  return isKubernetesName(name) ? { title, home: segments.join(".") } : { title: name };
}
