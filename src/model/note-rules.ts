import type { Catalog } from "./catalog.ts";
import { memoize, obtain } from "./memo.ts";
import { ownFields } from "./paths.ts";
import { declaredFields, shapesIn } from "./rewrite.ts";
import { decodeSegment, joinPath, splitPath } from "./segments.ts";
import type { Field, NoteRule, Shape, Type } from "./types.ts";

/** In a rule's `field`, each item of a list or entry of a map. */
export const EACH = "*";

/** A rule as the row that shows it sees it. */
export interface ShownRule {
  rule: NoteRule;
  ofServer: boolean;
  /** What is left of its path below that row. */
  below: string;
}

/** The names of the fields that lead to a rule's `field`, and `EACH`. */
export const fieldSteps = ({ field }: NoteRule) => splitPath(field).map(decodeSegment);

/** A rule's `field` as an address has it. */
export const fieldPath = ({ field }: NoteRule) =>
  splitPath(field)
    .filter((segment) => segment !== EACH)
    .join(".");

const hasRules = ({ notes }: Type | Field) => notes?.some(({ rules }) => rules) ?? false;

function holdsRules(shape: Shape): boolean {
  return declaredFields(shape).some(hasRules) || shapesIn(shape).some(holdsRules);
}

/** Where each rule of a release is shown: on the last field of its path that the type of its note declares. */
const shownRules = memoize((catalog: Catalog) => {
  const shown = new Map<object, ShownRule[]>();
  for (const type of catalog.values()) {
    // Listing a type's fields costs far more than this, and most APIs have no rules.
    if (!hasRules(type) && !holdsRules(type.shape)) continue;
    const fields = ownFields(type, catalog);
    const noted = [{ path: "", field: type }, ...fields].filter(({ field }) => hasRules(field));
    const byPath = new Map(fields.map(({ path, field }) => [path, field]));
    for (const { path, field: place } of noted) {
      for (const { rules = [], ofServer = false } of place.notes ?? []) {
        for (const rule of rules) {
          const below = splitPath(fieldPath(rule));
          let at = path;
          while (byPath.has(joinPath(at, below[0] ?? EACH))) at = joinPath(at, below.shift() ?? "");
          obtain(shown, byPath.get(at) ?? type, () => []).push({ rule, ofServer, below: below.join(".") });
        }
      }
    }
  }
  return shown;
});

/** The rules of notes that a type's header or a field's row shows. */
export const rulesShownAt = (place: Omit<Field, "name">, catalog: Catalog): ShownRule[] =>
  shownRules(catalog).get(place) ?? [];
