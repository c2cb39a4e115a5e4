import { innerShapes } from "../../../src/model/catalog.ts";
import type { ChoiceShape, Field, MapShape, Rules, Shape } from "../../../src/model/types.ts";
import { choiceOf, choicesOf, constantsOf } from "./choices.ts";
import { listOf, mapsOf } from "./collections.ts";
import { conditionsOf } from "./conditions.ts";
import { discriminatorOf } from "./discriminator.ts";
import { narrowEnum } from "./enums.ts";
import { fieldsOf, requiredNames } from "./fields.ts";
import { declaredKinds, kindsOfValues } from "./kinds.ts";
import { isIntOrString } from "./kubernetes-rules.ts";
import { keepVerbatim, rulesOf, withRules } from "./rules.ts";
import type { Outcome, Part, Scope } from "./scope.ts";

const ALTERNATIVES = ["oneOf", "anyOf", "if", "then", "else"];

/** Whether a shape has anything that rules kept as written could not show: fields, types or words. */
function hasContent(shape: Shape): boolean {
  const hasFields = shape.kind === "tuple" || (shape.kind === "object" && shape.fields.length > 0);
  return hasFields || shape.kind === "ref" || Boolean(shape.text) || innerShapes(shape).some(hasContent);
}

function objectOf(fields: Field[], others: MapShape[], choices: ChoiceShape[]): Shape {
  const [map] = others;
  if (map && others.length === 1 && !fields.length && !choices.length) return map;
  return { kind: "object", fields, ...(choices.length > 0 && { choices }), ...(others.length > 0 && { others }) };
}

/** Takes the choices among constants into the rules' enum, and returns the others. */
function withoutConstants(choices: ChoiceShape[], rules: Rules, scope: Scope): ChoiceShape[] {
  return choices.filter((choice) => {
    const values = constantsOf(choice, scope);
    if (values) rules.enum = narrowEnum(rules.enum, values);
    return !values;
  });
}

/** Merges parts, all references followed, into one shape. */
export function structureOf(parts: Part[], scope: Scope): Pick<Outcome, "shape" | "requires"> {
  if (parts.some(({ place }) => place.value === false)) return { shape: { kind: "never" }, requires: [] };
  const rules = rulesOf(parts, scope);
  const required = requiredNames(parts);
  const fields = fieldsOf(parts, required, scope);
  const maps = mapsOf(parts, fields.length > 0, scope);
  const list = listOf(parts, rules, scope);
  const isEither = parts.some(({ place }) => isIntOrString(place));
  const declared = isEither ? ["integer", "string"] : declaredKinds(parts, scope);
  const around = {
    fields: new Set(fields.map(({ name }) => name)),
    required,
    kind: declared[1] ? undefined : declared[0],
  };
  const isBare = ({ variants }: ChoiceShape) =>
    variants.every(({ shape }) => shape.kind === "scalar" && !shape.rules && !shape.text);
  const choices = withoutConstants(choicesOf(parts, around, scope), rules, scope).filter(
    (one) => !(isEither && isBare(one)),
  );
  const conditions = conditionsOf(parts, rules, around, scope);
  const alternatives = [...choices, ...conditions];
  const discriminator = parts.flatMap(({ place, inherited }) => (!inherited && discriminatorOf(place)) || []).at(-1);
  if (discriminator && !choices.length) keepVerbatim(rules, "discriminator", discriminator);

  const shapeOfKind = (kind: string): Shape => {
    if (kind === "object") return objectOf(fields, maps, alternatives);
    return kind === "array" ? (list ?? { kind: "list", item: { kind: "any" } }) : { kind: "scalar", type: kind };
  };

  function decide(): Shape {
    // Whatever `type` says, fields and items that are written down are shown.
    const isObject =
      fields.length > 0 || maps.some(hasContent) || (!declared.length && (maps.length > 0 || rules.closed));
    const isList = list && (hasContent(list) || (!declared.length && !isObject));
    const isMistyped = declared.length === 1 && (isList || isObject) && declared[0] !== "array";
    const kinds = new Set([
      ...(isObject ? ["object"] : []),
      ...(isList ? ["array"] : []),
      ...(isMistyped ? [] : declared),
    ]);
    const [only] = choices;
    const saysMore =
      fields.length > 0 || maps.some(hasContent) || (list && (list.kind === "tuple" || list.item.kind !== "any"));
    if (only && alternatives.length === 1 && !saysMore) {
      const areConstraints = only.variants.every(({ shape }) => shape.kind === "any");
      if (!areConstraints || !kinds.size) return only;
    }
    if (!kinds.size && alternatives.length) kinds.add("object");
    const shapes = (kinds.size ? [...kinds] : kindsOfValues(rules.enum)).map(shapeOfKind);
    // Only an object has a place for choices beside its own structure.
    if (!kinds.has("object") && alternatives.some(hasContent)) shapes.push(...alternatives);
    else if (!kinds.has("object") && alternatives.length) {
      for (const { place } of parts) {
        for (const keyword of ALTERNATIVES) if (place.at(keyword)) keepVerbatim(rules, keyword, place.keys[keyword]);
      }
    }
    return shapes.length > 1 ? choiceOf(shapes) : (shapes[0] ?? { kind: "any" });
  }

  const shape = decide();
  // Kubernetes writes it on every query parameter.
  if (shape.kind === "scalar") delete rules.uniqueItems;
  if (shape.kind === "map" && shape.keyPattern === undefined) {
    const names = parts.findLast(({ place }) => place.keys.propertyNames)?.place.at("propertyNames");
    const keyPattern = names && scope.references.end(names).word("pattern");
    if (keyPattern) shape.keyPattern = keyPattern;
  }
  return { shape: withRules(shape, rules), requires: [...required].filter((name) => !around.fields.has(name)) };
}
