import { type Value, valueOfLiteral } from "../../src/example/value.ts";
import { innerShapes } from "../../src/model/catalog.ts";
import type { Literal, Shape } from "../../src/model/types.ts";
import type { Hidden } from "./hidden.ts";
import { fieldsOf } from "./rewrite.ts";

function literalOf(value: Value): Literal {
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return `[${value.map(literalOf).join(",")}]`;
  return `{${[...value].map(([key, inner]) => `${JSON.stringify(key)}:${literalOf(inner)}`).join(",")}}`;
}

/** Every shape that one value may have: through references and choices, but not into fields or items. */
function alternativesOf(shapes: Shape[], hidden: Hidden, isVisibleOnly = false): Shape[] {
  const all = new Set(shapes);
  for (const shape of all) {
    const target = shape.kind === "ref" && hidden.catalog.get(shape.name);
    if (target && !(isVisibleOnly && hidden.hasType(target))) all.add(target.shape);
    if (shape.kind === "choice" || shape.kind === "object") for (const inner of innerShapes(shape)) all.add(inner);
  }
  return [...all];
}

function prune(value: Value, shapes: Shape[], hidden: Hidden): Value {
  if (typeof value === "string") return value;
  const possible = alternativesOf(shapes, hidden);
  const visible = new Set(alternativesOf(shapes, hidden, true));
  const fields = possible.flatMap((shape) =>
    fieldsOf(shape).map((field) => ({ field, isVisible: visible.has(shape) })),
  );
  const anyKey = possible.flatMap((shape) => (/^(?:list|map|tuple)$/.test(shape.kind) ? innerShapes(shape) : []));
  const pruneAt = (key: string, inner: Value): Value | undefined => {
    const named = fields.filter(({ field }) => field.name === key);
    if (named.some(({ field }) => hidden.hasField(field))) return undefined;
    if (named.length && !named.some(({ isVisible }) => isVisible)) return undefined;
    return prune(inner, named.length ? named.map(({ field }) => field.shape) : anyKey, hidden);
  };
  if (Array.isArray(value)) return value.map((item, at) => pruneAt(String(at), item) ?? "null");
  const kept = new Map<string, Value>();
  for (const [key, inner] of value) {
    const pruned = pruneAt(key, inner);
    if (pruned !== undefined) kept.set(key, pruned);
  }
  return kept;
}

/** An example, default or allowed value of a shape, without the hidden fields in it. */
export function withoutHiddenValues(literal: Literal, shape: Shape, hidden: Hidden): Literal {
  return /^[[{]/.test(literal) ? literalOf(prune(valueOfLiteral(literal), [shape], hidden)) : literal;
}
