import type { Api, Release } from "../../src/model/types.ts";
import { BANDS } from "../../src/search/answer.ts";
import { nameReleases } from "../../src/search/elsewhere.ts";
import { resolveQuery } from "../../src/search/resolve.ts";
import type { Finding } from "./explanation.ts";

export interface Findings {
  /** The best answer; for an error, one for each field that it names. */
  meant: Finding[];
  others: Finding[];
}

const MOST_OTHERS = 5;

const doubtOf = ({ answer: { guess } }: Finding) => (guess === "partial" ? 2 : guess ? 1 : 0);

/** Resolves a query in the given release of each API. */
export function find(query: string, searched: { api: Api; release: Release }[]): Findings {
  const all = searched
    .flatMap(({ api, release }) => resolveQuery(query, release).answers.map((answer) => ({ api, release, answer })))
    .filter(({ answer }) => answer.score > BANDS.text)
    .sort((a, b) => b.answer.score - a.answer.score || doubtOf(a) - doubtOf(b));
  const [best] = all;
  // Every API gives the same score to its best answer to one complaint of an error.
  const meant = all.filter(
    ({ answer: { score } }, at) => !at || (score > BANDS.error - 1 && score !== all[at - 1]?.answer.score),
  );
  const others = all.filter((one) => !meant.includes(one) && (best?.answer.guess || !one.answer.guess));
  return { meant, others: others.slice(0, MOST_OTHERS) };
}

/** Whether other releases are worth asking: something in the query is not in this one as it stands. */
export function isInexact({ meant }: Findings): boolean {
  return meant.every(({ answer }) => answer.guess);
}

/** The exact answers in the newest release that has any, with a note of which releases those are. */
export function findElsewhere(query: string, apis: Api[]): Findings | undefined {
  for (const api of apis) {
    const found = api.releases.map((release) => find(query, [{ api, release }]));
    const positions = found.flatMap((one, at) => (isInexact(one) ? [] : at));
    const newest = found[positions.at(-1) ?? -1];
    const note = `Only in ${nameReleases(
      positions,
      api.releases.map(({ name }) => name),
    )}.`;
    if (newest) return { meant: newest.meant.map((one) => ({ ...one, answer: { ...one.answer, note } })), others: [] };
  }
  return undefined;
}
