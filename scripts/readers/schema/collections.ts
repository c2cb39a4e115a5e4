import type { Field, ListShape, MapShape, Rules, Shape, TupleShape } from "../../../src/model/types.ts";
import { declarations, innerShape, toField } from "./fields.ts";
import { addAlso } from "./rules.ts";
import { type Part, type SchemaContext, under } from "./scope.ts";
import { allowsRest, readUnevaluated, restOfItems } from "./unevaluated.ts";

const ANY: Shape = { kind: "any" };

/** A list or tuple; nothing if no part says what the items are. */
export function readList(parts: Part[], rules: Rules, scope: SchemaContext): ListShape | TupleShape | undefined {
  const lists = parts.map(({ node, inherited }) => {
    const others = restOfItems(node);
    const first = node.list(Array.isArray(node.keys.items) ? "items" : "prefixItems");
    return { first: first.map((one) => ({ node: one, inherited })), others: others && { node: others, inherited } };
  });
  const rest = [
    ...lists.flatMap(({ others }) => others ?? []),
    ...readUnevaluated("unevaluatedItems", parts, rules, scope),
  ];
  // Only a schema around this one, which counts the items as spoken of, can tell the difference.
  if (scope.references.files.mention("unevaluatedItems") && allowsRest(parts)) rules.unevaluatedItems ??= ANY;
  const length = lists.reduce((most, { first }) => Math.max(most, first.length), 0);
  if (!length) return rest.length ? { kind: "list", item: innerShape(rest, scope) } : undefined;
  const items = Array.from({ length }, (_, at) => {
    const schemas = lists.flatMap(({ first, others }) => first[at] ?? others ?? []);
    return toField(String(at), schemas, at < Number(rules.minItems), scope);
  });
  if (rest.some(({ node }) => node.value === false))
    rules.maxItems = String(Math.min(length, Number(rules.maxItems ?? length)));
  else if (rest.some(({ node }) => node.isMapping)) return { kind: "tuple", items, rest: innerShape(rest, scope) };
  return { kind: "tuple", items };
}

/** `additionalProperties` knows only the names beside it, so it also holds for the fields of other members of `allOf`. */
function addNarrowerRest(part: Part, known: number, isMerged: boolean, rules: Rules, scope: SchemaContext): void {
  const [rest] = under([part], "additionalProperties");
  const isClosed = rest?.node.value === false;
  if (!rest || !(isClosed ? !scope.options.isLenient : Object.keys(rest.node.keys).length)) return;
  const namesUnder = (keyword: string) => [...declarations([part], keyword, scope).keys()];
  const fields = namesUnder("properties").map((name) => ({ name, shape: ANY }));
  const others = namesUnder("patternProperties").map(
    (keyPattern): MapShape => ({ kind: "map", value: ANY, keyPattern }),
  );
  if (isMerged && fields.length + others.length === known) return;
  if (!isClosed) others.push({ kind: "map", value: innerShape([rest], scope) });
  const own: Rules = { untyped: true, ...(isClosed && { closed: true }) };
  addAlso(rules, { kind: "object", fields, ...(others.length > 0 && { others }), rules: own });
}

/** The keys that an object may have besides its fields. If it may have none, that is added to the rules. */
export function readMaps(parts: Part[], fields: Field[], rules: Rules, scope: SchemaContext): MapShape[] {
  const maps = [...declarations(parts, "patternProperties", scope)].map(
    ([keyPattern, schemas]): MapShape => ({ kind: "map", value: innerShape(schemas, scope), keyPattern }),
  );
  const others = [
    ...under(parts, "additionalProperties"),
    ...readUnevaluated("unevaluatedProperties", parts, rules, scope),
  ];
  if (!others.length) return maps;
  const isClosed = others.findLast(({ node }) => node.value !== true)?.node.value === false;
  for (const part of parts.length > 1 ? parts : []) {
    const isMerged = isClosed || part.node.keys.additionalProperties !== false;
    addNarrowerRest(part, fields.length + maps.length, isMerged, rules, scope);
  }
  if (isClosed) rules.closed = true;
  // Beside fields, `true` and `{}` need no row.
  const telling = others.filter(({ node }) => Object.keys(node.keys).length);
  if (isClosed) return maps;
  const keyName = telling.map(({ node }) => node.word("x-additionalPropertiesName")).findLast(Boolean);
  if (telling.length || !(fields.length || maps.length))
    return [...maps, { kind: "map", value: innerShape(telling, scope), ...(keyName && { keyName }) }];
  rules.unevaluatedProperties ??= ANY;
  return maps;
}
