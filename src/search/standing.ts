import { isKind } from "../model/catalog.ts";
import { groupBy, memoize } from "../model/memo.ts";
import { stageOf } from "../model/order.ts";
import type { Field, Type } from "../model/types.ts";
import { type Use, usesByHeld, usesByHolder } from "../model/usage.ts";
import type { Types } from "./entries.ts";
import { wordsOfName } from "./spelling.ts";

const STAGE_COST = { alpha: 0.9, beta: 0.6 };
const STATUS_COST = 1;
const DEPRECATED_COST = 0.8;
// Beyond this many kinds a type is boilerplate that everything has, which makes it no likelier to be looked for.
const MOST_KINDS = 10;

const isStatus = (path: string) => /^status(?:\.|$)/.test(path);

function reachedFrom(roots: Type[], release: Types, follows: (use: Use) => boolean = () => true): Set<string> {
  const reached = new Set(roots.map((root) => root.name));
  for (const name of reached) {
    for (const use of usesByHolder(release).get(name) ?? []) if (follows(use)) reached.add(use.held);
  }
  return reached;
}

function tally(names: Iterable<string>): (name: string) => number {
  const groups = groupBy(names, (name) => name);
  return (name) => groups.get(name)?.length ?? 0;
}

/** `PodSpec` and `PodAffinityTerm` are named after `Pod`. */
const namesakes = (type: Type) => wordsOfName(type.title).map((_, at, words) => words.slice(0, at + 1).join(""));

const standings = memoize((release: Types) => {
  const kinds = release.types.filter(isKind);
  const versions = [...groupBy(kinds, (kind) => kind.title).values()];
  const kindsReaching = tally(versions.flatMap((roots) => [...reachedFrom(roots, release)]));
  const written = reachedFrom(kinds, release, (use) => !(isKind(use.holder) && isStatus(use.path)));
  const titles = new Map(release.types.map((type) => [type.title, type]));
  const family = tally([...titles.values()].flatMap(namesakes));

  return memoize((type: Type) => {
    const holders = new Set(
      usesByHeld(release)
        .get(type.name)
        ?.map(({ holder, path }) => `${holder.title}.${path}`),
    );
    const reaching = kindsReaching(type.name);
    const stage = stageOf(type.version);
    let standing =
      0.25 * Math.log2(1 + Math.min(reaching, MOST_KINDS)) + 0.1 * Math.log2(1 + Math.min(holders.size, 30));
    if (isKind(type)) {
      standing += 0.05 * Math.log2(1 + family(wordsOfName(type.title).join("")));
      if (type.resource.shortNames?.length) standing += 0.1;
    }
    if (reaching && !written.has(type.name)) standing -= STATUS_COST;
    if (stage) standing -= STAGE_COST[stage];
    if (type.marks?.deprecated || type.resource?.served === false) standing -= DEPRECATED_COST;
    return standing;
  });
});

/**
 * How likely a place is to be the one that a reader means, from about -2 to 1.5, by what the schema says of it:
 * stable before beta and alpha, spec before status, widely used before rare, current before deprecated.
 */
export function standingOf(
  release: Types,
  { type, path, field }: { type: Type; path?: string; field?: Field },
): number {
  const status = path && isKind(type) && isStatus(path) ? STATUS_COST : 0;
  return standings(release)(type) - status - (field?.marks?.deprecated ? DEPRECATED_COST : 0);
}
