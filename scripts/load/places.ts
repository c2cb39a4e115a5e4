import type { Catalog } from "../../src/model/catalog.ts";
import { closest } from "../../src/model/suggest.ts";
import type { Field, Type } from "../../src/model/types.ts";
import { findFields, findTypes, nearestPlace, parsePlace } from "./find.ts";

/** Looks up what a config or notes file names, release by release, and remembers what no release had. */
export function createPlaces() {
  const asked = new Map<string, { origin: string; written: string; isFound: boolean; nearest?: string }>();

  function record(origin: string, written: string, isFound: boolean, suggest: () => string | undefined): void {
    const key = `${origin}\n${written}`;
    const before = asked.get(key);
    if (before?.isFound) return;
    asked.set(key, { origin, written, isFound, nearest: isFound ? undefined : (suggest() ?? before?.nearest) });
  }

  return {
    /** The types, or the fields, that a place stands for. `origin` is the setting or file that names it. */
    find(origin: string, written: string, catalog: Catalog): (Type | Field)[] {
      const place = parsePlace(written);
      const types = findTypes(place.type, catalog);
      const found = place.path ? findFields(types, place.path, catalog) : types;
      record(origin, written, found.length > 0, () => nearestPlace(place, catalog));
      return found;
    },
    /** Notes that a name should be among these in some release. */
    expect(origin: string, written: string, names: string[]): void {
      record(origin, written, names.includes(written), () => closest(written, names, String)[0]);
    },
    missing: () => [...asked.values()].filter(({ isFound }) => !isFound),
  };
}

export type Places = ReturnType<typeof createPlaces>;
