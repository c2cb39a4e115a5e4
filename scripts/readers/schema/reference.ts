import type { Shape } from "../../../src/model/types.ts";
import { isMapping } from "../../input/parse.ts";
import type { JsonNode } from "../refs/json-node.ts";
import { declaredKinds, isWithin, shapeOfKinds } from "./kinds.ts";
import { acceptNull, addNullable } from "./nulls.ts";
import { CHOICES, gather } from "./parts.ts";
import { addAlso, readRules, withClosed, withRules } from "./rules.ts";
import { own, type Part, type SchemaContext } from "./scope.ts";

/** A reference to the type at `target`, with what the parts of some schemas add to it. */
export function referenceTo(
  name: string,
  target: JsonNode,
  schemas: Part[],
  parts: Part[],
  scope: SchemaContext,
): Shape {
  const { options } = scope;
  const rules = readRules(parts, scope);
  addNullable(rules, schemas, parts, scope);
  const kinds = declaredKinds(parts, scope, rules);
  if (kinds.length) {
    const base = declaredKinds(gather([own(target)], scope, "all").parts, scope);
    const addsNothing = options.isLenient
      ? base.length > 0
      : isWithin(base, kinds) && (rules.nullable || !acceptNull([own(target)], scope));
    if (!addsNothing) addAlso(rules, shapeOfKinds(kinds));
  }
  const isClosed = parts.some(({ node }) => node.keys.additionalProperties === false);
  return withRules({ kind: "ref", name }, isClosed ? withClosed(rules, options) : rules);
}

const DECIDES =
  /^(type|enum|const|(exclusiveM|m)(in|ax).*|multipleOf|pattern|uniqueItems|contains|required|dependencies|propertyNames|(additional|pattern)?([pP]roperties|[iI]tems)|not|if|(all|any|one)Of)$/;

function withoutSiblings(schema: unknown): unknown {
  if (!isMapping(schema)) return schema;
  const entries = Object.entries(schema);
  if (typeof schema.$ref === "string") return Object.fromEntries(entries.filter(([key]) => !DECIDES.test(key)));
  const hasMembers = (key: string) => ["allOf", ...CHOICES].includes(key);
  return Object.fromEntries(
    entries.map(([key, value]) => [key, hasMembers(key) && Array.isArray(value) ? value.map(withoutSiblings) : value]),
  );
}

/** The schemas as drafts 4 to 7 take them, if that differs: there, nothing beside a `$ref` has any effect. */
export function asEnforced(schemas: Part[], parts: Part[]): Part[] | undefined {
  const hasSiblings = ({ node: { keys }, inherited }: Part) =>
    !inherited && typeof keys.$ref === "string" && Object.keys(keys).some((key) => DECIDES.test(key));
  if (!parts.some(hasSiblings) || schemas.some(({ node }) => node !== node.original)) return undefined;
  return schemas.map((part) => ({ ...part, node: part.node.copyWith(withoutSiblings(part.node.value)) }));
}
