import { isKind } from "../model/catalog.ts";
import { memoize } from "../model/memo.ts";
import type { Concept } from "./concepts.ts";
import { type Corpus, type Item, isCall, type NameTerms } from "./corpus.ts";
import { type Findings, findingsOf } from "./evidence.ts";
import type { FullText } from "./full-text.ts";

/** What each signal adds to a score. Those that concern words are shares of the query, weighted by rarity. */
export const WEIGHTS = {
  /** Found in any part of the item, or above it. */
  covered: 6,
  /** Found in the item's own name or description. */
  own: 2,
  name: 1,
  text: 0.5,
  lead: 1,
  density: 1,
  context: 1,
  /** The share of the name's words that the query has. */
  nameCovered: 1.5,
  /** Words that are neighbours in the query are near each other in the description. */
  nearness: 1.5,
  /** The description has every word as it was typed. */
  verbatim: 1,
  standing: 0.8,
  type: -0.5,
  kind: 0.3,
  /** Holds other fields, which are likelier to be the answer than it is. */
  holder: 0,
  /** Inline levels below its type. */
  depth: -0.05,
  parameter: -0.3,
  /** In an API of kinds, operations are the same few verbs for each, and people write manifests instead. */
  callAmongKinds: -2.5,
};

export type Signals = Record<keyof typeof WEIGHTS, number>;

export interface Ranked {
  item: Item;
  score: number;
  signals: Signals;
}

const MOST_CANDIDATES = 1500;
const NEAR = 5;

function nearness(passage: number, concepts: Concept[]): number {
  const positions = concepts.map(({ wordings }) =>
    wordings.flatMap(({ hits, trust }) => (hits.get(passage) ?? []).slice(0, 12).map((at) => ({ at, trust }))),
  );
  let sum = 0;
  for (let pair = 1; pair < positions.length; pair += 1) {
    let best = 0;
    for (const first of positions[pair - 1] ?? []) {
      for (const second of positions[pair] ?? []) {
        const gap = second.at > first.at ? second.at - first.at : first.at - second.at + 1;
        if (second.at !== first.at && gap <= NEAR) best = Math.max(best, (first.trust * second.trust) / gap);
      }
    }
    sum += best;
  }
  return sum / Math.max(1, concepts.length - 1);
}

function nameCovered({ words, spans }: NameTerms, concepts: Concept[]): number {
  const covered = words.map(() => 0);
  for (const { term, trust } of concepts.flatMap(({ wordings }) => wordings)) {
    for (const at of spans.get(term) ?? []) covered[at] = Math.max(covered[at] ?? 0, trust);
  }
  return covered.reduce((sum, trust) => sum + trust, 0) / Math.max(1, words.length);
}

function wordSignals(item: Item, findings: Findings[], total: number) {
  const sums = { covered: 0, own: 0, name: 0, text: 0, lead: 0, density: 0, context: 0, verbatim: 1 };
  for (const { rarity, evidence, context } of findings) {
    const { name = 0, text = 0, lead = 0, density = 0 } = evidence.get(item) ?? {};
    const above = context.get(item) ?? 0;
    const share = rarity / total;
    sums.covered += share * Math.max(name, text, above);
    sums.own += share * Math.max(name, text);
    sums.name += share * name;
    sums.text += share * text;
    sums.lead += share * lead;
    sums.density += share * density;
    sums.context += share * above;
    if (text < 1) sums.verbatim = 0;
  }
  return sums;
}

function itemSignals({ subject, standing, below }: Item, { hasKinds }: Corpus) {
  const entry = isCall(subject) ? undefined : subject;
  return {
    standing,
    type: Number(entry?.path === ""),
    kind: Number(entry?.path === "" && isKind(entry.type)),
    holder: Number(Boolean(entry?.field) && below.length > 0),
    depth: entry ? entry.path.split(".").length - 1 : 0,
    parameter: Number(isCall(subject) && subject.parameter !== undefined),
    callAmongKinds: Number(!entry && hasKinds),
  };
}

const SIGNALS = Object.keys(WEIGHTS) as (keyof Signals)[];
const weigh = (signals: Partial<Signals>) =>
  SIGNALS.reduce((sum, name) => sum + WEIGHTS[name] * (signals[name] ?? 0), 0);

/** The items that have any of a query's words, best first. */
export function rank(all: Concept[], corpus: Corpus, text: FullText, admits?: (item: Item) => boolean): Ranked[] {
  const concepts = all.filter(({ wordings }) => wordings.length);
  const findings = concepts.map((concept) => findingsOf(concept, corpus, text));
  const total = findings.reduce((sum, { rarity }) => sum + rarity, 0);
  const covers = memoize((name: NameTerms) => nameCovered(name, concepts));
  const candidates = [...new Set(findings.flatMap(({ evidence }) => [...evidence.keys()]))];
  return (admits ? candidates.filter(admits) : candidates)
    .map((item) => {
      const words = wordSignals(item, findings, total);
      const own = itemSignals(item, corpus);
      return { item, words, own, rough: weigh(words) + weigh(own) };
    })
    .sort((a, b) => b.rough - a.rough)
    .slice(0, MOST_CANDIDATES)
    .map(({ item, words, own }) => {
      const signals = { ...words, ...own, nameCovered: covers(item.name), nearness: nearness(item.passage, concepts) };
      return { item, signals, score: weigh(signals) };
    })
    .sort((a, b) => b.score - a.score);
}
