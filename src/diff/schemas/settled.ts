/** Most of two releases is the same, and is passed over before any rule is looked at. */
import { isLeaf, listConstraints } from "../../model/constraints.ts";
import { memoize } from "../../model/memo.ts";
import { childShapes } from "../../model/rewrite.ts";
import type { Shape } from "../../model/types.ts";

const holdsInversions = memoize(
  (shape: Shape) =>
    (shape.kind === "choice" && shape.mode === "one" && !shape.discriminator) ||
    listConstraints(shape).length > 0 ||
    childShapes(shape).some(hasInversions),
);

/** Whether a named type that comes to allow more can make this shape allow less, as in a `oneOf` or under `not`. */
export const hasInversions = (shape: Shape): boolean => !isLeaf(shape) && holdsInversions(shape);

export const stringify = memoize((part: object) => JSON.stringify(part));

/** Whether two versions of a field, parameter or body can have no edit between them. */
export function isSettled<Part extends object>(before: Part, after: Part, shapes: { shape?: Shape }[]): boolean {
  return (
    (before === after || stringify(before) === stringify(after)) &&
    !shapes.some(({ shape }) => shape && hasInversions(shape))
  );
}
