import type { Rules, Union, Validation } from "../../../src/model/types.ts";
import { type JsonNode, readWord, readWords } from "../refs/json-node.ts";

const WORDS = [
  ["listType", "x-kubernetes-list-type"],
  ["mapType", "x-kubernetes-map-type"],
  ["patchStrategy", "x-kubernetes-patch-strategy"],
  ["patchMergeKey", "x-kubernetes-patch-merge-key"],
] as const;

function unionAt(node: JsonNode): Union {
  const members = node.at("fields-to-discriminateBy")?.entries() ?? [];
  return {
    discriminator: node.word("discriminator"),
    members: members.map(({ key, value }) => ({ field: key, value: readWord(value) })),
  };
}

function validationsAt(node: JsonNode): Validation[] {
  const rule = node.word("rule");
  if (!rule) return [];
  const [message, messageExpression, fieldPath] = ["message", "messageExpression", "fieldPath"].map((key) =>
    node.word(key),
  );
  return [{ rule, message, messageExpression, fieldPath, optionalOldSelf: node.flag("optionalOldSelf") || undefined }];
}

/** Adds what a schema object's `x-kubernetes-*` extensions say. */
export function addKubernetesRules(rules: Rules, node: JsonNode): void {
  const { keys } = node;
  for (const [rule, keyword] of WORDS) if (keys[keyword]) rules[rule] = node.word(keyword);
  if (keys["x-kubernetes-list-map-keys"]) rules.listKeys = readWords(keys["x-kubernetes-list-map-keys"]);
  if (node.flag("x-kubernetes-preserve-unknown-fields")) rules.preservesUnknown = true;
  if (node.flag("x-kubernetes-embedded-resource")) rules.embeddedResource = true;
  const unions = node.list("x-kubernetes-unions").map(unionAt);
  if (unions.length) rules.unions = [...(rules.unions ?? []), ...unions];
  const validations = node.list("x-kubernetes-validations").flatMap(validationsAt);
  if (validations.length) rules.validations = [...(rules.validations ?? []), ...validations];
}

export function isIntOrString(node: JsonNode): boolean {
  return node.flag("x-kubernetes-int-or-string") || node.keys.format === "int-or-string";
}
