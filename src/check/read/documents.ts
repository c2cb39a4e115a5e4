import { readKubectlScalar } from "../../kubernetes/yaml-scalars.ts";
import { Layout, type Span } from "../../text/yaml/layout.ts";
import { parseYamlStream, SPACE_AFTER_COLON, YamlError } from "../../text/yaml/parse.ts";
import { readCoreScalar } from "../../text/yaml/scalars.ts";
import { type Fault, fault, type Keys } from "../finding.ts";
import { MOST_CHARACTERS, MOST_FAULTS, MOST_LEVELS, MOST_VALUES } from "../limits.ts";
import { refuseBadJson, TEMPLATE, TOO_DEEP, TOO_MANY, Unreadable, yamlFault } from "./syntax.ts";

/** Offsets are in the whole text. */
export interface Document {
  value: unknown;
  start: number;
  /** Each key that is written a second time, or has run into its value. */
  slips: (Fault & { offset: number })[];
  locate(at: Keys): (Span & { isExact: boolean }) | undefined;
}

export type Scalars = "kubectl" | "core";

export interface ReadOptions {
  /** By default, kubectl's for what has an `apiVersion` and YAML 1.2's for the rest. */
  scalars?: Scalars;
  /** Whether it must be JSON. */
  json?: boolean;
}

/** Finds the slips in keys, and applies the limits to the value as it would be with every alias written out. */
function inspect(root: unknown, layout: Layout, shift: number): Document["slips"] {
  const slips: Document["slips"] = [];
  const seen = new Set<unknown>();
  const at: Keys = [];
  const refuse = (message: string) => new Unreadable(layout.locate(root, at)?.start ?? 0, message);
  let size = 0;
  (function visit(value: unknown): void {
    size += typeof value === "string" ? 1 + value.length / 100 : 1;
    if (size > MOST_VALUES) throw refuse(TOO_MANY);
    if (typeof value !== "object" || value === null) return;
    if (at.length >= MOST_LEVELS) throw refuse(TOO_DEEP);
    if (Array.isArray(value)) {
      for (const [position, item] of value.entries()) enter(position, item);
      return;
    }
    const names = new Set<string>();
    for (const { name, start, value: inner } of seen.has(value) ? [] : layout.writtenKeys(value)) {
      // To YAML, `{{ name }}` is a mapping whose key is a mapping.
      if (name === "[object Object]") throw new Unreadable(layout.skip(start), TEMPLATE);
      if (names.has(name) && name !== "<<" && slips.length < MOST_FAULTS) {
        const twice = fault([...at, name], "bad-value", "is written twice, and the first is lost. Remove one.");
        slips.push({ ...twice, detail: { problem: "duplicate-key" }, offset: shift + layout.skip(start) });
      }
      if (inner === undefined && name.includes(":") && slips.length < MOST_FAULTS) {
        const joined = fault([...at, name], "bad-value", `is a key with no value. ${SPACE_AFTER_COLON}`, "warning");
        slips.push({ ...joined, offset: shift + layout.skip(start) });
      }
      names.add(name);
    }
    seen.add(value);
    for (const [key, inner] of Object.entries(value)) enter(key, inner);

    function enter(key: string | number, inner: unknown): void {
      at.push(key);
      visit(inner);
      at.pop();
    }
  })(root);
  const outer = slips.filter(({ at }) => at.length === 1);
  if (outer[0] && ["apiVersion", "kind"].every((key) => outer.some(({ at }) => at[0] === key)))
    throw new Unreadable(outer[0].offset - shift, "Another manifest begins here. Put a line of `---` before it.");
  return slips;
}

function parse(text: string, shift: number, { scalars, json }: ReadOptions): Document[] {
  if (text.length > MOST_CHARACTERS) throw new Unreadable(0, "This document is over 32 MB, too large to be checked.");
  if (json && text.trim()) refuseBadJson(text);
  const layout = new Layout(text);
  const isManifest = scalars ? scalars === "kubectl" : /\bapiVersion"?\s*:/.test(text);
  // YAML wants a key's colon on the key's line.
  parseYamlStream(json ? text.replace(/"([ \t]*[\r\n]\s*):/g, '":$1') : text, {
    readScalar: isManifest ? readKubectlScalar : readCoreScalar,
    mostLevels: MOST_LEVELS,
    mostValues: MOST_VALUES * 2,
    mostMergedKeys: MOST_VALUES,
    isLenient: true,
    layout,
  });
  // An empty document is none, but the word `null` is a payload.
  const written = layout.roots.filter(({ start, end }) => layout.skip(start) < end);
  return written.map(({ value, start }) => ({
    value,
    start: shift + layout.skip(start),
    slips: inspect(value, layout, shift),
    locate(at) {
      const span = layout.locate(value, at);
      return span && { ...span, start: shift + span.start, end: shift + span.end };
    },
  }));
}

/** Where each piece of a stream begins. They are parsed apart, so that a broken one hides no other. */
function* splitStream(text: string): Generator<Span> {
  // kubectl also reads JSON objects one after another, as jq prints them.
  const marks = /^\s*\{\s*["}]/.test(text)
    ? /^---(?=\s|$)|^(?<=\}\r?\n{1,2})\{/gm
    : /^(?:%YAML [\d.]+\s+)?---(?=\s|$)/gm;
  let start = text.startsWith("\uFEFF") ? 1 : 0;
  for (const { index } of text.matchAll(marks)) {
    yield { start, end: index };
    start = index;
  }
  yield { start, end: text.length };
}

/** The documents of a YAML or JSON text, one at a time, and in place of each that cannot be read, why not. */
export function* readDocuments(text: string, options: ReadOptions): Generator<Document | Unreadable> {
  for (const { start, end } of splitStream(text)) {
    const piece = text.slice(start, end);
    try {
      yield* parse(piece, start, options);
    } catch (error) {
      const cause = error instanceof YamlError ? yamlFault(error, piece) : error;
      if (!(cause instanceof Unreadable)) throw cause;
      yield new Unreadable(start + cause.offset, cause.message);
    }
  }
}
