import type { ChoiceShape, Rules } from "../../../src/model/types.ts";
import { assemble } from "./assembly.ts";
import { readChoices, readConstants, variantsAreWithin } from "./choices.ts";
import { readList, readMaps } from "./collections.ts";
import { readConditions } from "./conditions.ts";
import { readDiscriminator } from "./discriminator.ts";
import { readFields, requiredNames } from "./fields.ts";
import { declaredKinds, shapeOfKinds } from "./kinds.ts";
import { isIntOrString } from "./kubernetes-rules.ts";
import { acceptNull, addNullable } from "./nulls.ts";
import { addEnum, keepVerbatim, readRules } from "./rules.ts";
import type { Outcome, Part, SchemaContext } from "./scope.ts";

/** Takes the choices among constants into the rules' enum, and returns the others. */
function withoutConstants(choices: ChoiceShape[], rules: Rules, scope: SchemaContext): ChoiceShape[] {
  return choices.filter((choice) => {
    const values = readConstants(choice, scope);
    if (values) addEnum(rules, values, scope.options);
    return !values;
  });
}

const isBare = ({ variants }: ChoiceShape) =>
  variants.every(({ shape }) => shape.kind === "scalar" && !shape.rules && !shape.text);

/** Merges the parts of some schemas, all references followed, into one shape. */
export function readStructure(
  schemas: Part[],
  parts: Part[],
  scope: SchemaContext,
): Pick<Outcome, "shape" | "requires"> {
  if (parts.some(({ node }) => node.value === false)) {
    return { shape: acceptNull(schemas, scope) ? shapeOfKinds(["null"]) : { kind: "never" }, requires: [] };
  }
  const all = readRules(parts, scope);
  const required = requiredNames(parts);
  const fields = readFields(parts, required, scope);
  const maps = readMaps(parts, fields, all, scope);
  const list = readList(parts, all, scope);
  const { closed, ...rules } = all;
  const isEither = parts.some(({ node }) => isIntOrString(node));
  const declared = isEither ? ["integer", "string"] : declaredKinds(parts, scope, rules);
  const around = {
    fields: new Map(fields.map(({ name, shape }) => [name, shape])),
    required,
    kind: declared[1] ? undefined : declared[0],
  };
  const choices = withoutConstants(readChoices(parts, around, scope), rules, scope).filter(
    (one) => !(isEither && isBare(one)),
  );
  addNullable(rules, schemas, parts, scope);
  const conditions = readConditions(parts, around, scope);
  const discriminator = parts.flatMap(({ node, inherited }) => (!inherited && readDiscriminator(node)) || []).at(-1);
  if (discriminator && !choices.length) keepVerbatim(rules, "discriminator", discriminator);
  // Kubernetes writes it on every query parameter.
  if (declared.length && !declared.includes("array") && !list) delete rules.uniqueItems;

  const requires = [...required].filter((name) => !around.fields.has(name));
  const isOfKind = ({ variants }: ChoiceShape) =>
    variants.every(
      ({ shape }) =>
        shape.kind === "scalar" && shape.type === around.kind && !shape.rules?.nullable && !shape.rules?.judgedAs,
    );
  const variantsAreTyped =
    choices.length === 1 &&
    !fields.length &&
    !choices[0]?.subtypes &&
    (choices.every(isOfKind) || variantsAreWithin(parts, declared, scope));
  const pieces = { declared, variantsAreTyped, fields, maps, closed, requires, list, choices, conditions };
  return { shape: assemble(pieces, rules, scope.options), requires };
}
