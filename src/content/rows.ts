/** What a row shows of the model, apart from its markup. */
import { aliasChain, type Catalog, heldNames, innerShapes } from "../model/catalog.ts";
import { type Member, membersOf, type Part, refTo, runsOf } from "../model/members.ts";
import { memoize } from "../model/memo.ts";
import type { Field, Marks, Shape, Text, Type } from "../model/types.ts";
import { counted } from "../text/counted.ts";

export interface Badge {
  label: string;
  tone?: "good" | "warn" | "bad";
}

export function badgesOf({ deprecated, stage, featureGates = [], protobufNumber }: Marks = {}): Badge[] {
  const badges: Badge[] = [];
  if (deprecated) badges.push({ label: "deprecated", tone: "bad" });
  if (stage) badges.push({ label: stage, tone: "warn" });
  for (const gate of featureGates) badges.push({ label: `feature gate ${gate}`, tone: "warn" });
  if (protobufNumber !== undefined) badges.push({ label: `protobuf field ${protobufNumber}` });
  return badges;
}

const itemOf = (shape: Shape) => (shape.kind === "list" ? shape.item : shape.kind === "map" ? shape.value : undefined);

/** The description of the named type that a shape holds, through lists and maps. */
export function heldText(shape: Shape, catalog: Catalog): Text | undefined {
  const item = itemOf(shape);
  if (item) return item.text ? undefined : heldText(item, catalog);
  return aliasChain(shape, catalog).find((type) => type.text)?.text;
}

/** The descriptions written on a shape's items and values, which have no row of their own. */
export function innerTexts(shape: Shape): { label?: string; text: Text }[] {
  if (shape.kind === "object") return (shape.choices ?? []).flatMap(({ text }) => (text ? [{ text }] : []));
  const item = itemOf(shape);
  if (!item) return [];
  const label = shape.kind === "list" ? "Each item" : "Each value";
  return [...(item.text ? [{ label, text: item.text }] : []), ...innerTexts(item)];
}

/** The held type that has no fields but a description, such as Quantity, which the row has not already shown. */
export function describedScalar(field: Pick<Field, "text" | "shape">, catalog: Catalog): Type | undefined {
  const [name, ...others] = heldNames(field.shape);
  const type = name === undefined || others.length ? undefined : catalog.get(name);
  if (!type?.text || membersOf(refTo(type), catalog).length) return undefined;
  const shown = field.text ?? heldText(field.shape, catalog);
  return shown?.source === type.text.source ? undefined : type;
}

/** How many variants a label names before it says "more". */
const NAMED_IN_LABEL = 4;

/** Whether a part tells more than its row's label and rules have, as `integer or string` does not. */
export function isWorthShowing(part: Part): boolean {
  if (part.kind !== "choice") return true;
  if (part.choice.discriminator || part.variants.length > NAMED_IN_LABEL) return true;
  const isDescribed = (shape: Shape): boolean => Boolean(shape.text) || innerShapes(shape).some(isDescribed);
  return part.variants.some(
    ({ variant, parts }) => variant.requires?.length || isDescribed(variant.shape) || parts.some(isWorthShowing),
  );
}

/** What a closed fold says of its content. */
export function summaryOf(parts: Part[]): { count: string; preview: string } {
  const [first] = parts;
  const preview = (names: string[]) => names.slice(0, 5).join(", ") + (names.length > 5 ? ", …" : "");
  if (first?.kind === "choice" && parts.length === 1)
    return { count: counted(first.variants.length, "variant"), preview: "" };
  const names = runsOf(parts).flatMap(({ members }) => members.map(({ field }) => field.name));
  return { count: names.length ? counted(names.length, "field") : "More", preview: preview(names) };
}

const segmentsByField = memoize((members: Member[]) => new Map(members.map(({ field, segment }) => [field, segment])));

/** A field's segment on the page of the type that declares it, where no other variant competes for its name. */
export function homeSegment({ field, segment, owner }: Member, catalog: Catalog): string {
  return (owner && segmentsByField(membersOf(refTo(owner), catalog)).get(field)) ?? segment;
}

/** The types whose rows are served with a layout: the outermost ones. Those of named variants open on request. */
export function outermostOwners(parts: Part[]): (Type | undefined)[] {
  return parts.flatMap((part) => (part.kind === "fields" ? [part.owner] : []));
}
