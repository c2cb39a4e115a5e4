import { isKubernetesName } from "../../../src/kubernetes/types.ts";
import type { Text } from "../../../src/model/types.ts";
import type { JsonNode } from "../refs/json-node.ts";

function hasExtension(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return Object.keys(value).some((key) => key.startsWith("x-kubernetes-")) || Object.values(value).some(hasExtension);
}

/** Kubernetes' descriptions are Go comments, in which `*`, `_` and `<name>` are no markup. */
export function chooseDialect(root: JsonNode): Text["dialect"] {
  const names = Object.keys((root.at("definitions") ?? root.at("components")?.at("schemas"))?.keys ?? {});
  return names.some(isKubernetesName) || hasExtension(root.value) ? "plain" : "markdown";
}
