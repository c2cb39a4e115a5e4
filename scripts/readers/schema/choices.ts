import { parseTypeName } from "../../../src/kubernetes/type-names.ts";
import type { ChoiceShape, EnumValue, Variant } from "../../../src/model/types.ts";
import type { JsonNode } from "../refs/json-node.ts";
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
  variants: [JsonNode, Variant][],
  owner: JsonNode | undefined,
  scope: SchemaContext,
): ChoiceShape {
  const discriminator = owner && readDiscriminator(owner);
  if (!owner || !discriminator)
    return { kind: "choice", mode, variants: withDistinctNames(variants.map(([, one]) => one)) };
  const { values: mapping, fallback } = readMapping(owner, scope);
  const selected = variants.map(([node, variant]): Variant => {
    const schema = canonical(scope.names.declared(node) ? node : (scope.target(node) ?? node), scope);
    const values =
      mapping.get(canonical(node, scope)) ?? mapping.get(schema) ?? implicitValues(schema, discriminator, scope);
    const isDefault = fallback === schema || fallback === canonical(node, scope);
    return { ...variant, ...(values.length > 0 && { values }), ...(isDefault && { isDefault }) };
  });
  return { kind: "choice", mode, variants: withDistinctNames(selected), discriminator };
}

/** The choice among the types that extend a type with a discriminator. */
function readSubtypes(owner: JsonNode, parts: Part[], scope: SchemaContext): ChoiceShape[] {
  const named = parts.filter(({ node, inherited }) => !inherited && scope.names.declared(node) !== undefined);
  const selves = named.map(({ node }) => canonical(node, scope));
  const { values, fallback } = readMapping(owner, scope);
  const subtypes = new Set([
    ...values.keys(),
    ...(fallback ? [fallback] : []),
    ...selves.flatMap((self) => findDescendants(self, scope)),
  ]);
  const variants = [...subtypes].flatMap((node): [JsonNode, Variant][] => {
    const name = selves.includes(node) ? undefined : scope.names.find(node);
    return name === undefined
      ? []
      : [[node, { name: parseTypeName(scope.names.written(name)).title, shape: { kind: "ref", name } }]];
  });
  return variants.length ? [{ ...discriminate("one", variants, owner, scope), subtypes: true }] : [];
}

/** The `oneOf` and `anyOf` of all the parts. */
export function readChoices(parts: Part[], around: Surroundings, scope: SchemaContext): ChoiceShape[] {
  const discriminating = parts.findLast(({ node, inherited }) => !inherited && readDiscriminator(node))?.node;
  const choices: ChoiceShape[] = [];
  for (const { node, inherited } of parts) {
    for (const keyword of CHOICES) {
      if (!node.keys[keyword] || isSettled(node, keyword)) continue;
      const nodes = listVariants(node, keyword);
      // A parent may list the very child that extends it, and then the choice has been made.
      const listed = new Set(nodes.flatMap((one) => [one, scope.target(one)]));
      if (!nodes.length || (inherited && parts.some((part) => listed.has(part.node)))) continue;
      const variants = nodes.map((one): [JsonNode, Variant] => [
        one,
        readVariant(one, String(Number(one.key) + 1 || 1), around, scope),
      ]);
      const owner = readDiscriminator(node) ? node : discriminating;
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
      .flatMap(({ node }) => CHOICES.flatMap((keyword) => node.list(keyword)))
      .every((variant) => {
        const all = gather([own(variant)], scope, "all").parts;
        return (
          isWithin(declaredKinds(all, scope), kinds) && (scope.options.isLenient || !acceptNull([own(variant)], scope))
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
    return isTyped || scope.options.isLenient;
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
  return mode === "one" && distinct.length < values.length && !scope.options.isLenient ? undefined : distinct;
}
