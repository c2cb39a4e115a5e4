import type { Verdict } from "../model/changelog.ts";
import { displayPath, joinPath } from "../model/segments.ts";
import { versionLabel } from "../model/type-names.ts";
import type { Type } from "../model/types.ts";
import type { ChangedPlace, TypePlace } from "./compare.ts";

/** What a subject is called inside its card. */
export function subjectLabel(subject: ChangedPlace): string {
  if ("operation" in subject) return `${subject.operation.method} ${subject.operation.path}`;
  return subject.path ? displayPath(subject.path) : subject.type.title;
}

export const fieldLabel = ({ type, path }: TypePlace) => joinPath(type.title, path && displayPath(path));

export const placeLabel = (place: TypePlace) =>
  place.type.version ? `${fieldLabel(place)} (${versionLabel(place.type)})` : fieldLabel(place);

/** The API versions of one type: `apps/v1, v1beta2`. */
export function versionsLabel(types: Type[]): string {
  return [...new Set(types.map((type, at) => (at ? type.version : versionLabel(type))))].join(", ");
}

/** Such as "breaks senders" or "may break readers"; empty for what is harmless. */
export function verdictLabel({ breaks, uncertain }: Verdict): string {
  if (!breaks) return "";
  const whom = breaks.length > 1 ? "senders and readers" : breaks[0] === "sends" ? "senders" : "readers";
  return `${uncertain ? "may break" : "breaks"} ${whom}`;
}

/** Such as "and 12 more", for the kinds of a card that are not shown. */
export const moreKindsLabel = (count: number, isCut: boolean) =>
  `and ${isCut ? "over " : ""}${count - Number(isCut)} more`;

export function changesTitle(from: string, to: string): string {
  return from === to ? "Changes" : `Changes from ${from} to ${to}`;
}
