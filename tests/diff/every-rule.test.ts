import { expect, test } from "vitest";
import { z } from "zod";
import { contentSchema } from "../../scripts/readers/content-schema.ts";
import { LIMITS } from "../../src/model/types.ts";
import { list, object, release, scalar, string, told, type } from "./make.ts";

const ON_TEXT = {
  ...Object.fromEntries(["minLength", "maxLength"].map((limit) => [limit, "3"])),
  format: "uuid",
  default: '"a"',
  enum: [{ value: '"a"' }],
  patterns: ["^a"],
  nullable: true,
  untyped: true,
  immutable: true,
  readOnly: true,
  writeOnly: true,
  validations: [{ rule: "self != 'a'" }],
  also: [string({ patterns: ["^a"] })],
  not: [string({ patterns: ["^a"] })],
  judgedAs: string({ patterns: ["^a"] }),
  other: { xml: "{}" },
};
const ON_NUMBER = Object.fromEntries(LIMITS.filter((one) => /imum|multiple/.test(one)).map((one) => [one, "3"]));
const ON_LIST = {
  minItems: "3",
  maxItems: "3",
  uniqueItems: true,
  listType: "set",
  listKeys: ["name"],
  patchStrategy: "merge",
  patchMergeKey: "name",
  contains: [{ shape: string() }],
  unevaluatedItems: { kind: "never" },
};
const ON_OBJECT = {
  minProperties: "1",
  maxProperties: "3",
  required: ["rig"],
  closed: true,
  mapType: "atomic",
  unions: [{ members: [{ field: "mast" }, { field: "oar" }] }],
  preservesUnknown: true,
  embeddedResource: true,
  propertyNames: string({ patterns: ["^a"] }),
  unevaluatedProperties: { kind: "never" },
};
/** They say nothing of what is valid or how it is used. */
const NOT_COMPARED = ["examples", "helm"];

const cases = [
  [string(), ON_TEXT],
  [scalar("number"), ON_NUMBER],
  [list(string()), ON_LIST],
  [object({ mast: string(), oar: string() }), ON_OBJECT],
].flatMap(([shape, rules]) => Object.entries(rules).map(([name, value]) => [name, shape, value]));

test.each(cases)("a new %s is a change", (name, shape, value) => {
  const [before, after] = [shape, { ...shape, rules: { [name]: value } }].map((hull, at) =>
    release(`${at}`, [type("Boat", { hull })]),
  );
  expect(told(before, after)).not.toEqual([]);
});

test("those are all the rules that the model has", () => {
  const { Rules } = z.toJSONSchema(contentSchema, { io: "input", unrepresentable: "any" }).$defs;
  expect([...cases.map(([name]) => name), ...NOT_COMPARED].sort()).toEqual(Object.keys(Rules.properties).sort());
});
