/** The ways to a type from the types that readers start from. */
import { type Catalog, typesByName } from "./catalog.ts";
import { listMembers, refTo } from "./members.ts";
import { memoize } from "./memo.ts";
import { alphabetically } from "./order.ts";
import { joinPath, splitPath } from "./segments.ts";
import type { Release, Shape, Type } from "./types.ts";
import { topLevelByName, type Use, usesByHeld } from "./usage.ts";
import { byPreference } from "./versions.ts";

export interface Route {
  root: Type;
  path: string;
}

/** A use's path under a shape that holds its holder. Beside other variants, its first field may need a `~variant`. */
function pathUnder(shape: Shape, { holder, path }: Use, catalog: Catalog): string {
  if (!path) return "";
  const [first, ...rest] = splitPath(path);
  const field = listMembers(refTo(holder), catalog).find(({ segment }) => segment === first)?.field;
  const member = listMembers(shape, catalog).find((one) => one.owner === holder && one.field === field);
  return joinPath(member?.segment ?? first, ...rest);
}

/** Thousands of routes take the same step, and to lay out a large union is dear. */
const pathsUnder = memoize((catalog: Catalog) =>
  memoize((shape: Shape) => memoize((use: Use) => pathUnder(shape, use, catalog))),
);

export interface Routes {
  /** The top-level types that reach the type, nearest first, each in one API version. */
  roots: Type[];
  /** Whether the search ended before its limit did. */
  isWhole: boolean;
  /** The shortest path from one of the roots. */
  from(root: Type): Route;
}

/** Looks at no more than `mostUses` fields, which keeps the cost of all a release's types linear. */
export function routesTo(type: Type, release: Release, mostUses = Number.POSITIVE_INFINITY): Routes {
  // For each type that was reached, its first step towards the type.
  const steps = new Map<string, Use | undefined>([[type.name, undefined]]);
  const roots = new Map<string, Type>();
  let left = mostUses;
  for (let level = [type]; level.length && left >= 0; ) {
    const holders: Type[] = [];
    for (const { name } of level) {
      for (const use of usesByHeld(release).get(name) ?? []) {
        if (--left < 0) break;
        if (steps.has(use.holder.name)) continue;
        steps.set(use.holder.name, use);
        holders.push(use.holder);
      }
    }
    const reached = holders.filter((holder) => topLevelByName(release).has(holder.name));
    for (const root of reached.sort((a, b) => alphabetically(a.title, b.title) || byPreference(a, b)))
      if (!roots.has(root.title)) roots.set(root.title, root);
    level = holders;
  }

  function from(root: Type): Route {
    let [path, shape] = ["", refTo(root)];
    for (let use = steps.get(root.name); use; use = steps.get(use.held)) {
      path = joinPath(path, pathsUnder(typesByName(release))(shape)(use));
      if (use.path) shape = use.shape;
    }
    return { root, path };
  }
  return { roots: [...roots.values()], isWhole: left >= 0, from };
}
