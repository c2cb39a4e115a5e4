import { type Catalog, heldNames, targetShape } from "../model/catalog.ts";
import { listMembers } from "../model/members.ts";
import { memoize } from "../model/memo.ts";
import type { ChoiceShape, Field, ObjectShape, Shape, Variant } from "../model/types.ts";
import type { Value } from "./value.ts";

/** Checking a value tries every variant of each union in it, at every level. */
const MANY_VARIANTS = 12;

/** Whether an optional field is better left out: it leads back to a type above, or holds a large union. */
export function isCostly(shape: Shape, typesAbove: string[], catalog: Catalog): boolean {
  return heldNames(shape).some((name) => {
    const held = catalog.get(name)?.shape;
    if (typesAbove.includes(name) || held?.kind !== "choice") return typesAbove.includes(name);
    return held.variants.length > MANY_VARIANTS || heldNames(held).some((inner) => typesAbove.includes(inner));
  });
}

/** A choice's variants in the order in which an example tries them: last, those that say nothing or would recur. */
export function variantsToTry({ variants }: ChoiceShape, typesAbove: string[], catalog: Catalog): Variant[] {
  const recurs = (shape: Shape) => heldNames(shape).some((name) => typesAbove.includes(name));
  const isUseful = ({ shape }: Variant) => {
    const target = targetShape(shape, catalog);
    if (target.kind === "never" || (target.kind === "scalar" && target.type === "null") || recurs(shape)) return false;
    return target.kind !== "object" || !target.fields.some((field) => field.required && recurs(field.shape));
  };
  return [...variants.filter(isUseful), ...variants.filter((one) => !isUseful(one))];
}

/** The discriminator's value that selects a variant. */
export function selecting({ discriminator }: ChoiceShape, { values }: Variant): [string, Value][] {
  return discriminator && values?.length ? [[discriminator, JSON.stringify(values[0])]] : [];
}

const selectors = memoize((catalog: Catalog) => {
  const byType = new Map<string, [string, Value][]>();
  const choices = [...catalog.values()].flatMap(({ shape }) =>
    shape.kind === "object" ? (shape.choices ?? []) : shape,
  );
  for (const choice of choices.filter((one) => one.kind === "choice")) {
    for (const variant of choice.variants) {
      const { shape } = variant;
      const own =
        shape.kind === "ref" && listMembers(shape, catalog).some(({ field }) => field.name === choice.discriminator);
      if (own && !byType.get(shape.name)?.length) byType.set(shape.name, selecting(choice, variant));
    }
  }
  return byType;
});

/** The discriminator's value that selects a type among the variants of another, if it has that field itself. */
export const selectingType = (name: string, catalog: Catalog) => selectors(catalog).get(name) ?? [];

/** An object's fields with one variant of each of its choices folded in. Adds the discriminators' values to `fixed`. */
export function withVariants(
  object: ObjectShape,
  choose: (choice: ChoiceShape, position: number) => Variant | undefined,
  fixed: Map<string, Value>,
  catalog: Catalog,
): Field[] {
  if (!object.choices && !object.rules?.required && !fixed.size) return object.fields;
  const fields = new Map(object.fields.map((field) => [field.name, field]));
  const needed = new Set(object.rules?.required);
  const rivals = new Set<string>();
  for (const [position, choice] of (object.choices ?? []).entries()) {
    const variant = choose(choice, position);
    if (!variant) continue;
    for (const [name, value] of selecting(choice, variant)) fixed.set(name, value);
    const inner = targetShape(variant.shape, catalog);
    for (const field of inner.kind === "object" ? inner.fields : []) {
      const own = fields.get(field.name);
      if (own?.required || field.required) needed.add(field.name);
      if (!own || field.shape.kind !== "any" || field.shape.rules) fields.set(field.name, field);
    }
    for (const name of [...(variant.requires ?? []), ...(inner.rules?.required ?? [])]) needed.add(name);
    if (!choice.conditional) for (const name of choice.variants.flatMap((one) => one.requires ?? [])) rivals.add(name);
  }
  for (const name of fixed.keys()) needed.add(name);
  for (const name of needed)
    if (!fields.has(name)) fields.set(name, { name, shape: object.others?.[0]?.value ?? { kind: "any" } });
  return [...fields.values()]
    .map((field): Field => (needed.has(field.name) ? { ...field, required: true } : field))
    .filter((field) => field.required || !rivals.has(field.name));
}
