import { isRouteOfKind } from "../kubernetes/changes.ts";
import { heldNames } from "../model/catalog.ts";
import type { Role } from "../model/changelog.ts";
import { groupBy, memoize, obtain } from "../model/memo.ts";
import { alphabetically } from "../model/order.ts";
import type { Operation, Release, Shape, Type } from "../model/types.ts";
import { topLevelByName, topLevelTypes, usesByHolder } from "../model/usage.ts";
import { byPreference, familyKey } from "../model/versions.ts";

/** The shapes that a client of an operation sends and receives. For a webhook they change places. */
export function shapesByRole(operation: Operation): Record<Role, Shape[]> {
  const shapesIn = (holders: { shape?: Shape }[]) =>
    holders.map(({ shape }) => shape).filter((one) => one !== undefined);
  const inward = shapesIn([...(operation.request?.contents ?? []), ...operation.parameters]);
  const outward = shapesIn(operation.responses.flatMap(({ contents, headers = [] }) => [...contents, ...headers]));
  return operation.outgoing ? { sends: outward, receives: inward } : { sends: inward, receives: outward };
}

/** Each family's versions, the preferred one first, in the order of their titles. */
const byFamily = (types: Type[]) => [
  ...groupBy(
    types.toSorted((a, b) => alphabetically(a.title, b.title) || byPreference(a, b)),
    familyKey,
  ).values(),
];

const distinct = (types: Type[]) => (types.length < 2 ? types : byFamily(types).flatMap((all) => all.slice(0, 1)));

/** The top-level types among these, and among the ones that they hold directly, as a list holds its items. */
function kindsIn(names: string[], release: Release): Type[] {
  const topLevel = topLevelByName(release);
  const heldBy = (name: string) =>
    (usesByHolder(release).get(name) ?? []).flatMap(({ held }) => topLevel.get(held) ?? []);
  return names.flatMap((name) => topLevel.get(name) ?? heldBy(name));
}

/** Where all types reach each other, to list them all for each would cost their number squared. */
export const MOST_KINDS = 100;

/** A type whose list is full has passed the same kinds on to all that it holds, so no type is visited more often. */
const kindsByType = memoize((release: Release) => {
  const kinds = new Map<string, Type[]>();
  for (const versions of byFamily(topLevelTypes(release))) {
    const seen = new Set<string>();
    for (const kind of versions) {
      const queue = [kind.name];
      for (const name of queue) {
        const own = obtain(kinds, name, () => []);
        if (seen.has(name) || own.length > MOST_KINDS) continue;
        seen.add(name);
        own.push(kind);
        for (const { held } of usesByHolder(release).get(name) ?? []) queue.push(held);
      }
    }
  }
  return kinds;
});

/** The top-level types that hold a type at any depth, and itself if it is one: at most one more than `MOST_KINDS`. */
export const typeKinds = (name: string, release: Release): Type[] =>
  kindsByType(release).get(name) ?? distinct(kindsIn([name], release));

const kindsByPlural = memoize((release: Release) => groupBy(topLevelTypes(release), (type) => type.resource?.plural));

function findKinds(operation: Operation, release: Release): Type[] {
  const segments = operation.path.split("/");
  const isHere = ({ resource }: Type) => resource && isRouteOfKind(segments, resource);
  const named = segments.flatMap((segment) => kindsByPlural(release).get(segment)?.filter(isHere) ?? []).slice(-1);
  if (named.length) return named;
  const { sends, receives } = shapesByRole(operation);
  return distinct(kindsIn([...sends, ...receives].flatMap(heldNames), release));
}

const kindsByOperation = memoize((release: Release) => memoize((one: Operation) => findKinds(one, release)));

/** The kind whose collection an operation's path names, else the top-level types that it takes and returns. */
export const operationKinds = (operation: Operation, release: Release) => kindsByOperation(release)(operation);
