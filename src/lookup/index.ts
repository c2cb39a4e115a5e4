import { isKind } from "../model/catalog.ts";
import { fold } from "../model/spelling.ts";
import { isApiVersion } from "../model/versions.ts";
import { isCall } from "./calls.ts";
import { type Located, locate, type Meaning, toMeaning } from "./meaning.ts";
import { BANDS, type Resolved } from "./query/answer.ts";
import type { ChosenRelease } from "./releases.ts";
import { placesSpelt } from "./spelt.ts";

export type { Meaning };

/**
 * How much a name may leave to be worked out. Each takes all that the one before it does.
 *
 * - `qualified`: it begins with a type or an operation, in any spelling that has no slip: `deploy.spec.replicas`.
 * - `unique`: or it is a field's name, or the end of a path, that only one place has. It may go on into a map's keys.
 * - `nearest`: or it has slips, is one of many, or is an error message. The likeliest place is taken.
 */
export type Strictness = "qualified" | "unique" | "nearest";

/** Why a name stands for no one place. */
export interface NoPlace {
  cause: "ambiguous" | "removed" | "not-in-release" | "unknown";
  message: string;
}

export interface Lookup {
  form: Resolved["form"];
  /** The one place; for an error message, one for each complaint. Empty if there is a `fault`. */
  meant: Meaning[];
  /** Best first: the places that it may equally mean, or those that only other releases have, or else the nearest. */
  others: Meaning[];
  fault?: NoPlace;
  /** What the reader should know of a name that the site lacks. */
  notice?: string;
}

const MOST_OTHERS = 30;
const MOST_IN_MESSAGE = 6;

/** The ways in which a name may stand for a place with no guess, the most direct first. */
const DIRECTNESS = ["whole name", "id", "kind's title", "title", "kind", "name", "summary", "words", "call"] as const;
type Direct = Located & { how: (typeof DIRECTNESS)[number] };

