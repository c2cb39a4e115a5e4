import { type Fact, LIMITS, type Limit, type Literal, type Rules } from "../model/types.ts";
import { BOTH_ROLES, type Edit, flagEdit, type Role, ruleEdit, without } from "./edits.ts";

const SENDERS: readonly Role[] = ["sends"];
const RECEIVERS: readonly Role[] = ["receives"];

const sendersIf = (isStricter: unknown) => (isStricter ? SENDERS : undefined);

/** Whether one number is below another. Integers are compared by every digit. */
function isBelow(a: Literal, b: Literal): boolean {
  return [a, b].every((one) => /^-?\d+$/.test(one)) ? BigInt(a) < BigInt(b) : Number(a) < Number(b);
}

function isStricter(limit: Limit, before: Literal | undefined, after: Literal | undefined): boolean {
  if (after === undefined) return false;
  if (limit === "multipleOf") return !Number.isInteger(Number((Number(before) / Number(after)).toPrecision(12)));
  if (/max/i.test(limit)) return before === undefined || isBelow(after, before);
  const floor = before ?? (/minimum/i.test(limit) ? undefined : "0");
  return floor === undefined || isBelow(floor, after);
}

/** A change to one of a list of conditions reads as one edit; otherwise each comes or goes by itself. */
function conditionEdits(name: string, before: string[] = [], after: string[] = []): Edit[] {
  const [gone, come] = [without(before, after), without(after, before)];
  if (gone.length === 1 && come.length === 1) return ruleEdit(name, gone[0], come[0], SENDERS);
  return [
    ...gone.flatMap((one) => ruleEdit(name, one, undefined)),
    ...come.flatMap((one) => ruleEdit(name, undefined, one, SENDERS)),
  ];
}

function limitEdits(before: Rules, after: Rules): Edit[] {
  const celOf = (rules: Rules) => rules.validations?.map(({ rule }) => rule.trim().replace(/\s+/g, " "));
  return [
    ...LIMITS.flatMap((limit) =>
      before[limit] === after[limit]
        ? []
        : ruleEdit(limit, before[limit], after[limit], sendersIf(isStricter(limit, before[limit], after[limit]))),
    ),
    ...flagEdit("limited to unique items", before.uniqueItems, after.uniqueItems, sendersIf(after.uniqueItems)),
    ...conditionEdits("pattern", before.patterns, after.patterns),
    ...conditionEdits("validation rule", celOf(before), celOf(after)),
  ];
}

function enumEdits(before: Rules, after: Rules): Edit[] {
  const [was = [], is = []] = [before, after].map((rules) => rules.enum?.map(({ value }) => value));
  const [added, removed] = [without(is, was), without(was, is)];
  if (!added.length && !removed.length) return [];
  if (!before.enum || !after.enum)
    return [{ aspect: "enum", added, removed, whole: true, breaks: after.enum ? SENDERS : RECEIVERS }];
  return [
    ...(removed.length ? [{ aspect: "enum", added: [], removed, breaks: SENDERS } satisfies Edit] : []),
    ...(added.length ? [{ aspect: "enum", added, removed: [], breaks: RECEIVERS } satisfies Edit] : []),
  ];
}

function defaultEdits({ default: before }: Rules, { default: after }: Rules): Edit[] {
  return before === after ? [] : [{ aspect: "default", before, after, breaks: sendersIf(before !== undefined) }];
}

/** Whom a flag breaks when it is set, and when it is cleared. */
const FLAGS = [
  ["nullable", "nullable", RECEIVERS, SENDERS],
  ["readOnly", "read-only", SENDERS, undefined],
  ["writeOnly", "write-only", RECEIVERS, undefined],
  ["closed", "closed to other fields", SENDERS, undefined],
  ["preservesUnknown", "preserves unknown fields", undefined, SENDERS],
] as const;

const MERGE_RULES = [
  ["listType", "list type"],
  ["listKeys", "list keys"],
  ["mapType", "map type"],
  ["patchStrategy", "patch strategy"],
  ["patchMergeKey", "patch merge key"],
] as const;

const WIDER_FORMATS = new Map([
  ["int32", "int64"],
  ["float", "double"],
]);

function formatEdits({ format: before }: Rules, { format: after }: Rules): Edit[] {
  if (!before || !after) return ruleEdit("format", before, after);
  if (WIDER_FORMATS.get(before) === after) return ruleEdit("format", before, after, RECEIVERS);
  return ruleEdit("format", before, after, WIDER_FORMATS.get(after) === before ? SENDERS : BOTH_ROLES);
}

function otherEdits(before: Rules, after: Rules): Edit[] {
  const [was, is] = [new Map(Object.entries(before.other ?? {})), new Map(Object.entries(after.other ?? {}))];
  return [...new Set([...was.keys(), ...is.keys()])].flatMap((name) => ruleEdit(name, was.get(name), is.get(name)));
}

const NO_RULES: Rules = {};

export function ruleEdits(before = NO_RULES, after = NO_RULES, lacks: ReadonlySet<Fact>): Edit[] {
  if (before === after) return [];
  // Limits that take an enum's place are there to allow more than its values.
  const isOpenedUp = before.enum && !after.enum && !lacks.has("enum");
  return [
    ...formatEdits(before, after),
    ...(lacks.has("default") ? [] : defaultEdits(before, after)),
    ...(lacks.has("enum") ? [] : enumEdits(before, after)),
    ...(lacks.has("limits")
      ? []
      : limitEdits(before, after).map((edit) => (isOpenedUp ? { ...edit, breaks: undefined } : edit))),
    ...FLAGS.flatMap(([flag, name, whenSet, whenCleared]) =>
      flagEdit(name, before[flag], after[flag], after[flag] ? whenSet : whenCleared),
    ),
    // Where a merge rule is first written down, it nearly always states what the server already did.
    ...MERGE_RULES.flatMap(([rule, name]) =>
      ruleEdit(name, before[rule]?.toString(), after[rule]?.toString(), sendersIf(before[rule] && after[rule])),
    ),
    ...otherEdits(before, after),
  ];
}
