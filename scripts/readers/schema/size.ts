import { innerShapes } from "../../../src/model/catalog.ts";
import { memoize } from "../../../src/model/memo.ts";
import type { Shape } from "../../../src/model/types.ts";

/** The shapes directly inside a shape, those of its fields too. */
export function shapesIn(shape: Shape): Shape[] {
  const fields = shape.kind === "object" ? shape.fields : shape.kind === "tuple" ? shape.items : [];
  return [...fields.map((field) => field.shape), ...innerShapes(shape)];
}

/** How many shapes a shape is once written out, without entering named types. */
export const sizeOf: (shape: Shape) => number = memoize((shape: Shape) =>
  shapesIn(shape).reduce((sum, inner) => sum + sizeOf(inner), 1),
);
