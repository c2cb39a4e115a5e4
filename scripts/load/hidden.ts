import { type Catalog, heldNames, innerShapes } from "../../src/model/catalog.ts";
import { groupBy } from "../../src/model/memo.ts";
import type { Field, Shape, Type } from "../../src/model/types.ts";

/** What is hidden in one release: what the config names, and all that would be nothing without it. */
export interface Hidden {
  catalog: Catalog;
  hasType(type: Type): boolean;
  hasField(field: Field): boolean;
  /** Whether a shape holds hidden types only. */
  hasShape(shape: Shape): boolean;
}

export function closeHidden(named: Set<Type | Field>, catalog: Catalog): Hidden {
  const names = new Set([...catalog.values()].filter((type) => named.has(type)).map(({ name }) => name));

  function hasShape(shape: Shape): boolean {
    if (shape.kind === "ref") return names.has(shape.name);
    if (shape.kind === "object" || shape.kind === "tuple") return false;
    const inner = innerShapes(shape).filter((one) => one.kind !== "scalar" || one.type !== "null");
    return inner.length > 0 && inner.every(hasShape);
  }

  // An alias, list or choice of hidden types is hidden too. The loop also meets the names that it adds.
  const holdings = [...catalog.values()].flatMap((type) => heldNames(type.shape).map((held) => ({ type, held })));
  const holders = groupBy(holdings, ({ held }) => held);
  for (const name of names) {
    for (const { type } of holders.get(name) ?? []) if (hasShape(type.shape)) names.add(type.name);
  }

  return {
    catalog,
    hasType: (type) => names.has(type.name),
    hasField: (field) => named.has(field) || hasShape(field.shape),
    hasShape,
  };
}
