import { VERBATIM } from "../../../src/model/other-keywords.ts";
import { type EnumValue, LIMITS, type Limit, type Rules, type Shape } from "../../../src/model/types.ts";
import { isMapping, toLiteral } from "../../input/parse.ts";
import type { JsonNode } from "../refs/json-node.ts";
import { commonValues, readEnum } from "./enums.ts";
import { innerShape } from "./fields.ts";
import { addKubernetesRules } from "./kubernetes-rules.ts";
import { own, type Part, type SchemaContext, type SchemaOptions, under } from "./scope.ts";

const FLAGS = ["uniqueItems", "nullable", "readOnly", "writeOnly"] as const;

/** Most schemas have no other keywords, and need not be asked for each rule. */
const RULELESS = new Set([
  ...["type", "description", "title", "$ref", "items", "properties", "additionalProperties", "required"],
  "x-kubernetes-group-version-kind",
]);

const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i;

/** Keeps a keyword as written. Members of `allOf` may each have their own. */
export function keepVerbatim(rules: Rules, keyword: string, value: unknown): void {
  const literal = toLiteral(value);
  const other = { ...rules.other };
  let key = keyword;
  for (let count = 2; key in other && other[key] !== literal; count += 1) key = `${keyword} (${count})`;
  rules.other = { ...other, [key]: literal };
}

/** The paths that a field selector may name, from a CRD or from what a cluster publishes of it. */
export function addSelectable(rules: Rules, entries: JsonNode[]): void {
  const paths = entries.flatMap((one) => (one.word("jsonPath") ?? one.word("fieldPath"))?.replace(/^\./, "") ?? []);
  if (paths.length) keepVerbatim(rules, "selectableFields", paths);
}

export function addAlso(rules: Rules, ...shapes: Shape[]): void {
  if (shapes.length) rules.also = [...(rules.also ?? []), ...shapes];
}

/** Rules for `additionalProperties: false` beside a reference or choice, where it has no fields of its own. */
export function withClosed(rules: Rules, { isLenient }: SchemaOptions): Rules {
  if (isLenient) return { ...rules, unevaluatedProperties: { kind: "never" } };
  return {
    ...rules,
    also: [...(rules.also ?? []), { kind: "object", fields: [], rules: { untyped: true, closed: true } }],
  };
}

function addLimits(rules: Rules, node: JsonNode): void {
  for (const written of LIMITS) {
    const value = node.word(written);
    if (!value || node.flag(written) !== undefined) continue;
    if (!NUMBER.test(value)) {
      keepVerbatim(rules, written, value);
      continue;
    }
    // Before draft 6, a bound is made exclusive by a flag beside it.
    let limit: Limit = written;
    if (written === "minimum" && node.flag("exclusiveMinimum")) limit = "exclusiveMinimum";
    if (written === "maximum" && node.flag("exclusiveMaximum")) limit = "exclusiveMaximum";
    const known = rules[limit];
    if (limit === "multipleOf" && known && known !== value)
      addAlso(rules, { kind: "any", rules: { multipleOf: value } });
    else if (!known || (/max/i.test(limit) ? +value < +known : +value > +known)) rules[limit] = value;
  }
}

function readExamples(node: JsonNode): unknown[] {
  const { example, examples } = node.keys;
  const named = (node.at("examples") ?? node.at("x-examples"))?.entries();
  // A schema's `examples` is a list, but is often written as that of a media type, as Stoplight's `x-examples` is.
  const listed = Array.isArray(examples) ? examples : (named?.map(({ keys, value }) => keys.value ?? value) ?? []);
  return [example, node.keys["x-example"], ...listed].filter((one) => one !== undefined);
}

/** Keeps the values that the rules and a further list both allow. If there is none, the later list is the one shown. */
export function addEnum(rules: Rules, values: EnumValue[], { isLenient }: SchemaOptions): void {
  const both = rules.enum ? commonValues(rules.enum, values) : values;
  if (rules.enum && !both.length && !isLenient) addAlso(rules, { kind: "any", rules: { enum: rules.enum } });
  rules.enum = both.length ? both : values;
}

function addConstraints(rules: Rules, node: JsonNode, scope: SchemaContext): void {
  const [not, contains] = [node.at("not"), node.at("contains")].map((one) => one && innerShape([own(one)], scope));
  if (not) rules.not = [...(rules.not ?? []), not];
  const [min, max] = ["minContains", "maxContains"].map((key) => node.word(key)?.match(NUMBER)?.[0]);
  if (contains) rules.contains = [...(rules.contains ?? []), { shape: contains, min, max }];
}

function addRules(rules: Rules, { node, inherited }: Part, scope: SchemaContext): void {
  const { keys } = node;
  const format = node.word("format");
  if (format && format !== "int-or-string") rules.format = format;
  const fallback = keys.default === undefined ? keys.defaultValue : keys.default;
  if (fallback !== undefined) rules.default = toLiteral(fallback);
  const values = readEnum(node, scope);
  if (values) addEnum(rules, values, scope.options);
  addLimits(rules, node);
  const pattern = node.word("pattern");
  if (pattern) rules.patterns = [...new Set([...(rules.patterns ?? []), pattern])];
  // The example of a base type lacks the fields that extend it.
  const examples = inherited && keys.properties ? [] : readExamples(node);
  if (examples.length) rules.examples = [...new Set(examples.map(toLiteral))];
  for (const flag of FLAGS) {
    if (node.flag(flag)) rules[flag] = true;
    else if (node.flag(flag) === false && flag !== "uniqueItems") delete rules[flag];
  }
  if (node.flag("x-nullable")) rules.nullable = true;
  addKubernetesRules(rules, node);
  addSelectable(rules, node.list("x-kubernetes-selectable-fields"));
  addConstraints(rules, node, scope);
  // Draft 3 allows a schema under `type`, and has these keywords of its own. Only one reference of a schema is followed.
  const unread = [
    isMapping(keys.type) && "type",
    "disallow",
    "divisibleBy",
    keys.$ref && "$dynamicRef",
    keys.$ref && "$recursiveRef",
  ];
  for (const keyword of [...VERBATIM, ...unread]) {
    if (typeof keyword === "string" && node.at(keyword)) keepVerbatim(rules, keyword, keys[keyword]);
  }
  // Converting it finds the references that lead nowhere, and gives the types that it names their pages.
  const content = node.at("contentSchema");
  if (content) scope.convert([own(content)]);
}

/** The rules of all the parts together: the tighter limit, the values that all allow, the later default. */
export function readRules(parts: Part[], scope: SchemaContext): Rules {
  const rules: Rules = {};
  for (const part of parts) {
    if (!part.node.hasOnly(RULELESS) || typeof part.node.keys.type === "object") addRules(rules, part, scope);
  }
  const names = under(parts, "propertyNames");
  if (names.length) rules.propertyNames = innerShape(names, scope);
  return rules;
}

export function withRules(shape: Shape, rules: Rules): Shape {
  return Object.keys(rules).length ? { ...shape, rules: { ...shape.rules, ...rules } } : shape;
}
