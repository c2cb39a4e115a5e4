/** Orders text the same on every machine, which `localeCompare` does not. */
export function byCodePoint(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at += 1;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

/** Orders names as a reader expects to find them in a list. */
export function alphabetically(a: string, b: string): number {
  return byCodePoint(a.toLowerCase(), b.toLowerCase()) || byCodePoint(a, b);
}

const API_VERSION = /^v(\d+)(?:(alpha|beta)(\d*))?$/;

export function isApiVersion(text: string): boolean {
  return API_VERSION.test(text);
}

/** The stage that an API version's name declares; none for a stable one. */
export function stageOf(version = ""): "alpha" | "beta" | undefined {
  const stage = API_VERSION.exec(version)?.[2];
  return stage === "alpha" || stage === "beta" ? stage : undefined;
}

function preference(version = "v0"): number {
  const [, major = "0", stage, minor = "0"] = API_VERSION.exec(version) ?? [];
  return (stage === "alpha" ? 0 : stage === "beta" ? 1 : 2) * 1e8 + Number(major) * 1e4 + Number(minor);
}

/** Kubernetes' order of preference: stable before beta before alpha, then the higher number first. */
export function byApiVersion(a: string | undefined, b: string | undefined): number {
  return preference(b) - preference(a);
}
