import { fold } from "../../../src/model/spelling.ts";
import type { EnumValue } from "../../../src/model/types.ts";
import { isMapping, toLiteral } from "../../input/parse.ts";
import { type JsonNode, readWord } from "../refs/json-node.ts";
import { toText } from "./prose.ts";
import type { SchemaContext } from "./scope.ts";

/** Each is a list in the order of the values, or a mapping from them. */
const DESCRIPTIONS = [
  "x-enum-descriptions",
  "x-enumDescriptions",
  "enumDescriptions",
  "markdownEnumDescriptions",
  "meta:enum",
];

const NAMES = ["x-enumNames", "x-enum-varnames", "x-enum-names", "enumNames"];

/** What the first of some extensions, or Azure's `x-ms-enum` under its key, says of a value. */
function readValueText(
  node: JsonNode,
  keywords: string[],
  azureKey: string,
  value: unknown,
  at: number,
): (string | undefined)[] {
  const word = readWord(value) ?? "null";
  const listed = keywords.map((key) => node.keys[key]).find(Boolean);
  const azure = node.at("x-ms-enum")?.list("values");
  return [
    readWord(Array.isArray(listed) ? listed[at] : isMapping(listed) ? listed[word] : undefined),
    azure?.find((one) => one.word("value") === word)?.word(azureKey),
  ];
}

/** A name that only respells its value, as `IN_USE` does `in-use`, is left out. */
function readValueName(node: JsonNode, value: unknown, at: number): string | undefined {
  return readValueText(node, NAMES, "name", value, at).find(
    (name) => name && fold(name) !== fold(readWord(value) ?? ""),
  );
}

/** The values that a schema object allows, if it lists them. */
export function readEnum(node: JsonNode, scope: SchemaContext): EnumValue[] | undefined {
  const { const: only, enum: listed } = node.keys;
  const values = only === undefined ? listed : [only];
  if (readWord(values)) scope.warnings.add("enum", node, '"enum" is no list, and is left out. Write it as [a, b].');
  if (!Array.isArray(values) || (!values.length && scope.options.isLenient)) return undefined;
  const listedValues = distinctValues(
    values.map((value, at) => ({
      value: toLiteral(value),
      name: readValueName(node, value, at),
      text: toText(readValueText(node, DESCRIPTIONS, "description", value, at), scope),
    })),
  );
  if (only === undefined || !Array.isArray(listed) || scope.options.isLenient) return listedValues;
  return commonValues(
    listed.map((value) => ({ value: toLiteral(value) })),
    listedValues,
  );
}

/** Each value once, with all that is said of it. */
export function distinctValues(values: EnumValue[]): EnumValue[] {
  const distinct = new Map<string, EnumValue>();
  for (const { value, text, name } of values) {
    const known = distinct.get(value)?.text;
    const both = known &&
      text &&
      known.source !== text.source && { ...text, source: `${known.source}\n\n${text.source}` };
    const said = both || known || text;
    distinct.set(value, { ...distinct.get(value), value, ...(name && { name }), ...(said && { text: said }) });
  }
  return [...distinct.values()];
}

/** The values that both lists allow. */
export function commonValues(earlier: EnumValue[], later: EnumValue[]): EnumValue[] {
  const known = new Map(earlier.map((one) => [one.value, one]));
  return later.flatMap((one) => (known.has(one.value) ? [{ ...known.get(one.value), ...one }] : []));
}
