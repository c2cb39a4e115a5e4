import { LABEL, LABELS, manifestHead, templateHead } from "../kubernetes/examples.ts";
import { aliasChain, type Catalog, heldNames, isKind } from "../model/catalog.ts";
import type { Field, ListShape, MapShape, ObjectShape, Rules, Shape, Text } from "../model/types.ts";
import { isPlainShape, offeredValues, sampleKeys, scalarValues } from "./candidates.ts";
import { chooseFields, isBareList, isReadOnly, isWriteOnly } from "./choose-fields.ts";
import type { Decision, Decisions } from "./decisions.ts";
import { mapRules, objectWithRules, type RuleAhead, rulesAhead, rulesUnder, scalarRules } from "./note-rules.ts";
import { parseLiteral, type Value } from "./value.ts";
import { isCostly, selecting, selectingType, variantsToTry, withVariants } from "./variants.ts";

export interface Purpose {
  /** A request leaves out what is read-only, and a response what is write-only. */
  direction?: "request" | "response";
  /** The name of the field or parameter that the value is for. */
  name?: string;
}

/** Past this many values, only what is required is added; past the second, a list may be empty and a value null. */
const ROOMY = 22;
export const FULL = 48;
const DEEPEST = 32;
const FEW = 3;
/** A response shows more than a request: nobody has to edit it. */
const SEVERAL = 12;

interface Position {
  at: Decision["at"];
  name: string;
  text?: Text;
  typesAbove: string[];
  /** How many fields an object here should show. */
  wanted: number;
  /** Which of a list's items it is in, so that they can differ. */
  turn: number;
  /** Values that the variant above has fixed, by field. */
  fixed?: Map<string, Value>;
  /** The rules of notes that are about this value or one inside it. */
  ahead: RuleAhead[];
}

/**
 * One attempt at a short value. Objects are filled level by level, so that the limit `most` cuts the deepest first.
 * It `isPlain` if it met no rule that it could have broken.
 */
