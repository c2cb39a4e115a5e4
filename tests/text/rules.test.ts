import { expect, test } from "vitest";
import { showLiteral } from "../../src/text/literal.ts";
import { describeRules, ruleBadges } from "../../src/text/rules.ts";
import { catalog, choice, list, map, object, ref, string, text, type } from "../model/make.ts";

const ruled = (rules, shape = string) => ({ ...shape, rules });

const types = catalog(
  type(
    "Glaze",
    ruled({ enum: [{ value: '"matt"' }, { value: "null" }], default: '"matt"', format: "slug", patterns: ["^m"] }),
  ),
  type("Finish", ref("Glaze")),
  type("Pot", ruled({ closed: true, nullable: true, examples: ['{"size":"big"}'] }, object({ size: string }))),
  type("Nest", ruled({ maxItems: "2" }, list(ref("Nest")))),
);

function said(shape) {
  return describeRules(shape, types).map(({ label, pieces, values = [] }) => {
    const words = pieces.map((piece) => (piece.code === undefined ? piece : `\`${piece.code}\``));
    return `${label}: ${words.join("")}${values.map(({ code, text }) => `\`${code}\`${text ? ` (${text.source})` : ""}`).join(", ")}`;
  });
}

test.each([
  ...["Always", "25%", "2024-01-02", "1.2.3", 'say "hi"', "a\\d", "off"].map((value) => [JSON.stringify(value), value]),
  ...['""', '"true"', '"null"', '"80"', '"1.30"', '" a"', '"a\\nb"', '"[]"', "null", "9223372036854775807", "[1]"].map(
    (value) => [value, value],
  ),
])("the value %s is shown as %s", (given, want) => {
  expect(showLiteral(given)).toBe(want);
});

test.each([
  [{ format: "int32", nullable: true, readOnly: true }, []],
  [{ default: "false" }, ["Default: `false`"]],
  [{ enum: [{ value: '"a"', text: text("First.") }, { value: "0" }] }, ["Values: `a` (First.), `0`"]],
  [
    {
      enum: [
        { value: '"A"', protobufNumber: 0, deprecated: true },
        { value: "1", name: "Low", text: text("Cool.") },
      ],
    },
    ["Values: `A` (Number 0 (deprecated)), `1` (Low: Cool.)"],
  ],
  [
    { unions: [{ count: "exactly one", members: [{ field: "gas" }] }], immutable: true },
    ["Immutable: cannot be changed once the object is created", "Exactly one of: `gas`"],
  ],
  [{ enum: [{ value: '""' }] }, ['Only value: `""`']],
  [{ minimum: "0", maximum: "9223372036854775807" }, ["Range: 0 to 9223372036854775807"]],
  [{ exclusiveMinimum: "0", maximum: "1", multipleOf: "0.1" }, ["Range: more than 0, at most 1", "Multiple of: 0.1"]],
  [{ minimum: "1", exclusiveMaximum: "5" }, ["Range: at least 1, less than 5"]],
  [{ minLength: "1", patterns: ["^\\d+$"] }, ["Length: at least 1 character", "Pattern: `^\\d+$`"]],
  [{ minLength: "2", maxLength: "2" }, ["Length: exactly 2 characters"]],
  [{ minItems: "0", maxItems: "1", uniqueItems: true }, ["Size: 0 to 1 items", "Duplicates: not allowed"]],
  [{ maxProperties: "8", closed: true }, ["Size: at most 8 keys", "Other fields: not allowed"]],
  [{ examples: ['"a"', "1"] }, ["Examples: `a`, `1`"]],
  [{ listType: "atomic" }, ["List type: `atomic` (the list is replaced as a whole)"]],
  [
    { listType: "map", listKeys: ["port", "protocol"] },
    ["List type: `map` (items are merged by `port` and `protocol`)"],
  ],
  [{ mapType: "granular" }, ["Map type: `granular` (each key is merged on its own)"]],
  [
    { patchStrategy: "merge,retainKeys", patchMergeKey: "name" },
    ["Strategic patch: merges items by `name`, and can clear the fields it leaves out (retainKeys)"],
  ],
  [
    { unions: [{ discriminator: "type", members: [{ field: "gas", value: "Gas" }, { field: "wood" }] }] },
    ["At most one of: `gas` (for `Gas`), `wood`; decided by `type`"],
  ],
  [
    { validations: [{ rule: "self < 2", message: "Too hot." }, { rule: "self > 0" }] },
    ["Must satisfy: `self < 2` (Too hot.), `self > 0`"],
  ],
  [
    { preservesUnknown: true, embeddedResource: true },
    ["Unknown fields: kept as given", "Holds: a whole resource, with `apiVersion`, `kind` and `metadata`"],
  ],
  [{ other: { not: '{"const":1}' } }, ['Schema rule: `not: {"const":1}`']],
])("%j in words", (given, want) => {
  expect(said(ruled(given))).toEqual(want);
});

test.each([
  [
    "items",
    list(ruled({ format: "uuid", maxLength: "9" })),
    ["Each item: uuid", "Each item, length: at most 9 characters"],
  ],
  [
    "a map",
    { ...map(ruled({ minimum: "1" })), keyPattern: "^x" },
    ["Keys match: `^x`", "Each value, range: at least 1"],
  ],
  [
    "further keys",
    object({ a: string }, { others: [{ ...map(string), keyPattern: "^x" }] }),
    ["Other keys match: `^x`"],
  ],
  ["variants", choice({ 1: ruled({ enum: [{ value: '""' }] }), 2: ref("Pot") }), ['As string, only value: `""`']],
  [
    "a named enum",
    ruled({ default: "null", patterns: ["t$"] }, ref("Finish")),
    ["Default: `null`", "Values: `matt`, `null`", "Pattern: `t$`", "Pattern: `^m`"],
  ],
  ["a held type with fields", ref("Pot"), []],
  ["that type itself", types.get("Pot").shape, ["Other fields: not allowed"]],
  ["a list of itself", ref("Nest"), ["Size: at most 2 items", "Each item, size: at most 2 items"]],
])("the rules of %s", (_, given, want) => {
  expect(said(given)).toEqual(want);
});

test.each([
  [string, []],
  [
    ruled({ format: "int32", nullable: true, readOnly: true, writeOnly: true }),
    ["int32", "nullable", "read-only", "write-only"],
  ],
  [ref("Finish"), ["slug"]],
  [ref("Pot"), ["nullable"]],
])("the marks of %j", (given, want) => {
  expect(ruleBadges(given, types)).toEqual(want);
});

test("the rules of a large named union's variants stand on its page alone", () => {
  const variants = Array.from({ length: 5 }, (_, at) => ({ name: `${at}`, shape: ruled({ maxLength: "1" }) }));
  const union = { kind: "choice", mode: "one", variants };
  const linesFor = (shape) => describeRules(shape, catalog(type("Union", union))).length;
  expect([linesFor(union), linesFor(list(ref("Union")))]).toEqual([5, 0]);
});