/** A name with an API version in it means that version, though only another release may have it. */
function spelt(name: string, chosen: ChosenRelease): Direct[] {
  const others = name.split(".").some(isApiVersion) ? chosen.releases : [];
  const release = [...others, chosen.release].findLast((one) => placesSpelt(name, one).length) ?? chosen.release;
  return placesSpelt(name, release).map((place) => {
    const located = { chosen, release, answer: { ...place, named: true, score: 2 * BANDS.exact } };
    if (isCall(place)) return { ...located, how: "id" };
    const isWhole = name.startsWith(place.type.name) && /^(?:$|[.#])/.test(name.slice(place.type.name.length));
    return { ...located, how: isWhole ? "whole name" : isKind(place.type) ? "kind's title" : "title" };
  });
}

function respelt(name: string, form: Resolved["form"], located: Located[]): Direct[] {
  return located.flatMap((one): Direct[] => {
    const { answer } = one;
    // An SDK's call, such as `octokit.rest.issues.createComment`, has the id among other words.
    if (isCall(answer))
      return answer.named && (!answer.guess || answer.guess === "mentioned")
        ? [{ ...one, how: answer.guess ? "call" : "summary" }]
        : [];
    if (answer.guess || form === "error") return [];
    if (answer.named && isKind(answer.type)) return [{ ...one, how: "kind" }];
    if (answer.named && answer.key && name.startsWith(`${answer.type.title}.`)) return [{ ...one, how: "title" }];
    const isName = answer.named || form === "path" || fold(answer.field?.name ?? "") === fold(name);
    return [{ ...one, how: isName ? "name" : "words" }];
  });
}

/** The places that read a name in the most direct way. The others are no rivals to them. */
function mostDirect(all: Direct[]): Direct[] {
  const best = DIRECTNESS.map((how) => all.filter((one) => one.how === how)).find(({ length }) => length) ?? [];
  const sorted = best.toSorted(
    ({ answer: a }, { answer: b }) => +Boolean(b.named) - +Boolean(a.named) || b.score - a.score,
  );
  // Words may reach several fields under one type; the nearest is the one that they name.
  const holder = ({ answer }: Direct) => (answer.named && !isCall(answer) ? answer.type : answer);
  return sorted.filter((one, at) => sorted.findIndex((other) => holder(other) === holder(one)) === at);
}

function isSamePlace({ chosen, answer }: Located, other: Located): boolean {
  if (chosen !== other.chosen) return false;
  return isCall(answer)
    ? isCall(other.answer) && answer.operation === other.answer.operation && answer.parameter === other.answer.parameter
    : !isCall(other.answer) && answer.type === other.answer.type && answer.path === other.answer.path;
}

function findNearest(speltOut: Direct[], located: Located[]): Pick<Lookup, "meant" | "others"> {
  // What is spelt out comes first, and of several such the likeliest.
  const direct = mostDirect(speltOut);
  const first = located.find((one) => direct.some((other) => isSamePlace(one, other))) ?? direct[0];
  const all = first ? [first, ...located.filter((one) => !isSamePlace(one, first))] : located;
  const meant = all
    .filter(({ answer: { complaint } }, at) =>
      complaint === undefined ? !at : all.findIndex(({ answer }) => answer.complaint === complaint) === at,
    )
    .sort((a, b) => (a.answer.complaint ?? 0) - (b.answer.complaint ?? 0));
  // Guesses are left out where something is exact.
  const others = all.filter((one) => !meant.includes(one) && (all[0]?.answer.guess || !one.answer.guess));
  return { meant: meant.map(toMeaning), others: others.slice(0, MOST_OTHERS).map(toMeaning) };
}

/** A place as it must be written to be the only one. */
function spellOut({ api, type, path, title }: Meaning, withApi: boolean): string {
  return (type ? `${type}${path && `#${path}`}` : title) + (withApi ? ` api=${api}` : "");
}

function unknown(name: string, nearest?: Meaning): NoPlace {
  const cure = nearest ? ` Did you mean ${nearest.title}?` : "";
  return { cause: "unknown", message: `"${name}" names no type, field or operation.${cure}` };
}

function findOnly(name: string, direct: Direct[], located: Located[]): Pick<Lookup, "meant" | "others" | "fault"> {
  const describe = (all: Located[]) => all.slice(0, MOST_OTHERS).map(toMeaning);
  const here = describe(mostDirect(direct.filter(({ chosen, release }) => release === chosen.release)));
  if (here.length === 1) return { meant: here, others: [] };
  if (here.length) {
    const withApi = here.some(({ api }) => api !== here[0]?.api);
    const choices = here.slice(0, MOST_IN_MESSAGE).map((one) => spellOut(one, withApi));
    const message = `"${name}" is in several places. Write one of: ${choices.join(", ")}.`;
    return { meant: [], others: here, fault: { cause: "ambiguous", message } };
  }
  const position = ({ chosen, release }: Located) => chosen.releases.indexOf(release);
  const [newest] = direct.toSorted((a, b) => position(b) - position(a));
  if (!newest) return { meant: [], others: describe(located), fault: unknown(name, describe(located)[0]) };
  const others = describe(mostDirect(direct.filter(({ release }) => release === newest.release)));
  const { releases, release } = newest.chosen;
  const cause = position(newest) > releases.indexOf(release) ? "not-in-release" : "removed";
  const message = `${others[0]?.title} is not in ${release.name}. ${others[0]?.note}`;
  return { meant: [], others, fault: { cause, message } };
}

/** What a name, a path, a request or an error message stands for in some releases, which `openReleases` gives. */
export function lookUp(typed: string, among: ChosenRelease[], strictness: Strictness): Lookup {
  const name = typed.trim();
  const readings = among.map((chosen) => locate(typed, chosen));
  const located = readings
    .flatMap((one) => one.located)
    .filter(({ answer }) => answer.score > BANDS.text)
    .sort((a, b) => b.answer.score - a.answer.score);
  const [best] = located;
  const form = (readings.find((one) => best && one.located.includes(best)) ?? readings[0])?.form ?? "name";
  const notice = best ? undefined : readings.find((one) => one.notice)?.notice;
  const speltOut = among.flatMap((chosen) => spelt(name, chosen));

  if (strictness === "nearest") {
    const found = findNearest(speltOut, located);
    return { form, ...found, ...(found.meant.length ? {} : { fault: unknown(name), notice }) };
  }
  const isTaken = ({ answer }: Located) => strictness === "unique" || (answer.named && answer.key === undefined);
  const direct = [...speltOut, ...readings.flatMap((one) => respelt(name, one.form, one.located.filter(isTaken)))];
  return { form, notice, ...findOnly(name, direct, located) };
}
