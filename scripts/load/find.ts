import { lookUp } from "../../src/lookup/index.ts";
import { typesBySpelling, typesSpelt } from "../../src/lookup/spelt.ts";
import { type Catalog, typesByName } from "../../src/model/catalog.ts";
import { listMembers, type Member } from "../../src/model/members.ts";
import { groupBy, memoize } from "../../src/model/memo.ts";
import { parseFragmentPath, splitPath } from "../../src/model/segments.ts";
import { fitsWildcard } from "../../src/model/spelling.ts";
import type { Field, Place, Release, Shape, Type } from "../../src/model/types.ts";

/** Finds the types and fields that a config or notes file names as `Type` or `Type#a.b`. */

export function parsePlace(written: string): Place {
  const [type = "", path] = written.split("#").map((part) => part.trim());
  // People copy paths from manifests and error messages, where lists have an index.
  return path ? { type, path: parseFragmentPath(path.replace(/(?<=[^.])\[(?:\d*|\*)\](?=\.)/g, "")) } : { type };
}

export function findTypes(pattern: string, catalog: Catalog): Type[] {
  const spelt = typesSpelt(pattern, catalog);
  if (spelt.length || !pattern.includes("*")) return spelt;
  return [
    ...new Set([...typesBySpelling(catalog)].flatMap(([name, types]) => (fitsWildcard(pattern, name) ? types : []))),
  ];
}

const byName = memoize((members: Member[]) => groupBy(members, ({ segment }) => segment.replace(/~.*/, "")));

/** A name stands for the fields of that name in all variants, which are `name` and `name~variant`. */
function membersNamed(segment: string, members: Member[]): Member[] {
  if (!/[*~]/.test(segment)) return byName(members).get(segment) ?? [];
  return members.filter((one) => fitsWildcard(segment, one.segment) || fitsWildcard(`${segment}~*`, one.segment));
}

/** The fields at a path from any of some shapes. A segment may hold `*`, and the segment `**` is any run of segments. */
export function findFields(from: Shape[], path: string, catalog: Catalog): Field[] {
  let shapes = new Set(from);
  let fields = new Set<Field>();
  for (const segment of splitPath(path.replace(/(?<=^|\.)\*\*$/, "*"))) {
    if (segment === "**") {
      for (const shape of shapes) for (const { field } of listMembers(shape, catalog)) shapes.add(field.shape);
      continue;
    }
    const members = [...shapes].flatMap((shape) => membersNamed(segment, listMembers(shape, catalog)));
    fields = new Set(members.map(({ field }) => field));
    shapes = new Set([...fields].map((field) => field.shape));
  }
  return [...fields];
}

/** The place, as a config would write it, that someone who wrote this one probably meant. */
export function suggestPlace(written: string, releases: Release[]): string | undefined {
  const api = { id: "", title: "", build: "", releases: releases.map(({ name }) => name) };
  for (const release of releases.toReversed()) {
    const { meant } = lookUp(written, [{ api, release, releases: [release], inAddress: release.name }], "nearest");
    const [{ type = "", operation, parameter, path = "", guess } = {}] = meant;
    const title = typesByName(release).get(type)?.title;
    const name = title && findTypes(title, typesByName(release)).length === 1 ? title : type || operation;
    if (name && guess !== "partial") return [name, operation ? parameter?.name : path].filter(Boolean).join("#");
  }
  return undefined;
}
