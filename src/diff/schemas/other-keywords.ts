/** The keywords that the model keeps as they are written, in `rules.other`. */

import { isMapping } from "../../model/json.ts";
import { unreadKeywords } from "../../model/other-keywords.ts";
import type { Literal, Rules } from "../../model/types.ts";
import { BOTH_ROLES } from "../edits.ts";
import { flagEdit, type Judged, listEdits, mayBreak, ruleEdit, SENDERS } from "../impact.ts";
import { takesAll } from "../media-types.ts";
import { isSameValue } from "./identity.ts";

/** These say how a text is to be decoded or a variant chosen. */
const DECODING = /^(content(MediaType|Encoding|Schema)|discriminator)\b/;

/** These are judged with their parameter, form or header. */
const SERIALIZATION = /^(style|explode|collectionFormat|allowMultiple)\b/;

const parseList = (literal = "[]"): unknown[] => [JSON.parse(literal)].flat();

const listTexts = (literal?: Literal) => parseList(literal).map(String);

/** An entry is a value, or a value with its description. */
const extensibleValues = (literal: Literal) =>
  parseList(literal).map((one) => JSON.stringify(isMapping(one) && "value" in one ? one.value : one));

/** Readers must expect other values anyway, and senders may count on those that were listed. */
function extensibleEnumEdits(before?: Literal, after?: Literal): Judged[] {
  const name = "x-extensible-enum";
  if (before && after) return listEdits(`${name} value`, extensibleValues(before), extensibleValues(after), SENDERS);
  return ruleEdit(name, before, after, after ? mayBreak("a server may refuse other values", ["sends"]) : undefined);
}

/** The reserved names, numbers and ranges that another list does not cover, however it splits its ranges. */
function unreserved(own: unknown[], others: unknown[]): string[] {
  const toRange = (one: unknown) => ({ from: Number([one].flat()[0]), to: Number([one].flat().at(-1)) });
  const ranges = others
    .filter((one) => typeof one !== "string")
    .map(toRange)
    .sort((a, b) => a.from - b.from);
  return own.flatMap((one) => {
    if (typeof one === "string") return others.includes(one) ? [] : one;
    const { from, to } = toRange(one);
    const free = ranges.reduce((next, range) => (range.from <= next ? Math.max(next, range.to + 1) : next), from);
    return free > to ? [] : from === to ? `${from}` : `${from} to ${to}`;
  });
}

function reservedEdits(before?: Literal, after?: Literal): Judged[] {
  const [was, is] = [parseList(before), parseList(after)];
  const impact = mayBreak("older clients and stored data may still use it in its old meaning");
  return listEdits("reservation", unreserved(was, is), unreserved(is, was), impact);
}

function compareKeyword(
  name: string,
  before: Literal | undefined,
  after: Literal | undefined,
  isUnread: boolean,
): Judged[] {
  if (name === "selectableFields") return listEdits("selectable field", listTexts(before), listTexts(after), SENDERS);
  if (name.startsWith("x-extensible-enum")) return extensibleEnumEdits(before, after);
  if (name === "reserved") return reservedEdits(before, after);
  if (name === "allowEmptyValue") {
    const impact = after ? undefined : mayBreak("an empty value may now be refused", ["sends"]);
    return flagEdit("allowed to be empty", Boolean(before), Boolean(after), impact);
  }
  if (/^xml\b/.test(name)) return ruleEdit("xml", before, after, mayBreak("it may be written otherwise in XML"));
  const isKept = (wide?: Literal, narrow?: Literal) =>
    !wide || (name === "contentMediaType" && narrow && takesAll(wide, narrow));
  const roles = BOTH_ROLES.filter((role) => !(role === "sends" ? isKept(after, before) : isKept(before, after)));
  return ruleEdit(
    name,
    before,
    after,
    isUnread || DECODING.test(name) ? mayBreak("this keyword is not judged", roles) : undefined,
  );
}

export function otherEdits(was: Rules, is: Rules): Judged[] {
  if (!was.other && !is.other) return [];
  const unread = new Set([...unreadKeywords(was), ...unreadKeywords(is)]);
  return Object.keys({ ...is.other, ...was.other }).flatMap((name) => {
    const [before, after] = [was.other?.[name], is.other?.[name]];
    if (isSameValue(before, after) || SERIALIZATION.test(name)) return [];
    return compareKeyword(name, before, after, unread.has(name));
  });
}
