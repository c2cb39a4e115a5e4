/** Tells what an author wrote that no page will show. It looks at the result, so it needs no list of what is read. */

import { groupBy, obtain } from "../../../src/model/memo.ts";
import { VERBATIM } from "../../../src/model/other-keywords.ts";
import { counted, firstFew } from "../../../src/text/counted.ts";
import type { JsonNode } from "../refs/json-node.ts";
import { DEPRECATION_MESSAGES, isKeptExtension } from "../schema/marks.ts";
import type { SchemaOptions } from "../schema/scope.ts";

const MOST_NAMED = 8;
const TEXT_KEYS = ["description", "summary", "x-displayName"];

/** The vendor extensions that the readers show or obey, and those that only tell an editor or a console what to do. */
const KNOWN_EXTENSIONS = new Set([
  ...DEPRECATION_MESSAGES,
  ...VERBATIM,
  ...["x-badges", "x-scalar-stability", "x-internal", "x-scalar-ignore", "x-displayName", "x-tagGroups", "x-traitTag"],
  ...["x-codeSamples", "x-code-samples", "x-custom-examples", "x-example", "x-examples", "x-summary", "x-servers"],
  ...["x-enum-descriptions", "x-enum-names", "x-enum-varnames", "x-enumDescriptions", "x-enumNames", "x-ms-enum"],
  ...["x-discriminator-value", "x-ms-discriminator-value", "x-ms-paths", "x-nullable", "x-tags"],
  ...["x-additionalPropertiesName", "x-logo"],
  ...["x-webhooks", "x-stoplight", "x-hideReplay", "x-hideTryItPanel", "x-codegen-request-body-name"],
]);

const lines = (text: string) => text.split("\n").map((line) => line.trim());

/** Every string in a part of the model, under each of its lines. */
function textsByLine(model: object): Map<string, string[]> {
  const texts = new Set<string>();
  const objects = new Set<object>([model]);
  for (const object of objects) {
    for (const value of Object.values(object)) {
      if (typeof value === "string") texts.add(value);
      else if (typeof value === "object" && value !== null) objects.add(value);
    }
  }
  const byLine = new Map<string, string[]>();
  for (const text of texts) for (const line of new Set(lines(text))) obtain(byLine, line, () => []).push(text);
  return byLine;
}

/** Their words are put into a sentence of their owner's description, so they are shown if that is. */
const isInSentence = (node: JsonNode) =>
  node.key === "externalDocs" ||
  node.parent?.key === "variables" ||
  (node.at("externalValue") && !node.at("description"));

/** The objects of which a text is nowhere in the model. */
function findUnshown(objects: JsonNode[], model: object): JsonNode[] {
  const shown = textsByLine(model);
  const isLost = (written = "") => {
    const text = written.trim();
    const [first = ""] = lines(text);
    return text !== "" && !(shown.get(first) ?? shown.get(`Example: ${first}`))?.some((one) => one.includes(text));
  };
  return objects.filter((node) => TEXT_KEYS.some((key) => isLost(node.word(key))) && !isInSentence(node));
}

/** One notice for the texts that are not shown, and one for the vendor extensions. */
export function unshownNotices(objects: JsonNode[], model: object, options: SchemaOptions): string[] {
  const [root] = objects;
  if (!root) return [];
  const lost = findUnshown(objects, model).map((node) => (node.source === root.source ? node.pointer : node.address));
  const unread = objects
    .flatMap(({ keys }) => Object.keys(keys))
    .filter((key) => key.startsWith("x-") && !KNOWN_EXTENSIONS.has(key) && !isKeptExtension(key, options));
  const names = [...groupBy(unread, String)].sort((a, b) => b[1].length - a[1].length).map(([name]) => name);

  return [
    lost.length > 0 &&
      `${counted(lost.length, "text")} not shown, as unused or replaced by another: ${firstFew(lost, MOST_NAMED)}.`,
    names.length > 0 &&
      `${counted(names.length, "extension")} not shown: ${names.join(", ")}. "extensions" in the config shows those of schemas, parameters and operations.`,
  ].flatMap((notice) => (notice ? `${root.source.name}: ${notice}` : []));
}
