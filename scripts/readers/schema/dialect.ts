import type { Text } from "../../../src/model/types.ts";

function hasKubernetesKey(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return (
    Object.keys(value).some((key) => /^(x-kubernetes-|io\.k8s\.)/.test(key)) ||
    Object.values(value).some(hasKubernetesKey)
  );
}

/** Kubernetes' descriptions are Go comments, in which `*`, `_` and `<name>` are no markup. */
export function dialectOf(document: unknown): Text["dialect"] {
  return hasKubernetesKey(document) ? "plain" : "markdown";
}
