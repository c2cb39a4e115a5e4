import type { Catalog } from "./catalog.ts";
import type { Shape, Type } from "./types.ts";

/** A piece of a shape's label: words, or a named type that can be linked. */
export type LabelPiece = string | Type;

/** As many as a label names. */
export const MOST_VARIANTS = 4;

const joinWithOr = (labels: LabelPiece[][]) => labels.flatMap((label, at) => (at ? [" or ", ...label] : label));

export const labelText = (pieces: (string | { title: string })[]) =>
  pieces.map((piece) => (typeof piece === "string" ? piece : piece.title)).join("");

/** A shape in a few words, such as `Container[]` or `map of string`. */
export function labelPieces(shape: Shape, catalog: Catalog): LabelPiece[] {
  const inner = (one: Shape) => {
    const pieces = labelPieces(one, catalog);
    return pieces.includes(" or ") || pieces[0] === "map of " ? ["(", ...pieces, ")"] : pieces;
  };
  switch (shape.kind) {
    case "scalar":
      return [shape.type];
    case "ref":
      return [catalog.get(shape.name) ?? shape.name];
    case "list":
      return [...inner(shape.item), "[]"];
    case "map":
      return ["map of ", ...labelPieces(shape.value, catalog)];
    case "choice": {
      const labels = shape.variants.map((variant) => labelPieces(variant.shape, catalog));
      const distinct = [...new Map(labels.map((label) => [labelText(label), label])).values()];
      if (distinct.length <= MOST_VARIANTS) return distinct.length ? joinWithOr(distinct) : ["any"];
      const shown = distinct.slice(0, MOST_VARIANTS - 1);
      return joinWithOr([...shown, [`${distinct.length - shown.length} more`]]);
    }
    case "never":
      return ["not allowed"];
    default:
      return [shape.kind];
  }
}

export function labelShape(shape: Shape, catalog: Catalog): string {
  return labelText(labelPieces(shape, catalog));
}
