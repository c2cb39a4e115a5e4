import { fitsWildcard } from "../../../src/model/spelling.ts";
import type { Marks } from "../../../src/model/types.ts";
import { toLiteral } from "../../input/parse.ts";
import { ifAny } from "../lists.ts";
import { type Place, readWord } from "../refs/place.ts";
import type { SchemaOptions } from "./scope.ts";

/** No specification has a place for the reason, so each tool has its own. */
export const DEPRECATION_MESSAGES = [
  ...["deprecationMessage", "x-deprecated", "x-deprecated-message", "x-deprecation-message", "x-deprecationMessage"],
  ...["x-deprecated-reason", "x-deprecation-reason", "x-speakeasy-deprecation-message"],
];

const DEPRECATING = new Set(["deprecated", ...DEPRECATION_MESSAGES]);

export function deprecationMessageAt(place: Place): string | undefined {
  if (!place.hasAny(DEPRECATING)) return undefined;
  const keyword = DEPRECATION_MESSAGES.find((one) => place.keys[one] && place.flag(one) === undefined);
  return keyword && (place.word(keyword) ?? place.at(keyword)?.word("message"))?.trim();
}

const isDeprecated = (place: Place) =>
  place.hasAny(DEPRECATING) &&
  (place.flag("deprecated") ||
    (place.flag("x-deprecated") ?? place.keys["x-deprecated"]) ||
    deprecationMessageAt(place));

const INTERNAL = new Set(["x-internal", "x-scalar-ignore"]);

/** A bundler writes a type where it is first used, mark and all. The mark is then not about what uses it. */
const isBundledType = ({ key, keys, parent }: Place) =>
  parent?.key === "allOf"
    ? Boolean(keys.title ?? keys.properties ?? keys.allOf)
    : /^(?:items|additionalProperties)$/.test(key) && parent?.key !== "properties";

/** Whether any of these places is marked as not for publication. */
export function isInternal(places: Place[], { publishInternal }: SchemaOptions): boolean {
  const isMarked = (place: Place) => place.hasAny(INTERNAL) && [...INTERNAL].some((keyword) => place.flag(keyword));
  return !publishInternal && places.some((place) => isMarked(place) && !isBundledType(place));
}

const BADGES = new Set(["x-badges", "x-scalar-stability"]);

const badgesAt = (place: Place) =>
  [
    ...place.list("x-badges").map((badge) => badge.word("name") ?? readWord(badge.value)),
    place.word("x-scalar-stability"),
  ].filter((label) => label !== undefined);

export const isKeptExtension = (name: string, { extensions = [] }: SchemaOptions) =>
  extensions.some((pattern) => fitsWildcard(pattern, name));

export function readMarks(places: Place[], options: SchemaOptions): Marks | undefined {
  const listed = options.extensions?.length
    ? places.flatMap(({ keys }) => Object.entries(keys).filter(([name]) => isKeptExtension(name, options)))
    : [];
  let marks: Marks | undefined = listed.length
    ? { extensions: Object.fromEntries(listed.map(([name, value]) => [name, toLiteral(value)])) }
    : undefined;
  if (isInternal(places, options)) marks = { ...marks, internal: true };
  if (places.some((place) => place.hasAny(BADGES)))
    marks = { ...marks, badges: ifAny([...new Set(places.flatMap(badgesAt))]) };
  if (!places.some(isDeprecated)) return marks;
  const deprecationMessage = places.map(deprecationMessageAt).findLast(Boolean);
  return { deprecated: true, ...(deprecationMessage && { deprecationMessage }), ...marks };
}
