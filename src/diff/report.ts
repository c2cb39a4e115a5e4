/** Sorts changes into what a person reads: sections of cards of rows. Every format lays out this one report. */

import { groupBy } from "../model/memo.ts";
import { alphabetically } from "../model/order.ts";
import { topLevelByName } from "../model/usage.ts";
import { familyKey } from "../model/versions.ts";
import { counted } from "../text/counted.ts";
import type { Change, Comparison, TypePlace } from "./compare.ts";
import { MOST_KINDS } from "./kinds.ts";
import { versionsLabel } from "./labels.ts";
import { type MergedChange, mergeChanges } from "./merge.ts";
import { editPhrase, type Piece } from "./phrases.ts";

/** One edit, with each place where it was made. */
export interface Row {
  changes: [MergedChange, ...MergedChange[]];
  noun: "type" | "supporting type" | "field" | "operation";
  /** The parameter's name, where the places are operations that share one. */
  parameter?: string;
  phrase: Piece[];
}

export interface Card {
  title: string;
  /** An API version, or the like, that tells it from others of its title. */
  detail?: string;
  /** Set where the card is about one type. */
  type?: Pick<Change, "side"> & TypePlace;
  /** The top-level types that it affects, each with the release that has it; none where it names them all anyway. */
  kinds: (Pick<Change, "side"> & TypePlace)[];
  /** It affects more of them than are listed. */
  hasMoreKinds: boolean;
  rows: Row[];
}

export const SECTIONS = ["Breaking", "May break", "Deprecated", "Added", "Changed", "Removed", "Reworded"] as const;

export interface Section {
  title: (typeof SECTIONS)[number];
  count: number;
  cards: Card[];
}

const isWhole = ({ edit }: Change) => (edit.aspect === "added" || edit.aspect === "removed") && !edit.within;

function sectionTitle({ edit }: Change): Section["title"] {
  if (edit.breaks) return edit.uncertain ? "May break" : "Breaking";
  if (edit.aspect === "deprecated" && edit.after) return "Deprecated";
  if (edit.aspect === "description") return "Reworded";
  if (edit.aspect === "added") return "Added";
  return edit.aspect === "removed" ? "Removed" : "Changed";
}

/** Cards come in the order of `rank`: whole types, then the fields of each type, then operations. */
function cardHeading(change: MergedChange): Pick<Card, "title" | "detail" | "type"> & { rank: number; key?: string } {
  const { subject, side } = change;
  if ("operation" in subject) {
    if (subject.parameter) return { rank: 3, title: "Parameters" };
    return isWhole(change)
      ? { rank: 2, title: "Operations", detail: subject.operation.tag }
      : { rank: 2, title: "Operations" };
  }
  const { type } = subject;
  const detail = versionsLabel(change.versions);
  if (isWhole(change) && !subject.path) return { rank: 0, title: "Types", detail };
  return { rank: 1, key: familyKey(type), title: type.title, detail, type: { type, side } };
}

function rowNoun(change: Change, comparison: Comparison): Row["noun"] {
  const { subject, side } = change;
  if ("operation" in subject) return "operation";
  if (subject.path) return "field";
  return isWhole(change) && !topLevelByName(comparison[side]).has(subject.type.name) ? "supporting type" : "type";
}

const parameterName = ({ subject }: Change) => ("operation" in subject ? subject.parameter?.name : undefined);

function buildRow(changes: Row["changes"], comparison: Comparison): Row {
  const [first] = changes;
  const { edit, successor, operations } = first;
  const withOperations = operations ? [`, with its ${counted(operations, "operation")}`] : [];
  const phrase = successor?.isRename
    ? ["Renamed to "]
    : [...editPhrase(edit), ...withOperations, ...(successor ? ["; see "] : [])];
  return { changes, noun: rowNoun(first, comparison), parameter: parameterName(first), phrase };
}

/** What breaks every client comes first, then what breaks a request, then what breaks only a reader. */
function gravity({ changes: [first] }: Row): number {
  const { breaks = [] } = first.edit;
  return breaks.length + Number(breaks.includes("sends"));
}
const isSupporting = ({ noun }: Row) => Number(noun === "supporting type");