export function draft(root: Shape, catalog: Catalog, purpose: Purpose, decisions: Decisions, most: number) {
  const waiting: (() => void)[] = [];
  const kind = aliasChain(root, catalog).find((type) => type.resource);
  const isManifest = kind !== undefined && isKind(kind);
  const isRequest = purpose.direction === "request";
  let spent = 0;
  let selects = false;
  let isPlain = !isManifest;

  function sample(shape: Shape, above: Position): Value {
    spent += 1;
    const { at, name, turn } = above;
    const chain = aliasChain(shape, catalog);
    const target = chain.at(-1)?.shape ?? shape;
    const rules: Rules = Object.assign({}, ...chain.map((one) => one.shape.rules).reverse(), shape.rules);
    const ahead = [...above.ahead, ...chain.flatMap(rulesAhead)];
    isPlain &&= !ahead.length && isPlainShape(target, rules);
    if (target.kind === "scalar" || target.kind === "any") {
      const names = [...chain.map((one) => one.title), name];
      const values =
        target.kind === "any" && !at.length && !rules.enum
          ? ["{}"]
          : scalarValues(target, scalarRules(ahead, rules), names, above.text, turn + 1);
      const first = turn % values.length;
      return parseLiteral(decisions.choose(at, "value", [...values.slice(first), ...values.slice(0, first)]) ?? "null");
    }
    // The default of a list or object is what a server fills in, which tells less than its fields would.
    const whole = decisions.choose(at, "whole", [
      ...(rules.examples || rules.enum ? offeredValues(rules) : []),
      undefined,
    ]);
    if (whole) return parseLiteral(whole);
    const position = { ...above, ahead, typesAbove: [...above.typesAbove, ...chain.map((one) => one.name)] };
    if (!position.fixed?.size)
      position.fixed = new Map(chain.flatMap(({ name }) => selectingType(name, catalog)).slice(0, 1));
    const ends =
      spent > most || position.typesAbove.length > DEEPEST || chain.some((one) => above.typesAbove.includes(one.name));
    isPlain &&= !ends;
    if (rules.nullable && at.length && (ends || spent > ROOMY)) return "null";
    if (target.kind === "list") return ends ? [] : items(target, rules, position);
    if (target.kind === "tuple")
      return ends ? [] : target.items.map((item, index) => sample(item.shape, { ...position, at: [...at, index] }));
    if (target.kind === "choice" && !ends) {
      const variant = decisions.choose(
        at,
        `variant ${position.typesAbove.length}`,
        variantsToTry(target, position.typesAbove, catalog),
      );
      if (variant) return sample(variant.shape, { ...position, fixed: new Map(selecting(target, variant)) });
    }
    const entries = new Map<string, Value>();
    if (target.kind === "map" && !ends) addKeys(entries, target, mapRules(ahead, rules), position);
    if (target.kind === "object" && !ends) waiting.push(() => fill(entries, target, position));
    return entries;
  }

  function items({ item }: ListShape, { minItems = "0", maxItems = `${most}` }: Rules, position: Position): Value[] {
    const hasRoom = spent < FULL && !heldNames(item).some((name) => position.typesAbove.includes(name));
    const usual = Math.min(Number(maxItems), Math.max(Number(minItems), hasRoom ? 1 : 0));
    const count = decisions.choose(position.at, "count", [usual, usual + 1, ...(usual ? [usual - 1] : [])]) ?? usual;
    const all: Value[] = [];
    while (all.length < count && spent <= most)
      all.push(sample(item, { ...position, at: [...position.at, all.length], turn: position.turn + all.length }));
    return all;
  }

  function addKeys(
    entries: Map<string, Value>,
    { value, keyPattern, keyName = "key" }: MapShape,
    rules: Rules,
    position: Position,
  ): void {
    selects ||= LABELS.test(position.name);
    const keys = sampleKeys(rules, keyPattern, LABELS.test(position.name) ? LABEL : keyName);
    const least = Math.max(Number(rules.minProperties ?? 0), rules.required?.length ?? 0);
    const count = decisions.choose(position.at, "count", [Math.max(least, spent < FULL ? 1 : 0), least]);
    for (const key of keys.slice(0, count))
      entries.set(key, sample(value, { ...position, at: [...position.at, key], name: "", text: undefined }));
  }

  function fill(entries: Map<string, Value>, given: ObjectShape, position: Position): void {
    const { at, typesAbove, ahead } = position;
    const isNoted = ahead.length > 0 || given.fields.some(({ notes }) => notes);
    const object = isNoted ? objectWithRules(ahead, given) : given;
    const fixed = new Map(position.fixed);
    const isSent = (field: Field) =>
      !((isManifest && !at.length && field.name === "status") || isReadOnly(field, catalog));
    const isWritten = (field: Field) =>
      isManifest || isRequest ? isSent(field) : !(purpose.direction && isWriteOnly(field, catalog));
    const fields = withVariants(
      object,
      (choice, index) => decisions.choose(at, `choice ${index}`, variantsToTry(choice, typesAbove, catalog)),
      fixed,
      catalog,
    );
    const head = kind && !at.length ? manifestHead(kind, fields) : selects ? templateHead(fields) : {};
    for (const [name, value] of Object.entries(head)) entries.set(name, parseLiteral(JSON.stringify(value)));
    isPlain &&= fields.every((field) => !field.required || isWritten(field));
    const isUsable = (field: Field) =>
      isWritten(field) && !(isRequest && isBareList(field, catalog)) && !isCostly(field.shape, typesAbove, catalog);
    const isOpen =
      !fields.some((field) => field.required && !entries.has(field.name)) || (!at.length && !isManifest && !isRequest);
    const wanted = Math.max(
      Number(object.rules?.minProperties ?? 0),
      spent < ROOMY && isOpen ? position.wanted : spent < FULL ? 1 : 0,
    );
    const chosen = new Set(chooseFields({ ...object, fields }, wanted, isUsable, catalog).filter(isWritten));
    // Many APIs wrap every body in one field, such as `data`.
    const isEnvelope = !at.length && !isManifest && chosen.size === 1 && fields.length <= FEW;
    for (const field of fields) {
      const { name, shape, text } = field;
      const [inner, isChosen] = [at.concat(name), chosen.has(field)];
      if (entries.has(name) || !decisions.choose(inner, "field", [isChosen, !isChosen])) continue;
      const below = {
        ...position,
        at: inner,
        name,
        text,
        fixed: undefined,
        ahead: [...rulesUnder(ahead, name), ...rulesAhead(field)],
        wanted: isEnvelope ? position.wanted : !at.length && name === "spec" ? FEW : 1,
      };
      entries.set(name, fixed.get(name) ?? sample(shape, below));
    }
  }

  const wanted = purpose.direction === "response" ? SEVERAL : FEW;
  const value = sample(root, { at: [], name: purpose.name ?? "", typesAbove: [], wanted, turn: 0, ahead: [] });
  for (const next of waiting) if (spent <= most) next();
  return { value, isCut: spent > most, isPlain };
}
