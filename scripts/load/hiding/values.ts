import { compactJson, parseLiteral, toJson, type Value } from "../../../src/example/value.ts";
import { LAST_APPLIED } from "../../../src/kubernetes/manifests.ts";
import { innerShapes } from "../../../src/model/catalog.ts";
import { declaredFields, possibleShapes } from "../../../src/model/rewrite.ts";
import type { Literal, Shape } from "../../../src/model/types.ts";
import { type Hiding, mayReveal, type Names, reveals } from "./names.ts";

const namesOfFields = (shapes: Shape[]) => new Set(shapes.flatMap(declaredFields).map(({ name }) => name));

/** Whether a value is, or for all that can be told may be, one of a hidden type. */
function isOfHiddenType(value: Value, shown: Shape[], hiding: Hiding): boolean {
  const hidden = possibleShapes(
    shown.filter((one) => one.kind === "ref" && hiding.hasShape(one)),
    hiding.catalog,
  );
  if (hidden.length === 0) return false;
  if (typeof value === "string")
    return value !== "null" && hidden.some(({ kind }) => kind === "scalar" || kind === "any");
  if (Array.isArray(value)) return hidden.some(({ kind }) => kind === "list" || kind === "tuple" || kind === "any");
  for (const choice of shown) {
    const selector = choice.kind === "choice" && value.get(choice.discriminator ?? "");
    const variant =
      selector && choice.variants.find((one) => one.values?.some((text) => JSON.stringify(text) === selector));
    if (variant) return hiding.hasShape(variant.shape);
  }
  const [ours, theirs] = [namesOfFields(shown), namesOfFields(hidden)];
  const keys = [...value.keys()];
  return keys.some((key) => !ours.has(key)) || keys.every((key) => theirs.has(key));
}

/** Copies of a manifest that a server keeps inside it. */
const COPIES = new Set(["managedFields", LAST_APPLIED]);
const IDENTITY = new Set(["name", "namespace"]);

/**
 * An example, default or allowed value of a shape, without what is hidden in it; nothing if it cannot be cleaned.
 * `names` are the hidden names that it might hold, in the right place or not.
 */
export function cleanValue(literal: Literal, shape: Shape, names: Names, hiding: Hiding): Literal | undefined {
  const own = hiding.under(shape);

  function cleanText(literal: Literal, shown: Shape[]): Literal | undefined {
    const text: string = JSON.parse(literal);
    if (shown.some((one) => hiding.selectors.get(one)?.has(literal))) return undefined;
    // A hidden field `debug` has nothing to do with the log level "debug" beside it.
    const isListed = shown.some(({ rules }) => rules?.enum?.some(({ value }) => value === literal));
    const meant = isListed ? new Set([...names].filter((name) => !own.has(name))) : names;
    const isPlainString = shown.some((one) => one.kind === "scalar" || one.kind === "any") || shown.length === 0;
    if (isPlainString || names.size === 0) return reveals(text, meant, hiding) ? undefined : literal;
    // It stands for an object or a list. Of such a text only JSON can be taken apart.
    try {
      JSON.parse(text);
    } catch {
      return mayReveal(text, names, hiding) ? undefined : literal;
    }
    const inner = clean(parseLiteral(text), shown);
    return inner && JSON.stringify(text.includes("\n") ? toJson(inner) : compactJson(inner));
  }

  function clean(value: Value, shapes: Shape[], parent?: string): Value | undefined {
    const shown = possibleShapes(shapes, hiding.catalog, (one) => !hiding.hasShape(one));
    if (isOfHiddenType(value, shown, hiding)) return undefined;
    if (typeof value === "string") return value.startsWith('"') ? cleanText(value, shown) : value;
    const fields = shown.flatMap(declaredFields);
    const anyKey = shown.flatMap((one) => (/^(?:list|map|tuple)$/.test(one.kind) ? innerShapes(one) : []));
    const cleanAt = (key: string, inner: Value): Value | undefined => {
      const named = fields.filter((field) => field.name === key);
      if (named.some(hiding.hasField) || (COPIES.has(key) && names.size > 0)) return undefined;
      const isKnown = named.length > 0 || Array.isArray(value) || (parent === "metadata" && IDENTITY.has(key));
      if (!isKnown && mayReveal(key, names, hiding)) return undefined;
      return clean(inner, named.length ? named.map((field) => field.shape) : anyKey, key);
    };
    if (Array.isArray(value)) {
      const items = value.map((item, at) => cleanAt(String(at), item));
      // The later positions of a tuple keep their numbers.
      return shown.some(({ kind }) => kind === "tuple")
        ? items.map((item) => item ?? "null")
        : items.filter((item) => item !== undefined);
    }
    const kept = new Map<string, Value>();
    for (const [key, inner] of value) {
      const left = cleanAt(key, inner);
      if (left !== undefined) kept.set(key, left);
    }
    return kept;
  }

  const value = clean(parseLiteral(literal), [shape]);
  return value && compactJson(value);
}
