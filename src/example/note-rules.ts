/** The plain facts of notes' rules as a schema would state them, so that a first draft meets most of them. */
import { STRING_FORMATS } from "../kubernetes/string-formats.ts";
import { memoize } from "../model/memo.ts";
import { EACH, fieldSteps } from "../model/note-rules.ts";
import type { Field, Note, NoteRule, ObjectShape, Rules, Type } from "../model/types.ts";

/** A rule, and the names that still lead down to its field. */
export interface RuleAhead {
  rule: NoteRule;
  names: string[];
}

const readRules = memoize((notes: Note[]): RuleAhead[] => {
  const names = (rule: NoteRule) => fieldSteps(rule).filter((step) => step !== EACH);
  return notes.flatMap(({ rules = [] }) => rules.map((rule) => ({ rule, names: names(rule) })));
});

export const rulesAhead = ({ notes }: Type | Field) => (notes ? readRules(notes) : []);

export const rulesUnder = (all: RuleAhead[], name: string): RuleAhead[] =>
  all.filter(({ names }) => names[0] === name).map(({ rule, names }) => ({ rule, names: names.slice(1) }));

const arrived = (all: RuleAhead[]) =>
  all.filter(({ rule, names }) => !names.length && !rule.when).map(({ rule }) => rule);

const exampleIn = (format = "") => {
  const example = STRING_FORMATS.get(format)?.example;
  return example === undefined ? undefined : [JSON.stringify(example)];
};

/** What the rules that have arrived at a scalar ask of it. */
export function scalarRules(all: RuleAhead[], own: Rules): Rules {
  if (!all.length) return own;
  const { enum: values, minimum, maximum, pattern, format }: NoteRule = Object.assign({}, ...arrived(all));
  return {
    ...own,
    enum: values?.map((value) => ({ value })) ?? own.enum,
    minimum: minimum?.toString() ?? own.minimum,
    maximum: maximum?.toString() ?? own.maximum,
    patterns: pattern ? [pattern.replace(/^\(\?\w+\)/, ""), ...(own.patterns ?? [])] : own.patterns,
    examples: own.examples ?? (own.format === "int-or-string" ? undefined : exampleIn(format)),
  };
}

/** The keys that they ask of a map. */
export function mapRules(all: RuleAhead[], own: Rules): Rules {
  const required = all.flatMap(({ rule, names }) => (rule.required && !rule.when && names.length === 1 ? names : []));
  const [examples] = arrived(all)
    .flatMap(({ keyFormat }) => (keyFormat === "qualifiedName" ? [] : [exampleIn(keyFormat)]))
    .filter(Boolean);
  return {
    ...own,
    required: required.length ? required : own.required,
    propertyNames: own.propertyNames ?? (examples && { kind: "any", rules: { examples } }),
  };
}

/** An object whose fields are required, left out or alternatives as the rules have it. */
export function objectWithRules(all: RuleAhead[], object: ObjectShape): ObjectShape {
  const own = arrived(all);
  const firsts = own.flatMap(({ exactlyOneOf, atLeastOneOf }) => (exactlyOneOf ?? atLeastOneOf)?.[0] ?? []);
  const ofFields = all.filter(({ rule, names }) => names.length === 1 && (rule.required || rule.forbidden));
  const fields = object.fields.flatMap((field): Field | [] => {
    if (!field.notes && !ofFields.length && !firsts.length) return field;
    const rules = arrived([...rulesUnder(ofFields, field.name), ...rulesAhead(field)]);
    if (rules.some(({ forbidden }) => forbidden)) return [];
    return firsts.includes(field.name) || rules.some(({ required }) => required) ? { ...field, required: true } : field;
  });
  const unions = own.flatMap(({ exactlyOneOf, atMostOneOf }) => {
    const members = (exactlyOneOf ?? atMostOneOf)?.map((field) => ({ field }));
    return members ? { members } : [];
  });
  return { ...object, fields, rules: { ...object.rules, unions: [...(object.rules?.unions ?? []), ...unions] } };
}
