/** The fields that a name can mean by its spelling alone, and the ways to them from a kind. */
import { declarationAt, declarationsByName, hasKinds, toFieldPath } from "../../../src/lookup/declarations.ts";
import { rateImportance } from "../../../src/lookup/importance.ts";
import type { Outlines } from "../../../src/lookup/releases.ts";
import { isKind, typesByName } from "../../../src/model/catalog.ts";
import { DETOURS, extend, type FieldPath, membersAt, pathOfType, takesAnyKey } from "../../../src/model/field-paths.ts";
import { groupBy, memoize, obtain } from "../../../src/model/memo.ts";
import { fold } from "../../../src/model/spelling.ts";
import { typesNamed } from "../../../src/model/type-names.ts";
import type { Type } from "../../../src/model/types.ts";
import { usesByHeld } from "../../../src/model/usage.ts";
import { byPreference, familyKey, groupFamilies } from "../../../src/model/versions.ts";

const NAME =
  /^\.?([\p{L}_$][\p{L}\d_$-]*(?:\[[^\]]*\])*(?:[.#][\p{L}\d_$*/-]+(?:\[[^\]]*\])*){0,15})(?::(?:\s.*)?|\s?=.*)?$/su;

/** The names in `.spec.ports[0].name`, `hostNetwork: true` or `Pod#spec`. None if the text is no such path. */
export function parseName(text: string): string[] {
  const path = NAME.exec(text.slice(0, 300))?.[1] ?? "";
  return path
    .replace(/\[[^\]]*\]/g, "")
    .split(/[.#]/)
    .filter((key) => /[^\d*]/.test(key));
}

const fieldIds = memoize((release: Outlines) =>
  memoize((place: FieldPath) => `${familyKey(place.owner)}#${declarationAt(place, release)?.path}`),
);

/** The same for one declared field, on every path to it and in every API version. */
export const fieldId = (place: FieldPath, release: Outlines) => fieldIds(release)(place);

/** One object for each path, so that what is worked out of a path in one article serves the next. */
export const rootPath = memoize(pathOfType);

const childrenByName = memoize((release: Outlines) =>
  memoize((place: FieldPath) => {
    // Of variants that share a name, the first has it.
    const members = membersAt(place, typesByName(release)).toReversed();
    return new Map(members.map((member) => [member.field.name, extend(place, member)]));
  }),
);

export const child = (place: FieldPath, key: string, release: Outlines) => childrenByName(release)(place).get(key);

/** Follows names as far as they are fields. `rest` is what is left, unless those are keys of a map. */
export function follow(from: FieldPath, keys: string[], release: Outlines): { place: FieldPath; rest: string[] } {
  let place = from;
  for (const [at, key] of keys.entries()) {
    const next = child(place, key, release);
    if (!next) return { place, rest: place.field && takesAnyKey(place, typesByName(release)) ? [] : keys.slice(at) };
    place = next;
  }
  return { place, rest: [] };
}

/** Of the types that go by a name, the preferred API version. */
export const findType = (name: string, release: Outlines): Type | undefined =>
  typesNamed(name, release).toSorted(byPreference)[0];

const placesByName = memoize((_: Outlines) => new Map<string, FieldPath[]>());

/** Every place that declares a field of just this name, preferred API versions first. */
export const fieldsNamed = (name: string, release: Outlines) =>
  obtain(placesByName(release), name, () =>
    (declarationsByName(release).get(fold(name)) ?? [])
      .filter(({ field }) => field?.name === name)
      .sort((a, b) => byPreference(a.type, b.type))
      .map(toFieldPath),
  );

/** One way to read a name: `start` is its first field, or the type that it begins with. */
export interface Reading {
  start: FieldPath;
  /** The names after that of `start`. */
  keys: string[];
  place: FieldPath;
  /** How many of the names are keys of a map. */
  mapKeys: number;
}

const depth = (place?: FieldPath): number => (place?.field ? 1 + depth(place.above) : 0);

const readingsByName = memoize((_: Outlines) => new Map<string, Map<string, Reading[]>>());

/** Where a path of names may begin. */
export function findStarts([first = "", ...keys]: string[], release: Outlines): FieldPath[] {
  // `status.message` is of some object's status, and not of the type Status.
  const types = keys.length && first !== "status" ? typesNamed(first, release).toSorted(byPreference) : [];
  return [...types.map(rootPath), ...fieldsNamed(first, release)];
}

/** By the id of the field that each ends in. */
export function findReadings(names: string[], release: Outlines): Map<string, Reading[]> {
  return obtain(readingsByName(release), names.join("."), () => {
    const keys = names.slice(1);
    const all = findStarts(names, release).flatMap((start): Reading[] => {
      const { place, rest } = follow(start, keys, release);
      const mapKeys = keys.length - depth(place) + depth(start);
      // Any word and any other would fit a map.
      return rest.length || (mapKeys && mapKeys === keys.length) ? [] : [{ start, keys, place, mapKeys }];
    });
    const fewest = all.reduce((least, { mapKeys }) => Math.min(least, mapKeys), keys.length);
    return groupBy(
      all.filter(({ mapKeys }) => mapKeys === fewest),
      ({ place }) => fieldId(place, release),
    );
  });
}

export interface Way {
  place: FieldPath;
  /** About how many levels lie between. */
  cost: number;
}

const UNUSUAL = 2.5;

/** People write a container's `resources` long before they write the pod's, which are nearer but still gated. */
const isUnusual = ({ field }: FieldPath) => Boolean(field?.marks?.stage ?? field?.marks?.deprecated);
const stepCost = (place: FieldPath) => (isUnusual(place) ? UNUSUAL : (DETOURS.get(place.field?.name ?? "") ?? 1));

const FARTHEST = 10;

const waysByType = memoize((release: Outlines) =>
  memoize((type: Type) => {
    const ways = new Map<string, Way>();
    // By tenths of the cost, so that the cheapest way to each field is met first.
    const queue: FieldPath[][] = [[pathOfType(type)]];
    for (let tenths = 0; tenths < FARTHEST * 10; tenths += 1) {
      for (const above of queue[tenths] ?? []) {
        for (const member of membersAt(above, typesByName(release))) {
          const place = extend(above, member);
          if (ways.has(fieldId(place, release))) continue;
          ways.set(fieldId(place, release), { place, cost: tenths / 10 });
          const next = tenths + Math.round(stepCost(place) * 10);
          queue[next] ??= [];
          queue[next].push(place);
        }
      }
    }
    return ways;
  }),
);

/** The shortest way from a type to what some readings of a name end in. */
export function findWay(type: Type, readings: Reading[], release: Outlines): Way | undefined {
  let best: Way | undefined;
  for (const { start, keys } of readings) {
    const own = start.type === type ? { place: start, cost: 0 } : undefined;
    const way = start.field ? (waysByType(release)(type).get(fieldId(start, release)) ?? own) : own;
    const end = way && follow(way.place, keys, release);
    if (!way || !end || end.rest.length) continue;
    const cost = way.cost + (keys.length && isUnusual(way.place) ? UNUSUAL : 0);
    if (cost < (best?.cost ?? Infinity)) best = { place: end.place, cost };
  }
  return best;
}

/** Of the paths to one field that differ in a step, as a liveness and a readiness probe's do, the one that is named. */
export function namedPath(place: FieldPath, isNamed: (name: string) => boolean, release: Outlines): FieldPath {
  const keys: string[] = [];
  for (let step = place; step.above && step.field; step = step.above) {
    const siblings = keys.length && !isNamed(step.field.name) ? childrenByName(release)(step.above) : [];
    for (const [name, sibling] of siblings) {
      const end = follow(sibling, keys, release).place;
      if (end.field === place.field && isNamed(name)) return end;
    }
    keys.unshift(step.field.name);
  }
  return place;
}

const preferredKinds = memoize((release: Outlines) =>
  [...groupFamilies(release).values()].flatMap((versions) => versions.slice(0, 1)).filter(isKind),
);

// What more kinds than this hold, such as `labels`, belongs to none of them.
const MOST_KINDS = 16;

const usualPlaces = memoize((release: Outlines) =>
  memoize((readings: Reading[]) => {
    const ways = preferredKinds(release).flatMap((type) => findWay(type, readings, release) ?? []);
    const rank = ({ place: { type }, cost }: Way) => cost - rateImportance(release, { type });
    return ways.length > MOST_KINDS ? undefined : ways.sort((a, b) => rank(a) - rank(b))[0]?.place;
  }),
);

/** A field under the kind that people most often write it in, if there is one. */
export const usualPlace = (readings: Reading[], release: Outlines) => usualPlaces(release)(readings);

/** Whether a type is held under many names, as a label selector is, so that a kind alone does not say which is meant. */
export const isAllPurpose = ({ name }: Type, release: Outlines) =>
  new Set(
    usesByHeld(release)
      .get(name)
      ?.map(({ path }) => path),
  ).size > 4;

/** Whether readers work with a type as a whole, so that a link may lead to a field under it. */
export const isTopLevel = (type: Type, release: Outlines) => isKind(type) || !hasKinds(release);
