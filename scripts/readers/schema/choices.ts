import { parseTypeName } from "../../../src/kubernetes/type-names.ts";
import type { ChoiceShape, EnumValue, Variant } from "../../../src/model/types.ts";
import type { Place } from "../refs/place.ts";
import { canonical, findDescendants, implicitValues, readDiscriminator, readMapping } from "./discriminator.ts";
import { distinctValues } from "./enums.ts";
import { declaredKinds, isWithin, kindsOfValues } from "./kinds.ts";
import { acceptNull } from "./nulls.ts";
import { CHOICES, gather, isSettled, listVariants } from "./parts.ts";
import { toText } from "./prose.ts";
import { own, type Part, type SchemaContext } from "./scope.ts";
import { readVariant, type Surroundings, withDistinctNames } from "./variants.ts";

/** Gives each variant the discriminator's values that select it. */
function discriminate(
  mode: "one" | "any",
  variants: [Place, Variant][],
  owner: Place | undefined,
  scope: SchemaContext,
): ChoiceShape {
  const discriminator = owner && readDiscriminator(owner);
  if (!owner || !discriminator)
    return { kind: "choice", mode, variants: withDistinctNames(variants.map(([, one]) => one)) };
  const { values: mapping, fallback } = readMapping(owner, scope);
  const selected = variants.map(([place, variant]): Variant => {
    const schema = canonical(scope.names.declared(place) ? place : (scope.target(place) ?? place), scope);
    const values =
      mapping.get(canonical(place, scope)) ?? mapping.get(schema) ?? implicitValues(schema, discriminator, scope);
    const isDefault = fallback === schema || fallback === canonical(place, scope);
    return { ...variant, ...(values.length > 0 && { values }), ...(isDefault && { isDefault }) };
  });
  return { kind: "choice", mode, variants: withDistinctNames(selected), discriminator };
}

/** The choice among the types that extend a type with a discriminator. */
function readSubtypes(owner: Place, parts: Part[], scope: SchemaContext): ChoiceShape[] {
  const named = parts.filter(({ place, inherited }) => !inherited && scope.names.declared(place) !== undefined);
  const selves = named.map(({ place }) => canonical(place, scope));
  const { values, fallback } = readMapping(owner, scope);
  const subtypes = new Set([
    ...values.keys(),
    ...(fallback ? [fallback] : []),
    ...selves.flatMap((self) => findDescendants(self, scope)),
  ]);
  const variants = [...subtypes].flatMap((place): [Place, Variant][] => {
    const name = selves.includes(place) ? undefined : scope.names.find(place);
    return name === undefined
      ? []
      : [[place, { name: parseTypeName(scope.names.written(name)).title, shape: { kind: "ref", name } }]];
  });
  return variants.length ? [{ ...discriminate("one", variants, owner, scope), subtypes: true }] : [];
}

/** The `oneOf` and `anyOf` of all the parts. */
export function readChoices(parts: Part[], around: Surroundings, scope: SchemaContext): ChoiceShape[] {
  const discriminating = parts.findLast(({ place, inherited }) => !inherited && readDiscriminator(place))?.place;
  const choices: ChoiceShape[] = [];
  for (const { place, inherited } of parts) {
    for (const keyword of CHOICES) {
      if (!place.keys[keyword] || isSettled(place, keyword)) continue;
      const places = listVariants(place, keyword);
      // A parent may list the very child that extends it, and then the choice has been made.
      const listed = new Set(places.flatMap((one) => [one, scope.target(one)]));
      if (!places.length || (inherited && parts.some((part) => listed.has(part.place)))) continue;
      const variants = places.map((one): [Place, Variant] => [
        one,
        readVariant(one, String(Number(one.key) + 1 || 1), around, scope),
      ]);
      const owner = readDiscriminator(place) ? place : discriminating;
      choices.push(discriminate(keyword === "oneOf" ? "one" : "any", variants, owner, scope));
    }
  }
  return discriminating && !choices.length ? readSubtypes(discriminating, parts, scope) : choices;
}

/** Whether every variant of the parts' choices says itself that it has one of some `type`s. */
export function variantsAreWithin(parts: Part[], kinds: string[], scope: SchemaContext): boolean {
  return (
    kinds.length > 0 &&
    parts
      .flatMap(({ place }) => CHOICES.flatMap((keyword) => place.list(keyword)))
      .every((variant) => {
        const all = gather([own(variant)], scope, "all").parts;
        return (
          isWithin(declaredKinds(all, scope), kinds) && (scope.options.forgiving || !acceptNull([own(variant)], scope))
        );
      })
  );
}

/** The values of a choice whose variants are only constants, each with its variant's words. */
export function readConstants({ variants, mode }: ChoiceShape, scope: SchemaContext): EnumValue[] | undefined {
  const isConstant = ({ shape, requires }: Variant) => {
    const { enum: values, nullable, ...others } = shape.rules ?? {};
    if (shape.kind !== "scalar" || requires || Object.keys(others).length) return false;
    if (!values) return shape.type === "null";
    const hasNull = values.some(({ value }) => value === "null");
    const isTyped = isWithin(kindsOfValues(values), [shape.type]) && hasNull === (nullable ?? shape.type === "null");
    return isTyped || scope.options.forgiving;
  };
  if (!variants.every(isConstant)) return undefined;
  const values = variants.flatMap(({ name, shape }) =>
    (shape.rules?.enum ?? [{ value: "null" }]).map(({ value, text }) => {
      const isTitled = !/^\d+$/.test(name) && value !== JSON.stringify(name);
      return { value, text: toText([isTitled ? name : undefined, shape.text?.source, text?.source], scope) };
    }),
  );
  const distinct = distinctValues(values);
  // `oneOf` refuses a value that two variants list.
  return mode === "one" && distinct.length < values.length && !scope.options.forgiving ? undefined : distinct;
}
