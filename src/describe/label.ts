import { address } from "../model/addresses.ts";
import { type Catalog, innerShapes, targetShape } from "../model/catalog.ts";
import { labelPieces, labelShape } from "../model/labels.ts";
import type { Outside, Shape, Type } from "../model/types.ts";

/** Words, types of the release, and types that are described elsewhere. */
export type Label = (string | Type | Outside)[];

function findOutside(shape: Shape, name: string): Outside | undefined {
  if (shape.kind === "ref") return shape.name === name ? shape.outside : undefined;
  return innerShapes(shape)
    .map((inner) => findOutside(inner, name))
    .find(Boolean);
}

export const typeLabel = (shape: Shape, catalog: Catalog): Label =>
  labelPieces(shape, catalog).map((piece) => (typeof piece === "string" && findOutside(shape, piece)) || piece);

export const outsideAddress = (outside: Outside, base: string) =>
  "url" in outside ? outside.url : address({ base, ...outside }, { type: { name: outside.slug } });

/** The shape with every name replaced by what it stands for, if that leaves only scalars, in lists and maps or not. */
function withoutNames(given: Shape, catalog: Catalog, above: Shape[] = []): Shape | undefined {
  const shape = targetShape(given, catalog);
  if (shape.kind === "scalar") return shape;
  if (above.includes(shape)) return undefined;
  if (shape.kind === "list" || shape.kind === "map") {
    const inner = withoutNames(shape.kind === "list" ? shape.item : shape.value, catalog, [...above, shape]);
    return inner && (shape.kind === "list" ? { ...shape, item: inner } : { ...shape, value: inner });
  }
  if (shape.kind !== "choice") return undefined;
  const variants = shape.variants.map((variant) => ({ ...variant, shape: targetShape(variant.shape, catalog) }));
  return variants.every((variant) => variant.shape.kind === "scalar") ? { ...shape, variants } : undefined;
}

/** What a named scalar is in JSON, which its name does not tell: `string` for `Time`, `integer[]` for `Port[]`. */
export function jsonType(shape: Shape, catalog: Catalog): string | undefined {
  const plain = shape.kind === "scalar" ? undefined : withoutNames(shape, catalog);
  const label = plain && labelShape(plain, catalog);
  return label && label !== labelShape(shape, catalog) ? label : undefined;
}
