import { isMapping } from "../../model/json.ts";
import { nearest } from "../../model/suggest.ts";
import { counted } from "../../text/counted.ts";
import { SPACE_AFTER_COLON } from "../../text/yaml/parse.ts";
import { type Cause, type Detail, type Keys, listed, shortened } from "../finding.ts";
import { formatInWords } from "../formats.ts";
import type { Breach } from "./breaches.ts";
import type { Schema } from "./keywords.ts";
import { FORMAT, NO_OTHER_KEYS, PATTERN } from "./validator.ts";

/** A fault in a form in which those of several variants can still be joined. Its words never quote the value. */
export interface Complaint {
  at: Keys;
  cause: Cause;
  value: unknown;
  isKey: boolean;
  /** It must be one of these: kinds of value and formats in words, or values as JSON. */
  kinds?: string[];
  values?: unknown[];
  /** It needs one of these fields. */
  missing?: string[];
  /** Any other complaint, as what follows the path. */
  predicate?: string;
}

const KINDS: Record<string, string> = {
  string: "a string",
  integer: "an integer",
  number: "a number",
  boolean: "true or false",
  object: "an object",
  array: "a list",
  null: "null",
};

const PREDICATES: Record<string, (schema: Schema) => string> = {
  minimum: ({ minimum }) => `must be at least ${minimum}.`,
  maximum: ({ maximum }) => `must be at most ${maximum}.`,
  exclusiveMinimum: ({ exclusiveMinimum }) => `must be more than ${exclusiveMinimum}.`,
  exclusiveMaximum: ({ exclusiveMaximum }) => `must be less than ${exclusiveMaximum}.`,
  multipleOf: ({ multipleOf }) => `must be a multiple of ${multipleOf}.`,
  minLength: ({ minLength = 0 }) => `must have at least ${counted(minLength, "character")}.`,
  maxLength: ({ maxLength = 0 }) => `must have at most ${counted(maxLength, "character")}.`,
  minItems: ({ minItems = 0 }) => `must have at least ${counted(minItems, "item")}.`,
  maxItems: ({ maxItems = 0 }) => `must have at most ${counted(maxItems, "item")}.`,
  minProperties: ({ minProperties = 0 }) => `must have at least ${counted(minProperties, "key")}.`,
  maxProperties: ({ maxProperties = 0 }) => `must have at most ${counted(maxProperties, "key")}.`,
  contains: () => "has no item of the kind that it must contain.",
  minContains: ({ minContains = 0 }) =>
    `must have at least ${counted(minContains, "item")} of the kind that it must contain.`,
  maxContains: ({ maxContains = 0 }) =>
    `must have at most ${counted(maxContains, "item")} of the kind that it must contain.`,
  format: ({ format = "" }) => `must match the pattern \`${format.slice(PATTERN.length)}\`.`,
  not({ not = {} }) {
    if (!Object.keys(not).length) return "is not allowed here. Remove it.";
    if (not.enum) return `must not be ${listed(not.enum.map(valueText), "or")}.`;
    return not.required && !not.properties
      ? `must not have ${listed(not.required, "and")}.`
      : "has a form that is ruled out.";
  },
};

const valueText = (value: unknown) => (typeof value === "string" && value ? value : JSON.stringify(value));

export const isRounded = (value: unknown) => typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER;

export function toComplaint({ keyword, schema, at, value, isKey, said }: Breach): Complaint {
  const place = { at, value, isKey };
  if (schema === NO_OTHER_KEYS) return { ...place, cause: "unknown-field", predicate: "is not a known field." };
  if (keyword === "type") {
    return { ...place, cause: "wrong-type", kinds: [schema.type ?? []].flat().map((type) => KINDS[type] ?? type) };
  }
  if (keyword === "enum") return { ...place, cause: "bad-value", values: schema.enum };
  if (keyword === "required")
    return { ...place, cause: "missing-field", missing: [said.slice(said.indexOf('"') + 1, -2)] };
  if (keyword === "format" && schema.format?.startsWith(FORMAT)) {
    return { ...place, cause: "bad-value", kinds: [formatInWords(schema.format.slice(FORMAT.length))] };
  }
  if (keyword === "uniqueItems") {
    const [first, second = 0] = said.match(/\d+/g)?.map(Number) ?? [];
    return { ...place, at: [...at, second], cause: "bad-value", predicate: `repeats item ${first}. Remove one.` };
  }
  return { ...place, cause: "bad-value", predicate: PREDICATES[keyword]?.(schema) ?? `does not meet \`${keyword}\`.` };
}

function describeKind(value: unknown, wanted: string[]): string {
  if (typeof value === "boolean") return "a boolean";
  if (typeof value === "number") return wanted.includes("an integer") ? "a fraction" : "a number";
  return KINDS[value === null ? "null" : Array.isArray(value) ? "array" : typeof value] ?? "";
}

function typeCure(value: unknown, kinds: string[]): string {
  const wants = (kind: string) => kinds.includes(KINDS[kind] ?? "");
  if (wants("string") && typeof value !== "object") return " Put it in quotes.";
  const isQuotedNumber = typeof value === "string" && /^-?\d+$/.test(value) && (wants("integer") || wants("number"));
  if (isQuotedNumber || (wants("boolean") && (value === "true" || value === "false"))) return " Remove the quotes.";
  if (wants("object") && typeof value === "string" && /^[\w./-]+:(?!\/\/)\S/.test(value))
    return ` ${SPACE_AFTER_COLON}`;
  if (wants("object") && Array.isArray(value)) return " Write its keys without `- `.";
  return wants("array") && value !== null ? " Write it as an item, after `- ` or in `[ ]`." : "";
}

export function detailComplaint({ value, kinds = [], values }: Complaint): Detail | undefined {
  if (values) return { problem: "not-in-enum" };
  return isMapping(value) && kinds.includes("a list") ? { problem: "object-for-list" } : undefined;
}

export function wordComplaint({ cause, value, kinds = [], values, missing, predicate }: Complaint): string {
  if (predicate) return predicate;
  if (missing)
    return missing.length > 1
      ? `needs ${listed(missing, "or")}.`
      : `lacks the required field ${listed(missing, "or")}.`;
  if (values) {
    const near = typeof value === "string" && nearest(shortened(value), values.map(valueText), String)?.item;
    return `must be ${listed(values.map(valueText), "or")}.${near && near !== value ? ` Did you mean \`${near}\`?` : ""}`;
  }
  const wanted = kinds.length > 1 ? kinds.filter((kind) => kind !== "null") : kinds;
  const found = cause === "wrong-type" ? `, not ${describeKind(value, kinds)}.${typeCure(value, kinds)}` : ".";
  return `must be ${wanted.join(" or ")}${found}`;
}