function buildRows(changes: MergedChange[], comparison: Comparison): Row[] {
  const alike = groupBy(changes, (one) =>
    JSON.stringify([
      rowNoun(one, comparison),
      parameterName(one),
      one.edit,
      one.operations,
      one.releases,
      one.successor?.type.name,
      one.successor?.path,
    ]),
  );
  return [...alike.values()]
    .flatMap(([first, ...rest]) => (first ? [buildRow([first, ...rest], comparison)] : []))
    .sort((a, b) => gravity(b) - gravity(a) || isSupporting(a) - isSupporting(b));
}

function affectedKinds(changes: Change[]): Card["kinds"] {
  const kinds = new Map<string, Card["kinds"][number]>();
  for (const [types, [first]] of groupBy(changes, (change) => change.kinds))
    for (const type of types) if (first) kinds.set(type.title, { type, side: first.side });
  const named = new Set(changes.map(({ subject }) => "type" in subject && familyKey(subject.type)));
  if ([...kinds.values()].every(({ type }) => named.has(familyKey(type)))) return [];
  return [...kinds.values()].sort((a, b) => alphabetically(a.type.title, b.type.title));
}

function buildCards(changes: MergedChange[], comparison: Comparison): Card[] {
  const groups = groupBy(changes, (change) => {
    const { rank, key, title, detail } = cardHeading(change);
    return JSON.stringify([rank, key, title, detail]);
  });
  const cards = [...groups.values()].flatMap((group) =>
    group[0]
      ? [
          {
            ...cardHeading(group[0]),
            kinds: affectedKinds(group),
            hasMoreKinds: group.some(({ kinds }) => kinds.length > MOST_KINDS),
            rows: buildRows(group, comparison),
          },
        ]
      : [],
  );
  // Supporting types alone say less than the fields that hold them, so they follow those.
  const order = ({ rank, rows }: (typeof cards)[number]) =>
    (rows.every(isSupporting) ? 1.5 : rank) - 10 * (rows[0] ? gravity(rows[0]) : 0);
  return cards.sort(
    (a, b) => order(a) - order(b) || alphabetically(a.title, b.title) || alphabetically(a.detail ?? "", b.detail ?? ""),
  );
}

export function buildReport(comparison: Comparison): Section[] {
  const sections = groupBy(mergeChanges(comparison.changes), sectionTitle);
  return SECTIONS.flatMap((title) => {
    const changes = sections.get(title);
    return changes ? [{ title, count: changes.length, cards: buildCards(changes, comparison) }] : [];
  });
}

const MOST_NAMED = 10;

/** What the comparison could not see, and what it was narrowed to, in sentences; empty if neither. */
export function scopeNote({ before, after, kinds, client, passedOver = [] }: Comparison): string {
  const lacking = [before, after].filter((release) => release.lacks?.length);
  const facts = [...new Set(lacking.flatMap((release) => release.lacks ?? []))];
  const names = [...new Set(lacking.map(({ name }) => name))].join(" and ");
  const unread = passedOver.slice(0, MOST_NAMED).map(({ name }) => name);
  return [
    kinds && `Only what affects ${kinds.join(", ")}.`,
    client && client !== "all" && `Judged for ${client === "sends" ? "senders" : "readers"} only.`,
    facts.length > 0 && `Not compared: ${facts.join(", ")} (missing from the sources of ${names}).`,
    unread.length > 0 &&
      `Passed over ${counted(passedOver.length, "path")}: ${unread.join(", ")}${passedOver.length > MOST_NAMED ? ", …" : "."}`,
  ]
    .filter(Boolean)
    .join(" ");
}

export const isBreaking = ({ title }: Section) => title === "Breaking" || title === "May break";

/** That nothing changed, or that nothing breaks, where that is so. It claims nothing of what was not read. */
export function allClear(sections: Section[], { passedOver }: Comparison): string {
  const within = passedOver?.length ? " in what was read" : "";
  return sections.some(isBreaking) ? "" : `${sections.length ? "Nothing breaks" : "Nothing changed"}${within}.`;
}

export function totalsSentence(sections: Section[], comparison: Comparison): string {
  const totals = sections.map(({ title, count }) => `${count} ${title.toLowerCase()}`).join(", ");
  return [totals && `${totals}.`, allClear(sections, comparison)].join(" ").trim();
}
