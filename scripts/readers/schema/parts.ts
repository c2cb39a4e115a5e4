import { isMapping } from "../../input/parse.ts";
import type { JsonNode } from "../refs/json-node.ts";
import { referenceAt } from "../refs/references.ts";
import type { Part, SchemaContext } from "./scope.ts";

export const CHOICES = ["oneOf", "anyOf"] as const;

const STRUCTURE = [
  ...["properties", "patternProperties", "additionalProperties", "unevaluatedProperties", "required"],
  ...["items", "prefixItems", "if", "then", "else", "dependentSchemas", "dependentRequired", "dependencies"],
];

/** Keywords that a reference cannot carry as a rule, even when all that they say is true or false. */
const BEYOND_RULES = ["then", "else", "unevaluatedProperties", "unevaluatedItems"];

const isFilled = (value: unknown) => (Array.isArray(value) || isMapping(value)) && Object.keys(value).length > 0;

/** Whether a variant is there only to allow null. */
export function isNull({ keys }: JsonNode): boolean {
  if (keys.not !== undefined || keys.$ref !== undefined) return false;
  const isOnlyNull = (values: unknown) => Array.isArray(values) && values.length === 1 && values[0] === null;
  return keys.type === "null" || keys.type === null || keys.const === null || isOnlyNull(keys.enum);
}

/** The variants of a choice, but for a null that has no words of its own. */
export function listVariants(node: JsonNode, keyword: string): JsonNode[] {
  const all = node.list(keyword);
  const rest = all.filter((variant) => !isNull(variant) || variant.keys.description);
  return rest.length ? rest : all;
}

/** Whether a choice leaves nothing to choose, so that its one variant is read as a member of `allOf`. */
export function isSettled(node: JsonNode, keyword: string): boolean {
  return listVariants(node, keyword).length === 1 && !node.keys.properties && !node.keys.discriminator;
}

/** Whether a schema object itself says what a value holds, and not only what it means or may be. */
export function hasStructure(node: JsonNode, ignored: string[] = []): boolean {
  const { keys } = node;
  return (
    STRUCTURE.some((key) => isFilled(keys[key]) && !ignored.includes(key)) ||
    CHOICES.some((key) => keys[key] && !isSettled(node, key))
  );
}

/** Whether a schema must be merged with a type that it refers to, and cannot be shown as rules beside its name. */
export function needsMerging(node: JsonNode): boolean {
  return (
    node.value === false || node.keys.items === false || hasStructure(node) || BEYOND_RULES.some((key) => node.at(key))
  );
}

/** Whether a schema is a reference with at most words and rules beside it. */
export function isAlias(node: JsonNode): boolean {
  return (
    referenceAt(node) !== undefined && !needsMerging(node) && !node.keys.allOf && !node.keys.anyOf && !node.keys.oneOf
  );
}

function readMembers(node: JsonNode): JsonNode[] {
  const { allOf, oneOf, anyOf, extends: base } = node.keys;
  if (!allOf && !oneOf && !anyOf && !base) return [];
  const settled = CHOICES.flatMap((keyword) => (isSettled(node, keyword) ? listVariants(node, keyword) : []));
  return [...node.list("extends"), ...node.list("allOf"), ...settled];
}

export interface Gathered {
  /** Each before the schema that includes it. */
  parts: Part[];
  /** The named types that were referred to but not entered. */
  bases: Map<string, JsonNode>;
  /** Whether any part was reached through a reference. */
  borrows: boolean;
}

/**
 * Every schema object that `allOf` and references bring to a value, each once, so that neither a cycle nor a doubling
 * costs more than its text. It keeps its own stack because a chain may be thousands long.
 */
export function gather(schemas: Part[], scope: SchemaContext, reach: "local" | "all", self?: string): Gathered {
  const gathered: Gathered = { parts: [], bases: new Map(), borrows: false };
  const seen = new Map<JsonNode, Part>();
  const stack = schemas.map((part) => ({ part, isDone: false })).reverse();
  for (let top = stack.pop(); top; top = stack.pop()) {
    const { node, inherited } = top.part;
    const known = seen.get(node);
    if (top.isDone && known) gathered.parts.push(known);
    if (known) {
      known.inherited &&= inherited;
      continue;
    }
    seen.set(node, { node, inherited });
    stack.push({ part: top.part, isDone: true });
    for (const member of readMembers(node).reverse()) stack.push({ part: { node: member, inherited }, isDone: false });
    const target = scope.target(node);
    if (!target) continue;
    const name = scope.names.find(target);
    const isSelf = name !== undefined && name === self;
    if (name !== undefined && !isSelf && reach === "local") gathered.bases.set(name, target);
    else {
      gathered.borrows = true;
      stack.push({ part: { node: target, inherited: inherited || !isSelf }, isDone: false });
    }
  }
  return gathered;
}
