/** A short cut for nine schemas in ten: a described scalar, a reference to a named type, or a list of either. */
import type { Rules, Shape } from "../../../src/model/types.ts";
import type { JsonNode } from "../refs/json-node.ts";
import { addKubernetesRules } from "./kubernetes-rules.ts";
import { readMarks } from "./marks.ts";
import { readText } from "./prose.ts";
import { withRules } from "./rules.ts";
import { own, type Part, type SchemaContext } from "./scope.ts";

const REFERENCE = new Set(["$ref", "description"]);
/** With the keywords of a parameter that is its own schema, which say nothing of a scalar. */
const SCALAR = new Set(["type", "format", "description", "name", "in", "required", "uniqueItems"]);
const SCALARS = new Set(["string", "integer", "number", "boolean"]);
const MERGING = ["list-type", "list-map-keys", "patch-strategy", "patch-merge-key"];
const LIST = new Set(["type", "items", "description", ...MERGING.map((word) => `x-kubernetes-${word}`)]);

function leafAt(node: JsonNode, scope: SchemaContext): Shape | undefined {
  if (node.hasOnly(REFERENCE)) {
    const target = scope.target(node);
    const name = target && scope.names.find(target);
    return name === undefined ? undefined : { kind: "ref", name };
  }
  const type = node.word("type");
  const format = node.word("format");
  if (!type || !SCALARS.has(type) || format === "int-or-string" || !node.hasOnly(SCALAR)) return undefined;
  if (typeof (node.keys.required ?? false) !== "boolean") return undefined;
  return format ? { kind: "scalar", type, rules: { format } } : { kind: "scalar", type };
}

function listAt(node: JsonNode, scope: SchemaContext): Shape | undefined {
  const items = node.hasOnly(LIST) && !readMarks([node], scope.options) && node.at("items");
  const item = items && leafAt(items, scope);
  if (!item) return undefined;
  const text = readText([own(items)], "", scope);
  const rules: Rules = {};
  addKubernetesRules(rules, node);
  return withRules({ kind: "list", item: text ? { ...item, text } : item }, rules);
}

/** Nothing for any other schema. */
export function readSimpleShape(schemas: Part[], scope: SchemaContext): Shape | undefined {
  const node = schemas.length === 1 ? schemas[0]?.node : undefined;
  return node && (node.keys.type === "array" ? listAt(node, scope) : leafAt(node, scope));
}
