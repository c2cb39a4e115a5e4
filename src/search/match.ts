import { groupBy, memoize } from "../model/memo.ts";
import { byApiVersion } from "../model/order.ts";
import { type Answer, lineageOf } from "./answer.ts";
import { type Call, type Corpus, type Item, isCall } from "./corpus.ts";
import { type Trail, trailTo } from "./trail.ts";

/** A place that a search found, by whatever means. */
export interface Match {
  corpus: Corpus;
  item: Item;
  /** Where the result leads. For a field this may be a longer path than that of its item. */
  place: Trail | Call;
  score: number;
  note?: string;
  /** Set if it is not in the release that was searched. */
  release?: string;
  /** How many more places were folded into it. */
  copies?: number;
}

const itemsByOwner = memoize(({ byEntry }: Corpus) => groupBy(byEntry, ([entry]) => entry.type));

export function matchOfAnswer(answer: Answer, corpus: Corpus): Match[] {
  const own = itemsByOwner(corpus).get(answer.owner) ?? [];
  const [, item] =
    own.find(([entry]) => entry.field === answer.field && answer.path.endsWith(entry.path)) ??
    own.find(([entry]) => entry.field === answer.field) ??
    [];
  return item ? [{ corpus, item, place: answer, score: answer.score, note: answer.note }] : [];
}

export function matchOfItem(item: Item, score: number, corpus: Corpus): Match {
  return { corpus, item, place: isCall(item.subject) ? item.subject : trailTo(item.subject), score };
}

export const isCallMatch = (place: Trail | Call): place is Call => "operation" in place;

/** What a field shares with its copies in other API versions, in inline objects or in other operations. */
function copyKey({ item: { subject, passage }, place }: Match): string {
  if (isCall(subject)) return subject.parameter ? `parameter ${subject.parameter.name} ${passage}` : subject.path;
  if (!isCallMatch(place) && subject.parent?.field) return `inline ${subject.name} ${passage || subject.parent.name}`;
  return `${lineageOf(subject)}#${subject.path}`;
}

/** Best first, with one match for each field and its copies. Paths that were asked for in full stay apart. */
export function foldMatches(matches: Match[], isAskedFor: (match: Match) => boolean): Match[] {
  const sorted = matches.toSorted((a, b) => b.score - a.score);
  const placeKey = ({ place }: Match) => (isCallMatch(place) ? place.path : `${lineageOf(place)}#${place.path}`);
  const askedKeys = new Set(sorted.filter(isAskedFor).map(copyKey));
  const kept = sorted.filter((match) => isAskedFor(match) || !askedKeys.has(copyKey(match)));
  const places = [...groupBy(kept, placeKey).values()].flatMap((versions) => {
    const version = ({ place }: Match) => (isCallMatch(place) ? undefined : place.type.version);
    const [best] = versions;
    const [newest] = versions.toSorted((a, b) => byApiVersion(version(a), version(b)));
    // Another version may stand in only if it says the same, or the marked words would be missing from it.
    const isSame = best && newest?.item.passage === best.item.passage && !isAskedFor(best);
    return best ? [isSame && newest ? { ...best, place: newest.place } : best] : [];
  });
  return [...groupBy(places, (match) => (isAskedFor(match) ? match : copyKey(match))).values()].flatMap(
    ([best, ...copies]) => (best ? [{ ...best, copies: copies.filter(({ item }) => item !== best.item).length }] : []),
  );
}
