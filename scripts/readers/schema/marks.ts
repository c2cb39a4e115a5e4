import type { Marks } from "../../../src/model/types.ts";
import type { Place } from "../refs/place.ts";

const isDeprecated = (place: Place) =>
  place.flag("deprecated") ||
  (place.flag("x-deprecated") ?? place.keys["x-deprecated"]) ||
  place.keys.deprecationMessage;

export function marksOf(places: Place[]): Marks | undefined {
  return places.some(isDeprecated) ? { deprecated: true } : undefined;
}
