import type { Marks } from "../../../src/model/types.ts";
import type { Place } from "../refs/place.ts";

const isDeprecated = ({ keys }: Place) => keys.deprecated === true || keys["x-deprecated"] || keys.deprecationMessage;

export function marksOf(places: Place[]): Marks | undefined {
  return places.some(isDeprecated) ? { deprecated: true } : undefined;
}
