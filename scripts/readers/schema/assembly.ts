import { innerShapes } from "../../../src/model/catalog.ts";
import type { ChoiceShape, Field, ListShape, MapShape, Rules, Shape, TupleShape } from "../../../src/model/types.ts";
import { kindsOfValues, shapeOfKinds, unite } from "./kinds.ts";
import { addAlso, withClosed, withRules } from "./rules.ts";
import type { SchemaOptions } from "./scope.ts";

/** A schema may use the keywords of several kinds of value at once. These are what each group of them gave. */
export interface Pieces {
  declared: string[];
  /** Every variant of the choices has one of the declared types, by its own `type`. */
  variantsAreTyped: boolean;
  fields: Field[];
  maps: MapShape[];
  closed?: true;
  /** The names that are required, and are no fields. */
  requires: string[];
  list?: ListShape | TupleShape;
  choices: ChoiceShape[];
  conditions: ChoiceShape[];
}

/** Whether a shape has anything that a line of rules could not show: fields, types or words. */
function hasContent(shape: Shape): boolean {
  const hasFields = shape.kind === "tuple" || (shape.kind === "object" && shape.fields.length > 0);
  return hasFields || shape.kind === "ref" || Boolean(shape.text) || innerShapes(shape).some(hasContent);
}

const hasKeys = ({ fields, maps }: Pieces) => fields.length > 0 || maps.some(hasContent);

/** Whatever `type` says, fields and items that are written down are shown. */
function allowedKinds(pieces: Pieces): Set<string> {
  const { declared, maps, list, closed } = pieces;
  const isObject = hasKeys(pieces) || (!declared.length && (maps.length > 0 || closed));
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

function shapeOfKind(kind: string, { fields, maps, list, closed }: Pieces, choices: ChoiceShape[] = []): Shape {
  if (kind !== "object") return (kind === "array" && list) || shapeOfKinds([kind]);
  const [map] = maps;
  const object: Shape =
    map && maps.length === 1 && !fields.length && !choices.length
      ? map
      : { kind: "object", fields, ...(choices.length > 0 && { choices }), ...(maps.length > 0 && { others: maps }) };
  return closed ? withRules(object, { closed }) : object;
}

/** What the keywords for objects and for lists ask, each of its own kind of value only. */
function listStructures(pieces: Pieces, isShown: (kind: string) => boolean): Shape[] {
  const { declared, fields, maps, closed, list } = pieces;
  return [...(fields.length || maps.length || closed ? ["object"] : []), ...(list ? ["array"] : [])]
    .filter((kind) => !isShown(kind) && (!declared.length || declared.includes(kind)))
    .map((kind) => withRules(shapeOfKind(kind, pieces), { untyped: true }));
}

/** The pieces side by side, as a validator takes them. */
function unmerged(pieces: Pieces, { examples: _, ...rules }: Rules): Shape {
  const { declared, choices, conditions, requires } = pieces;
  addAlso(rules, ...listStructures(pieces, () => false), ...choices, ...conditions);
  return withRules(shapeOfKinds(declared), requires.length ? { ...rules, required: requires } : rules);
}

/** One shape from all the pieces. What has no place in it is added to its rules. */
export function assemble(pieces: Pieces, rules: Rules, options: SchemaOptions): Shape {
  const { declared, closed } = pieces;
  const kinds = allowedKinds(pieces);
  const choice = soleChoice(pieces, kinds);
  if (choice) {
    if (declared.length && !pieces.variantsAreTyped) addAlso(rules, shapeOfKinds(declared));
    const isApart = closed && !pieces.maps.length;
    addAlso(rules, ...listStructures(isApart ? { ...pieces, closed: undefined } : pieces, () => false));
    return withRules(choice, isApart ? withClosed(rules, options) : rules);
  }
  const alternatives = [...pieces.choices, ...pieces.conditions];
  if (!kinds.size && alternatives.length) kinds.add("object");
  const shown = kinds.size ? [...kinds] : kindsOfValues(rules.enum);
  const shapes = shown.map((kind) => shapeOfKind(kind, pieces, alternatives));
  // Only an object has a place for choices beside its own structure.
  const homeless = kinds.has("object") ? [] : alternatives;
  if (homeless.some(hasContent)) shapes.push(...homeless);
  const isMistyped = declared.length > 0 && shown.some((kind) => !declared.includes(kind));
  const isMixed = shapes.length > 1 && kinds.size > 0 && (alternatives.length > 0 || !declared.length);
  if (isMistyped || isMixed) {
    const allowed = isMistyped && options.isLenient ? [...new Set([...declared, ...shown])] : declared;
    return withRules(unite(shapes), { ...rules, judgedAs: unmerged({ ...pieces, declared: allowed }, rules) });
  }
  addAlso(rules, ...listStructures(pieces, (kind) => kinds.has(kind)), ...homeless);
  return withRules(unite(shapes), kinds.size && !declared.length ? { ...rules, untyped: true } : rules);
}
