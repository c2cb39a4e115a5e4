import { innerShapes } from "../../../src/model/catalog.ts";
import type { ChoiceShape, Field, ListShape, MapShape, Rules, Shape, TupleShape } from "../../../src/model/types.ts";
import { kindsOfValues } from "./kinds.ts";
import { keepVerbatim } from "./rules.ts";
import type { Part } from "./scope.ts";

const ALTERNATIVES = ["oneOf", "anyOf", "if", "then", "else"];

/** A schema may use the keywords of several kinds of value at once. These are what each group of them gave. */
export interface Pieces {
  parts: Part[];
  declared: string[];
  fields: Field[];
  maps: MapShape[];
  list?: ListShape | TupleShape;
  choices: ChoiceShape[];
  conditions: ChoiceShape[];
}

/** Whether a shape has anything that rules kept as written could not show: fields, types or words. */
function hasContent(shape: Shape): boolean {
  const hasFields = shape.kind === "tuple" || (shape.kind === "object" && shape.fields.length > 0);
  return hasFields || shape.kind === "ref" || Boolean(shape.text) || innerShapes(shape).some(hasContent);
}

const hasKeys = ({ fields, maps }: Pieces) => fields.length > 0 || maps.some(hasContent);

/** Whatever `type` says, fields and items that are written down are shown. */
function kindsOf(pieces: Pieces, rules: Rules): Set<string> {
  const { declared, maps, list } = pieces;
  const isObject = hasKeys(pieces) || (!declared.length && (maps.length > 0 || rules.closed));
  const isList = list && (hasContent(list) || (!declared.length && !isObject));
  const isMistyped = declared.length === 1 && (isList || isObject) && declared[0] !== "array";
  return new Set([...(isObject ? ["object"] : []), ...(isList ? ["array"] : []), ...(isMistyped ? [] : declared)]);
}

/** The choice that a schema is, if it says nothing of structure beside it. */
function soleChoice(pieces: Pieces, kinds: Set<string>): ChoiceShape | undefined {
  const { choices, conditions, list } = pieces;
  const hasItems = list && (list.kind === "tuple" || list.item.kind !== "any");
  if (choices.length !== 1 || conditions.length || hasItems || hasKeys(pieces)) return undefined;
  return choices.find(({ variants }) => !kinds.size || variants.some(({ shape }) => shape.kind !== "any"));
}

function shapeOfKind(kind: string, { fields, maps, list }: Pieces, choices: ChoiceShape[]): Shape {
  if (kind === "array") return list ?? { kind: "list", item: { kind: "any" } };
  if (kind !== "object") return { kind: "scalar", type: kind };
  const [map] = maps;
  if (map && maps.length === 1 && !fields.length && !choices.length) return map;
  return { kind: "object", fields, ...(choices.length > 0 && { choices }), ...(maps.length > 0 && { others: maps }) };
}

/** One shape from all the pieces. What has no place in it is added to the rules as written. */
export function assemble(pieces: Pieces, rules: Rules): Shape {
  const kinds = kindsOf(pieces, rules);
  const choice = soleChoice(pieces, kinds);
  if (choice) return choice;
  const alternatives = [...pieces.choices, ...pieces.conditions];
  if (!kinds.size && alternatives.length) kinds.add("object");
  const shapes = (kinds.size ? [...kinds] : kindsOfValues(rules.enum)).map((kind) =>
    shapeOfKind(kind, pieces, alternatives),
  );
  // Only an object has a place for choices beside its own structure.
  const homeless = kinds.has("object") ? [] : alternatives;
  if (homeless.some(hasContent)) shapes.push(...homeless);
  else if (homeless.length) {
    for (const { place } of pieces.parts) {
      for (const keyword of ALTERNATIVES) if (place.at(keyword)) keepVerbatim(rules, keyword, place.keys[keyword]);
    }
  }
  if (shapes.length < 2) return shapes[0] ?? { kind: "any" };
  return { kind: "choice", mode: "one", variants: shapes.map((shape, at) => ({ name: String(at + 1), shape })) };
}
