/** How rows are arranged, apart from their markup. */
import type { Timeline } from "../history/timeline.ts";
import { type Catalog, innerShapes } from "../model/catalog.ts";
import { MOST_VARIANTS } from "../model/labels.ts";
import { fieldRuns, listMembers, type Member, type Part, refTo } from "../model/members.ts";
import { memoize } from "../model/memo.ts";
import type { Field, Place, ResponseLink, Shape, Type } from "../model/types.ts";
import { counted } from "../text/counted.ts";
import type { ImposedRules } from "./note-rules.ts";

export interface Emphasis {
  /** Served open, with the rows of the type that it holds. */
  unfolded?: boolean;
  /** How many levels of rows are then served under it. By default, one. */
  openLevels?: number;
  /** Takes one line until it is asked for. */
  compact?: boolean;
  /** The only value that it can have. */
  value?: string;
  /** Under it, at every depth, the required fields come first. The served ones end with the deprecated and the read-only. */
  requiredFirst?: boolean;
}

export interface Row {
  field: Field;
  /** Its path on this page. */
  path: string;
  /** Its whole path from the page's type, or in an operation from the first named type. */
  place?: Place;
  /** For a row that has no place, such as a parameter's. */
  timeline?: Timeline;
  /** What the rows above it impose, by paths on this page. */
  imposed?: ImposedRules[];
  emphasis?: Emphasis;
  /** Of a body. */
  mediaTypes?: string[];
  /** For a response that has no body. */
  untyped?: boolean;
  /** Of a response: `2` for success, `4` for the client's fault, and so on. */
  statusClass?: string;
  links?: ResponseLink[];
  headers?: Row[];
}

/** Whether a part tells more than its row's label and rules have, as `integer or string` does not. */
export function isWorthShowing(part: Part): boolean {
  if (part.kind !== "choice") return true;
  if (part.choice.discriminator || part.variants.length > MOST_VARIANTS) return true;
  const isDescribed = (shape: Shape): boolean => Boolean(shape.text) || innerShapes(shape).some(isDescribed);
  return part.variants.some(
    ({ variant, parts }) => variant.requires?.length || isDescribed(variant.shape) || parts.some(isWorthShowing),
  );
}

/** What a closed fold says of its content. */
export function foldSummary(parts: Part[]): { count: string; preview: string } {
  const [first] = parts;
  const preview = (names: string[]) => names.slice(0, 5).join(", ") + (names.length > 5 ? ", …" : "");
  if (first?.kind === "choice" && parts.length === 1)
    return { count: counted(first.variants.length, "variant"), preview: "" };
  const names = fieldRuns(parts).flatMap(({ members }) => members.map(({ field }) => field.name));
  return { count: names.length ? counted(names.length, "field") : "More", preview: preview(names) };
}

const segmentsByField = memoize((members: Member[]) => new Map(members.map(({ field, segment }) => [field, segment])));

/** A field's segment on the page of the type that declares it, where no other variant competes for its name. */
export function findDeclaredSegment({ field, segment, owner }: Member, catalog: Catalog): string {
  return (owner && segmentsByField(listMembers(refTo(owner), catalog)).get(field)) ?? segment;
}

/** The types whose rows are served with a layout: the outermost ones. Those of named variants open on request. */
export function outermostOwners(parts: Part[]): (Type | undefined)[] {
  return parts.flatMap((part) => (part.kind === "fields" ? [part.owner] : []));
}
