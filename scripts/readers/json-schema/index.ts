import type { Reading } from "../reading.ts";
import type { JsonNode } from "../refs/json-node.ts";
import { referenceAt } from "../refs/references.ts";
import { declareTypes } from "../schema/aliases.ts";
import type { Converter } from "../schema/converter.ts";
import { nameOfFile } from "../schema/names.ts";
import { hasStructure } from "../schema/parts.ts";

import { describe } from "../schema/prose.ts";

const TYPES = /^(object|array|string|integer|number|boolean|null)$/;
const KEYWORDS = ["$ref", "properties", "items", "enum", "const", "allOf", "oneOf", "anyOf", "description"];

const hasType = ({ keys }: JsonNode) =>
  keys.type !== undefined && [keys.type].flat().every((type) => TYPES.test(String(type)));
const resemblesSchema = (node: JsonNode) => hasType(node) || KEYWORDS.some((keyword) => node.at(keyword));

/** Data files name their schema under `$schema` too, so only a draft's own address is proof. */
export function isJsonSchema(root: JsonNode): boolean {
  if (/^https?:\/\/json-schema\.org\//.test(root.word("$schema") ?? "")) return true;
  if (root.word("kind") && root.word("apiVersion")) return false;
  const members = [
    ...["properties", "patternProperties", "$defs", "definitions"].flatMap(
      (keyword) => root.at(keyword)?.entries() ?? [],
    ),
    ...["allOf", "oneOf", "anyOf"].flatMap((keyword) => root.list(keyword)),
  ];
  if (root.at("type"))
    return hasType(root) && (hasStructure(root) || members.length > 0 || Array.isArray(root.keys.enum));
  return members.some(resemblesSchema);
}

export function readJsonSchema(converter: Converter): Omit<Reading, "source"> {
  const { references, names } = converter;
  const { root } = references.files;
  const name = nameOfFile(root, true);
  const definitions = ["$defs", "definitions"].flatMap((keyword) => references.entries(root.at(keyword)));
  const namesake = definitions.find(({ key }) => key === name);
  // Generators write the root as a reference to the definition of the same name.
  const isEcho = namesake && !hasStructure(root) && (!referenceAt(root) || references.target(root) === namesake);
  if (!isEcho) names.declare(root, name);
  declareTypes(definitions, converter);
  if (isEcho) names.standFor(root, name);
  const info = { title: root.word("title"), text: isEcho ? describe(root, converter) : undefined };
  return { info, types: converter.types(), operations: [] };
}
