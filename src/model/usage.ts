import { heldNames, isKind, typesByName } from "./catalog.ts";
import { groupBy, memoize, obtain } from "./memo.ts";
import { ownFields } from "./paths.ts";
import type { Operation, Release, Shape, Type } from "./types.ts";

/** `holder` holds the type named `held` at `path`. The path is empty where it is a list, alias or choice of it. */
export interface Use {
  holder: Type;
  path: string;
  held: string;
  /** That of the field at `path`. */
  shape: Shape;
}

type Types = Pick<Release, "types">;

const usesIn = memoize((release: Types): Use[] =>
  release.types.flatMap((holder) =>
    [{ path: "", field: holder }, ...ownFields(holder, typesByName(release))].flatMap(({ path, field }) =>
      heldNames(field.shape).map((held) => ({ holder, path, held, shape: field.shape })),
    ),
  ),
);

/** For each type's name, the places that hold it. */
export const usesByHeld = memoize((release: Types) => groupBy(usesIn(release), (use) => use.held));

/** For each type's name, the types that it holds. */
export const usesByHolder = memoize((release: Types) => groupBy(usesIn(release), (use) => use.holder.name));

export interface OperationUse {
  operation: Operation;
  takes: boolean;
  returns: boolean;
}

/** For each type's name, the operations that take or return it directly. */
export const operationsByType = memoize((release: Release) => {
  const uses = new Map<string, OperationUse[]>();
  for (const operation of release.operations) {
    const namesIn = (holders: { shape?: Type["shape"] }[]) =>
      new Set(holders.flatMap(({ shape }) => (shape ? heldNames(shape) : [])));
    const taken = namesIn([...(operation.request?.contents ?? []), ...operation.parameters]);
    const returned = namesIn(operation.responses.flatMap((response) => response.contents));
    for (const name of new Set([...taken, ...returned])) {
      obtain(uses, name, () => []).push({ operation, takes: taken.has(name), returns: returned.has(name) });
    }
  }
  return uses;
});

/** The types that readers start from: the kinds; without any, what operations take and return or nothing holds. */
export const topLevelTypes = memoize((release: Release): Type[] => {
  const kinds = release.types.filter(isKind);
  if (kinds.length) return kinds;
  const isHeld = (type: Type) =>
    usesByHeld(release)
      .get(type.name)
      ?.some(({ holder }) => holder !== type);
  return release.types.filter((type) => operationsByType(release).has(type.name) || !isHeld(type));
});

export const topLevelByName = memoize((release: Release) => typesByName({ types: topLevelTypes(release) }));
