import type { Rules } from "../../../src/model/types.ts";
import type { JsonNode } from "../refs/json-node.ts";
import { CHOICES, isNull } from "./parts.ts";
import type { Part, SchemaContext } from "./scope.ts";

const DEEPEST = 256;

const namesNull = (type: unknown) => [type].flat().some((one) => one === "null" || one === null);

/** Whether null is valid for schemas. Only the keywords that hold for every kind of value have a say. */
export function acceptNull(schemas: Part[], scope: SchemaContext): boolean {
  const known = new Map<JsonNode, boolean>();
  const remember = (node: JsonNode, answer: boolean) => known.set(node, answer) && answer;
  function accepts(node: JsonNode, depth: number): boolean {
    const { keys } = node;
    if (!node.isMapping) return node.value !== false;
    if (node.flag("nullable") || node.flag("x-nullable") || depth > DEEPEST) return true;
    if (known.has(node)) return known.get(node) === true;
    known.set(node, true);
    const inner = (one?: JsonNode) => !one || accepts(one, depth + 1);
    if (scope.options.ignoresSiblings && keys.$ref) return remember(node, inner(scope.target(node)));
    const fitting = (keyword: string) => node.list(keyword).filter(inner).length;
    const answer =
      (keys.type === undefined || namesNull(keys.type)) &&
      (keys.const ?? null) === null &&
      (!Array.isArray(keys.enum) || keys.enum.includes(null)) &&
      [scope.target(node), ...node.list("allOf")].every(inner) &&
      (!keys.anyOf || fitting("anyOf") > 0) &&
      (!keys.oneOf || fitting("oneOf") === 1) &&
      (!node.at("not") || !inner(node.at("not"))) &&
      (!node.at("if") || inner(node.at(inner(node.at("if")) ? "then" : "else")));
    return remember(node, answer);
  }
  return schemas.every(({ node }) => accepts(node, 0));
}

/** Whether a schema offers null beside other values, which its shape will show without it. */
function offersNull(node: JsonNode): boolean {
  const { type } = node.keys;
  const isAmong = (all: unknown) => Array.isArray(all) && all.length > 1;
  return (
    (isAmong(type) && namesNull(type)) ||
    CHOICES.some((keyword) => isAmong(node.keys[keyword]) && node.list(keyword).some(isNull))
  );
}

/** Marks a value as nullable if one of its parts offers null, and no other keyword takes the offer back. */
export function addNullable(rules: Rules, schemas: Part[], parts: Part[], scope: SchemaContext): void {
  const isListed = rules.enum && rules.enum.length > 1 && rules.enum.some(({ value }) => value === "null");
  const isOffered = parts.some(({ node }) => offersNull(node));
  if (!isListed && !isOffered) return;
  if ((isOffered && scope.options.isLenient) || acceptNull(schemas, scope)) rules.nullable = true;
  // Null may fit two variants of a `oneOf`, of which the shape keeps one.
  else if (parts.some(({ node }) => node.list("oneOf").some(isNull))) {
    rules.not = [...(rules.not ?? []), { kind: "scalar", type: "null" }];
  }
}
