import { type Catalog, targetShape } from "../model/catalog.ts";
import { labelOf } from "../model/labels.ts";
import type { Shape } from "../model/types.ts";
import type { Edit, Pairing, Role } from "./edits.ts";

/** A shape's label with full type names, which tells apart two types of one title. */
const NO_TYPES: Catalog = new Map();

/** The alternatives that a shape allows: itself, unless it is a choice. */
function alternativesOf(shape: Shape, catalog: Catalog, entered = new Set<Shape>()): Shape[] {
  const target = targetShape(shape, catalog);
  if (target.kind !== "choice" || !target.variants.length) return [shape];
  if (entered.has(target)) return [];
  entered.add(target);
  return target.variants.flatMap((variant) => alternativesOf(variant.shape, catalog, entered));
}

/** Whether all that `narrow` allows is of a JSON type that `wide` allows. Fields and rules are compared elsewhere. */
function covers(wide: Shape, wideTypes: Catalog, narrow: Shape, narrowTypes: Catalog, depth = 0): boolean {
  const [wides, narrows] = [alternativesOf(wide, wideTypes), alternativesOf(narrow, narrowTypes)];
  const isAmongSeveral = [wides, narrows].some((shapes) => shapes.filter(({ kind }) => kind === "ref").length > 1);
  return narrows.every((one) =>
    wides.some((other) => {
      if (one.kind === "ref" && other.kind === "ref") {
        if (one.name === other.name) return true;
        // Among several named alternatives, a name is what tells one object from another.
        if (isAmongSeveral && targetShape(one, narrowTypes).kind === "object") return false;
      }
      const [inner, outer] = [targetShape(one, narrowTypes), targetShape(other, wideTypes)];
      if (outer.kind === "any" || inner.kind === "never") return true;
      if (inner.kind === "scalar" && outer.kind === "scalar")
        return inner.type === outer.type || (inner.type === "integer" && outer.type === "number");
      // A list may hold itself, so the descent has to stop somewhere.
      const holds = (a: Shape, b: Shape) => depth > 3 || covers(a, wideTypes, b, narrowTypes, depth + 1);
      if (inner.kind === "list" && outer.kind === "list") return holds(outer.item, inner.item);
      if (inner.kind === "map" && outer.kind === "map") return holds(outer.value, inner.value);
      return inner.kind === outer.kind && inner.kind !== "ref";
    }),
  );
}

/** A shape's structure down to its named types and inline objects. The order of alternatives does not count. */
function signatureOf(shape: Shape): string {
  if (shape.kind === "list") return `[${signatureOf(shape.item)}]`;
  if (shape.kind === "map") return `{${signatureOf(shape.value)}}`;
  if (shape.kind === "scalar") return shape.type;
  if (shape.kind === "ref") return `$${shape.name}`;
  if (shape.kind !== "choice") return shape.kind;
  return [...new Set(shape.variants.map((variant) => signatureOf(variant.shape)))].sort().join("|");
}

/** A change in what a field holds. It breaks no one where only the name of an object's type differs. */
export function typeEdits(was: Shape, is: Shape, pairing: Pairing): Edit[] {
  if (signatureOf(was) === signatureOf(is)) return [];
  const breaks: Role[] = [];
  if (!covers(is, pairing.after, was, pairing.before)) breaks.push("sends");
  if (!covers(was, pairing.before, is, pairing.after)) breaks.push("receives");
  let [before, after] = [labelOf(was, pairing.before), labelOf(is, pairing.after)];
  if (before === after) [before, after] = [labelOf(was, NO_TYPES), labelOf(is, NO_TYPES)];
  if (before === after) [before, after] = [signatureOf(was), signatureOf(is)];
  return [{ aspect: "type", before, after, breaks: breaks.length ? breaks : undefined }];
}
