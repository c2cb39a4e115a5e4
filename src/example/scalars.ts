import type { Field, Literal, Rules } from "../model/types.ts";

/** By format, or by the name of a scalar type or a field, in lower case with no punctuation. */
const TEXTS = new Map([
  ["datetime", "2025-01-31T09:30:00Z"],
  ["microtime", "2025-01-31T09:30:00.000000Z"],
  ["date", "2025-01-31"],
  ["time", "09:30:00Z"],
  ["duration", "PT30S"],
  ["email", "user@example.com"],
  ["host", "example.com"],
  ["hostname", "example.com"],
  ["uri", "https://example.com"],
  ["url", "https://example.com"],
  ["uuid", "3f2b8c1e-7a54-4d09-9c6e-5b1a0d8e4f72"],
  ["ip", "192.0.2.1"],
  ["ipv4", "192.0.2.1"],
  ["ipv6", "2001:db8::1"],
  ["cidr", "192.0.2.0/24"],
  ["byte", "ZXhhbXBsZQ=="],
  ["int64", "1"],
  ["uint64", "1"],
  ["decimal", "1.5"],
  ["quantity", "1"],
  ["path", "/example"],
  ["image", "example.com/app:1.0"],
  ["schedule", "0 * * * *"],
  ["kind", "Example"],
  ["apiversion", "example.com/v1"],
  ["apigroup", "example.com"],
]);

/** Tried in turn against a pattern. They are short, so that no pattern takes long over them. */
const GUESSES = ["example", "Example", "EXAMPLE", "example.com", "/example", "1", "30s", "1Gi", "1.0.0", "v1", "AB"];

const plain = (name: string) => name.toLowerCase().replace(/[^a-z\d]/g, "");
export const lastWord = (name: string) => /(?:[A-Z]+|[A-Z]?[a-z]+)$/.exec(name.slice(-20))?.[0] ?? "";

function matches(text: string, pattern: string): boolean {
  try {
    return new RegExp(pattern).test(text);
  } catch {
    return true;
  }
}

function sampleText(
  { format = "", patterns, minLength = "0", maxLength = "Infinity" }: Rules,
  names: string[],
): string {
  // MicroTime has the format date-time, but refuses one with no fraction.
  const clues = names.includes("MicroTime") ? names : [format, ...names, ...names.map(lastWord)];
  const known = clues.map((name) => TEXTS.get(plain(name).replace(/s$/, ""))).find(Boolean);
  if (known && (TEXTS.has(plain(format)) || !patterns) && known.length <= Number(maxLength)) return known;
  const fitted = GUESSES.map((guess) => guess.padEnd(Math.min(Number(minLength), 16), "x").slice(0, Number(maxLength)));
  const text = fitted.find((guess) => patterns?.every((pattern) => matches(guess, pattern)) ?? true) ?? fitted[0] ?? "";
  return text.padEnd(Math.min(Number(minLength), 256), "x");
}

function sampleNumber(rules: Rules, whole: boolean, names: string[]): Literal {
  const { minimum, maximum, exclusiveMinimum: above, exclusiveMaximum: below, multipleOf } = rules;
  const step = Number(multipleOf ?? 1);
  const low = Number(above ?? minimum ?? 0);
  const high = Number(below ?? maximum ?? 0);
  const fits = (value: number) =>
    (!whole || Number.isInteger(value)) &&
    (!multipleOf || Number.isInteger(value / step)) &&
    value >= Number(minimum ?? -Infinity) &&
    value <= Number(maximum ?? Infinity) &&
    value > Number(above ?? -Infinity) &&
    value < Number(below ?? Infinity);
  const next = (bound: number, steps: number) => (Math.floor(bound / step) + steps) * step;
  const usual = names.some((name) => plain(lastWord(name)) === "port") ? 8080 : 1;
  const near = [usual, step, low, next(low, 1), high, next(high, 0), next(high, -1), (low + high) / 2];
  const found = near.find((value) => Math.abs(value) <= Number.MAX_SAFE_INTEGER && fits(value));
  if (found !== undefined) return String(found);
  const beyond = (bound: Literal | undefined, by: bigint) =>
    bound?.match(/^-?\d+$/) ? `${BigInt(bound) + by}` : undefined;
  return minimum ?? beyond(above, 1n) ?? maximum ?? beyond(below, -1n) ?? "1";
}

/** A value of a scalar type within its format and limits. `names` are those of its type and its field. */
export function sampleScalar(type: string, rules: Rules, names: string[]): Literal {
  if (type === "boolean") return "true";
  if (type === "null") return "null";
  if (rules.format === "int-or-string") return sampleNumber(rules, true, names);
  if (type === "integer" || type === "number") return sampleNumber(rules, type === "integer", names);
  return JSON.stringify(sampleText(rules, names));
}

// Generators write a Go zero value as the default of every field that is not a pointer.
const EMPTY = new Set(['""', "0", "{}", "[]", "null"]);

/** The value that a schema itself offers: an example, else its default, else the first that it allows. */
export function offeredValue(rules: Rules): Literal | undefined {
  const allowed = rules.enum?.map(({ value }) => value) ?? [];
  return rules.examples?.[0] ?? [rules.default, ...allowed].find((value) => value && !EMPTY.has(value)) ?? allowed[0];
}

/** The first of the values that a description lists in quotes, as in `"Queue" or "Reject"`. */
export function listedValue({ shape, text }: Field): Literal | undefined {
  if (shape.kind !== "scalar" || shape.type !== "string" || offeredValue(shape.rules ?? {})) return undefined;
  const word = /["'`]([A-Z]\w*)["'`](?:,? or |,? and |, )["'`][A-Z]/.exec(text?.source ?? "")?.[1];
  return word && `"${word}"`;
}
