import type { Constraints, Rules, Shape, Variant } from "./types.ts";

const LISTS = ["also", "not"] as const;
const SINGLES = ["propertyNames", "unevaluatedProperties", "unevaluatedItems", "judgedAs"] as const;

const hasConstraints = (rules?: Rules) =>
  rules !== undefined &&
  Boolean(rules.contains || LISTS.some((key) => rules[key]) || SINGLES.some((key) => rules[key]));

/** Whether a shape has no other in it, as most have not. */
export const isLeaf = ({ kind, rules }: Shape) => (kind === "scalar" || kind === "ref") && !hasConstraints(rules);

/** The shapes that decide a value's validity and have no rows: those in its rules, and its variants' conditions. */
export function listConstraints(shape: Shape): Shape[] {
  const { rules } = shape;
  const conditions = shape.kind === "choice" ? shape.variants.flatMap((one) => one.when ?? one.unless ?? []) : [];
  if (!rules || !hasConstraints(rules)) return conditions;
  return [
    ...[...LISTS, ...SINGLES].flatMap((key) => rules[key] ?? []),
    ...(rules.contains ?? []).map((one) => one.shape),
    ...conditions,
  ];
}

/** A shape in which each of `listConstraints` has been replaced. It is the same object if it has none. */
export function mapConstraints(shape: Shape, change: (constraint: Shape) => Shape): Shape {
  if (!listConstraints(shape).length) return shape;
  const { rules = {} } = shape;
  const changed: Constraints = {};
  for (const key of LISTS) if (rules[key]) changed[key] = rules[key].map((one) => change(one));
  for (const key of SINGLES) if (rules[key]) changed[key] = change(rules[key]);
  if (rules.contains) changed.contains = rules.contains.map((one) => ({ ...one, shape: change(one.shape) }));
  const ruled = shape.rules ? { ...shape, rules: { ...rules, ...changed } } : shape;
  const mapVariant = (one: Variant): Variant => ({
    ...one,
    ...(one.when && { when: change(one.when) }),
    ...(one.unless && { unless: change(one.unless) }),
  });
  return ruled.kind === "choice" ? { ...ruled, variants: ruled.variants.map(mapVariant) } : ruled;
}
