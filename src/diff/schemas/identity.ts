import { memoize, obtain } from "../../model/memo.ts";
import { byCodePoint } from "../../model/order.ts";
import type { Literal, Shape } from "../../model/types.ts";

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;
const sortedEntries = (value: object) => Object.entries(value).sort(([a], [b]) => byCodePoint(a, b));

/** A text that is the same for equal values, however their keys are ordered and their numbers spelt. */
export function valueKey(literal: Literal): string {
  // Numbers pass through the parser as strings, so that none is rounded.
  const tagged = literal.replace(/"(?:[^"\\]|\\.)*"|-?\d[\d.eE+-]*/g, (token) =>
    token.startsWith('"') ? `"s${token.slice(1)}` : `"n${/^-?\d+$/.test(token) ? token : Number(token)}"`,
  );
  if (!/^[[{]/.test(tagged)) return tagged;
  return JSON.stringify(JSON.parse(tagged), (_, value) =>
    isObject(value) && !Array.isArray(value) ? Object.fromEntries(sortedEntries(value)) : value,
  );
}

export const isSameValue = (a?: Literal, b?: Literal) =>
  a === b || (a !== undefined && b !== undefined && valueKey(a) === valueKey(b));

const WORDS = new Set([
  "text",
  "examples",
  "notes",
  "marks",
  "message",
  "messageExpression",
  "outside",
  "written",
  "keyName",
]);

/** Numbers shapes by what they accept. No list's order counts: a tuple's positions are its fields' names. */
export function createIdentities(): (shape: Shape) => number {
  const ids = new Map<string, number>();

  const identify: (part: object) => number = memoize((part: object) => {
    const toKey = (value: unknown) => (isObject(value) ? identify(value) : JSON.stringify(value));
    const isVariant = "shape" in part && variants.has(part);
    if ("variants" in part && Array.isArray(part.variants)) for (const one of part.variants) variants.add(one);
    const key = Array.isArray(part)
      ? `[${part.map(toKey).sort()}`
      : sortedEntries(part)
          .filter(([name, value]) => value !== undefined && !WORDS.has(name) && !(isVariant && name === "name"))
          .map(([name, value]) => `${name}:${name === "default" ? valueKey(value) : toKey(value)}`)
          .join();
    return obtain(ids, key, () => ids.size);
  });
  // A variant's name is only its title or position.
  const variants = new WeakSet<object>();
  return identify;
}
