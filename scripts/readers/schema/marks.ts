import { fitsWildcard } from "../../../src/model/spelling.ts";
import type { Marks } from "../../../src/model/types.ts";
import { toLiteral } from "../../input/parse.ts";
import { ifAny } from "../lists.ts";
import { type JsonNode, readWord } from "../refs/json-node.ts";
import type { SchemaOptions } from "./scope.ts";

/** No specification has a place for the reason, so each tool has its own. */
export const DEPRECATION_MESSAGES = [
  ...["deprecationMessage", "x-deprecated", "x-deprecated-message", "x-deprecation-message", "x-deprecationMessage"],
  ...["x-deprecated-reason", "x-deprecation-reason", "x-speakeasy-deprecation-message"],
];

const DEPRECATING = new Set(["deprecated", ...DEPRECATION_MESSAGES]);

export function deprecationMessageAt(node: JsonNode): string | undefined {
  if (!node.hasAny(DEPRECATING)) return undefined;
  const keyword = DEPRECATION_MESSAGES.find((one) => node.keys[one] && node.flag(one) === undefined);
  return keyword && (node.word(keyword) ?? node.at(keyword)?.word("message"))?.trim();
}

const isDeprecated = (node: JsonNode) =>
  node.hasAny(DEPRECATING) &&
  (node.flag("deprecated") || (node.flag("x-deprecated") ?? node.keys["x-deprecated"]) || deprecationMessageAt(node));

const INTERNAL = new Set(["x-internal", "x-scalar-ignore"]);

/** A bundler writes a type where it is first used, mark and all. The mark is then not about what uses it. */
const isBundledType = ({ key, keys, parent }: JsonNode) =>
  parent?.key === "allOf"
    ? Boolean(keys.title ?? keys.properties ?? keys.allOf)
    : /^(?:items|additionalProperties)$/.test(key) && parent?.key !== "properties";

/** Whether any of these nodes is marked as not for publication. */
export function isInternal(nodes: JsonNode[], { publishInternal }: SchemaOptions): boolean {
  const isMarked = (node: JsonNode) => node.hasAny(INTERNAL) && [...INTERNAL].some((keyword) => node.flag(keyword));
  return !publishInternal && nodes.some((node) => isMarked(node) && !isBundledType(node));
}

const BADGES = new Set(["x-badges", "x-scalar-stability"]);

const badgesAt = (node: JsonNode) =>
  [
    ...node.list("x-badges").map((badge) => badge.word("name") ?? readWord(badge.value)),
    node.word("x-scalar-stability"),
  ].filter((label) => label !== undefined);

export const isKeptExtension = (name: string, { extensions = [] }: SchemaOptions) =>
  extensions.some((pattern) => fitsWildcard(pattern, name));

export function readMarks(nodes: JsonNode[], options: SchemaOptions): Marks | undefined {
  const listed = options.extensions?.length
    ? nodes.flatMap(({ keys }) => Object.entries(keys).filter(([name]) => isKeptExtension(name, options)))
    : [];
  let marks: Marks | undefined = listed.length
    ? { extensions: Object.fromEntries(listed.map(([name, value]) => [name, toLiteral(value)])) }
    : undefined;
  if (isInternal(nodes, options)) marks = { ...marks, internal: true };
  if (nodes.some((node) => node.hasAny(BADGES)))
    marks = { ...marks, badges: ifAny([...new Set(nodes.flatMap(badgesAt))]) };
  if (!nodes.some(isDeprecated)) return marks;
  const deprecationMessage = nodes.map(deprecationMessageAt).findLast(Boolean);
  return { deprecated: true, ...(deprecationMessage && { deprecationMessage }), ...marks };
}
