import { dottedPath } from "../code/names.ts";
import type { ProtoFile } from "./file.ts";

/** A package that begins with a domain written forwards, such as `k8s.io` or `sigs.k8s.io`. */
const DOMAIN = /^(?!(?:com|io|org|net|dev)\.)(?:\w+\.){1,3}?(?:com|io|org|net|dev|sh)(?=\.|$)/;

/** A dotted name with its domain reversed: `k8s.io.api.core.v1.Pod` is `io.k8s.api.core.v1.Pod`. */
export function reversedDomain(name: string): string {
  return name.replace(DOMAIN, (domain) => domain.split(".").reverse().join("."));
}

/** A package made from a Go import path has lost its slashes and dashes, which `go_package` still has. */
export function dottedPackage({ packageName, goPackage }: ProtoFile): string {
  if (!goPackage) return reversedDomain(packageName);
  const mangled = (path: string) => path.replaceAll("/", ".").replaceAll("-", "_");
  if (mangled(goPackage) === packageName && goPackage.includes("/")) return dottedPath(goPackage);
  const [domain = ""] = goPackage.split("/");
  const begins = domain.includes(".") && packageName.startsWith(`${mangled(domain)}.`);
  return begins ? dottedPath(domain) + packageName.slice(domain.length) : reversedDomain(packageName);
}
