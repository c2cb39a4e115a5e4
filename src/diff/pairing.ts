import { type Catalog, typesByName } from "../model/catalog.ts";
import { groupByEach, memoize } from "../model/memo.ts";
import { namesIn } from "../model/rewrite.ts";
import type { Fact, Info, Release, Shape } from "../model/types.ts";
import type { Sides } from "./edits.ts";
import { createIdentities } from "./schemas/identity.ts";

/** The two releases being compared. */
export interface Pairing extends Sides<Catalog> {
  info: Sides<Info>;
  /** What either of them leaves out. */
  lacks: ReadonlySet<Fact>;
  /** The same for shapes that are written alike but for order and words. A named type counts by its name. */
  identify(shape: Shape): number;
  /** Whether the named types that a shape leads to, at any depth, are the same in both. */
  isUnchanged(shape: Shape): boolean;
}

/** Compares each pair once for two releases: hundreds of operations may share a parameter or response. */
export function oncePerPair<Part extends object, Result>(
  compare: (sides: Sides<Part>, pairing: Pairing) => Result,
): (sides: Sides<Part>, pairing: Pairing) => Result {
  const known = memoize((pairing: Pairing) =>
    memoize((before: Part) => memoize((after: Part) => compare({ before, after }, pairing))),
  );
  return ({ before, after }, pairing) => known(pairing)(before)(after);
}

const listNames = memoize(namesIn);

export function pairReleases(before: Release, after: Release): Pairing {
  const identify = createIdentities();
  let changed: Set<string> | undefined;

  function changedNames(): Set<string> {
    const differing = before.types.filter((type) => {
      const later = typesByName(after).get(type.name);
      return later !== type && (!later || identify(later.shape) !== identify(type.shape));
    });
    const names = new Set(differing.map(({ name }) => name));
    const holders = groupByEach(before.types, ({ shape }) => listNames(shape));
    for (const held of names) for (const { name } of holders.get(held) ?? []) names.add(name);
    return names;
  }

  return {
    before: typesByName(before),
    after: typesByName(after),
    info: { before: before.info, after: after.info },
    lacks: new Set([...(before.lacks ?? []), ...(after.lacks ?? [])]),
    identify,
    isUnchanged: (shape) =>
      listNames(shape).every((name) => {
        changed ??= changedNames();
        return !changed.has(name);
      }),
  };
}
