import { isKind } from "../model/catalog.ts";
import { memoize } from "../model/memo.ts";
import type { Concept } from "./concepts.ts";
import { type Corpus, type Item, isCall, type NameTerms } from "./corpus.ts";
import { hasKinds } from "./entries.ts";
import { type Findings, findingsOf } from "./evidence.ts";
import type { FullText } from "./full-text.ts";
import { weigh } from "./standing.ts";

/** What each signal adds to a score. The first six are shares of the query's words, weighted by their rarity. */
const WEIGHTS = {
  /** Found in the item's name or description, or in what it stands under. */
  covered: 4,
  /** Found in its own name or description. */
  own: 0.8,
  lead: 0.75,
  density: 1,
  context: 1.05,
  /** Found only in the type that it holds. */
  held: 1,
  /** Found in its name and not above it, so that the word tells it from its siblings. */
  distinctive: 1.25,
  /** As `covered`, with every word counting the same. */
  words: 1,
  /** No word is missing. */
  complete: 0.6,
  /** The shares of its name, its parent's name and its first sentence that the query has. */
  nameCovered: 1,
  parentCovered: 1.05,
  leadCovered: 1.1,
  /** Words that are neighbours in the query are near each other in the description. */
  nearness: 1.3,
  /** A long description has many words by chance. */
  length: -0.2,
  standing: 1.25,
  type: -0.8,
  kind: -0.3,
  /** Inline levels below its type. */
  depth: -0.05,
  parameter: -0.3,
  /** In an API of kinds, operations are the same few verbs for each, and people write manifests instead. */
  callAmongKinds: -1,
};

const MOST_CANDIDATES = 600;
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
  for (const { wordings } of concepts) {
    for (const { term, trust } of wordings) {
      for (const at of spans.get(term) ?? []) covered[at] = Math.max(covered[at] ?? 0, trust);
    }
  }
  return covered.reduce((sum, trust) => sum + trust, 0) / Math.max(1, words.length);
}

const UNFOUND = { name: 0, text: 0, lead: 0, density: 0 };

function wordSignals(item: Item, findings: Findings[], total: number, { leads }: FullText) {
  const sums = {
    covered: 0,
    own: 0,
    lead: 0,
    density: 0,
    context: 0,
    held: 0,
    distinctive: 0,
    words: 0,
    complete: 1,
    leadCovered: 0,
  };
  const held = !isCall(item.subject) && item.subject.field && item.below.length === 1 ? item.below[0] : undefined;
  for (const { rarity, evidence, context } of findings) {
    const { name, text, lead, density } = evidence.get(item) ?? UNFOUND;
    const inside = (held && evidence.get(held)) ?? UNFOUND;
    const above = context.get(item) ?? 0;
    const covered = Math.max(name, text, above);
    const share = rarity / total;
    sums.covered += share * covered;
    sums.own += share * Math.max(name, text);
    sums.lead += share * lead;
    sums.density += share * density;
    sums.context += share * above;
    sums.held += share * Math.max(0, inside.name - covered, inside.text - covered);
    sums.distinctive += share * name * (1 - above);
    sums.words += covered / findings.length;
    sums.complete *= 0.4 + 0.6 * covered;
    sums.leadCovered += lead / (2 + (leads[item.passage] ?? 0));
  }
  return sums;
}

function itemSignals({ subject, standing, passage }: Item, { release }: Corpus, { lengths }: FullText) {
  const entry = isCall(subject) ? undefined : subject;
  return {
    standing,
    length: Math.log(1 + Math.min(lengths[passage] ?? 0, 120)),
    type: Number(entry?.path === ""),
    kind: Number(entry?.path === "" && isKind(entry.type)),
    depth: entry?.parent?.field ? entry.path.split(".").length - 1 : 0,
    parameter: Number(isCall(subject) && subject.parameter !== undefined),
    callAmongKinds: Number(!entry && hasKinds(release)),
  };
}

/** The admitted items that have any of a query's words, best first. */
export function rank(all: Concept[], corpus: Corpus, text: FullText, admits: (item: Item) => boolean) {
  const concepts = all.filter(({ wordings }) => wordings.length);
  const findings = concepts.map((concept) => findingsOf(concept, corpus, text));
  const total = findings.reduce((sum, { rarity }) => sum + rarity, 0);
  const covers = memoize((name: NameTerms) => nameCovered(name, concepts));
  return [...new Set(findings.flatMap(({ evidence }) => [...evidence.keys()]))]
    .filter(admits)
    .map((item) => ({
      item,
      score: weigh(WEIGHTS, wordSignals(item, findings, total, text)) + weigh(WEIGHTS, itemSignals(item, corpus, text)),
    }))
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_CANDIDATES)
    .map(({ item, score }) => {
      const parent = isCall(item.subject) ? undefined : item.subject.parent && corpus.byEntry.get(item.subject.parent);
      const costly = {
        nameCovered: covers(item.name),
        parentCovered: parent ? covers(parent.name) : 0,
        nearness: nearness(item.passage, concepts),
      };
      return { item, score: score + weigh(WEIGHTS, costly) };
    })
    .sort((a, b) => b.score - a.score);
}
