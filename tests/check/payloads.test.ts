import { describe, expect, test } from "vitest";
import { annotate } from "../../src/check/documents/annotate.ts";
import { modelLoader } from "../../src/reference/model-loader.ts";
import { loadFiles } from "../load/workspace.ts";
import { brief, checkerOn, object, openApi, text } from "./site.ts";

const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const body = (schema) => ({ description: "A body.", content: { "application/json": { schema } } });
const tagged = (tag, properties) =>
  object({ kind: { ...text, enum: [tag] }, ...properties }, { required: ["kind", ...Object.keys(properties)] });

const SHOP = openApi(
  {
    Id: { ...text, readOnly: true },
    Order: object(
      { id: ref("Id"), pin: { ...text, writeOnly: true }, count: { type: "integer", default: 1 } },
      { required: ["id", "pin", "count"] },
    ),
    Problem: object({ title: text }, { required: ["title"] }),
    Cat: object({ kind: text, lives: { type: "integer" } }),
    Dog: object({ kind: text, bark: text }, { required: ["bark"] }),
    Pet: { oneOf: [ref("Cat"), ref("Dog")], discriminator: { propertyName: "kind" } },
    Payment: { oneOf: [tagged("card", { number: text, expiry: text }), tagged("cheque", { bank: text })] },
    Contact: object({ email: text, phone: text }, { oneOf: [{ required: ["email"] }, { required: ["phone"] }] }),
    Closed: object({ colour: text }, { additionalProperties: false }),
    Misc: object({
      price: { type: "number", multipleOf: 0.01 },
      day: { ...text, format: "date" },
      host: { ...text, oneOf: [{ format: "ipv4" }, { format: "ipv6" }] },
      dash: { ...text, pattern: "^a\\-\\x{00a1}\\s$" },
      password: { ...text, pattern: "^(?=.*\\d).{8,}$" },
      notAhead: { ...text, not: { pattern: "(?=x)" } },
      country: text,
      tags: { type: "array", items: { type: "integer" }, uniqueItems: true },
    }),
  },
  {
    "/orders": {
      post: {
        operationId: "createOrder",
        requestBody: body(ref("Order")),
        responses: { 201: body(ref("Order")), 404: body(ref("Problem")) },
      },
    },
  },
);

const check = checkerOn(SHOP);

test.each([
  ["createOrder:request", { pin: "1", count: 1 }, []],
  ["createOrder", { count: 1 }, ["error missing-field pin"]],
  ["POST /orders request", { id: "a", pin: "1", count: 1 }, ["warning bad-value id"]],
  ["createOrder:response", { count: 1 }, ["error missing-field id"]],
  ["createOrder:404", {}, ["error missing-field title"]],
  ["Order", {}, ["error missing-field count"]],
  ["Order", { count: null }, ["error wrong-type count"]],
  ["Order", { count: "1" }, ["error wrong-type count"]],
  ["Order", { count: 1, cuont: 1 }, ["warning unknown-field cuont"]],
  ["Order#count", 1.5, ["error wrong-type"]],
  ["Closed", { color: "red" }, ["error unknown-field color"]],
  ["Pet", { kind: "Dog", bark: "loud" }, []],
  ["Pet", { kind: "Dog" }, ["error missing-field bark"]],
  ["Payment", { kind: "card", number: 4, expiry: "1/30" }, ["error wrong-type number"]],
  ["Payment", { kind: "cheque", number: "4", expiry: "1/30" }, ["error missing-field bank"]],
  ["Payment", { kind: "cash" }, ["error bad-value kind"]],
  ["Contact", { email: "a", phone: "b" }, ["error rule"]],
  ["Misc", { price: 143.48, host: "::1", dash: "a-¡\u00a0" }, []],
  ["Misc", { price: 143.481 }, ["error bad-value price"]],
  ["Misc", { day: "Monday" }, ["warning bad-value day"]],
  ["Misc", { password: "short" }, ["warning not-checked password"]],
  ["Misc", { notAhead: "x" }, ["warning not-checked"]],
  ["Misc", "country: NO", []],
  ["Misc", { tags: [1, 2, 1] }, ["error bad-value tags[2]"]],
  ["Misc", { tags: [...Array(500).keys(), 7] }, ["error bad-value tags[500]"]],
])("%s: %j", async (type, document, findings) => {
  expect(brief(await check(document, { type }))).toEqual(findings);
});

test("a pattern that cannot be run refuses nothing under `not` either", async () => {
  expect(await check({ notAhead: "a" }, { type: "Misc" })).toMatchObject({ errors: 0 });
});

test.each([
  ["Contact", {}, "The document needs `email` or `phone`."],
  ["Payment", { kind: "cash" }, "`kind` must be `card` or `cheque`. Did you mean `card`?"],
  ["Closed", { color: "red" }, "`color` is not a known field. Did you mean `colour`?"],
])("the words for %s", async (type, document, message) => {
  expect((await check(document, { type })).findings).toMatchObject([{ message }]);
});

test("a type travels the way that is asked, and a finding links to its field", async () => {
  const { findings } = await check({ count: 1 }, { type: "Order", direction: "response" });
  expect(findings).toMatchObject([{ path: "id", link: "/shop/latest/Order/#id" }]);
});

test("a name that is only near a type's is refused, and so is a body that is not there", async () => {
  await expect(check({}, { type: "Paymnet" })).rejects.toThrow("Did you mean Payment?");
  await expect(check({}, { type: "createOrder:500" })).rejects.toThrow(
    "createOrder:request, createOrder:201, createOrder:404",
  );
});

test("of two APIs that have a type, the one that is named has the say, and a note tells which", async () => {
  const checkInTwo = checkerOn({
    "fieldbook.yaml": { apis: ["a", "b"].map((id) => ({ id, releases: [{ name: "1", sources: [`${id}.json`] }] })) },
    "a.json": openApi({ Order: object({ id: text }) }),
    "b.json": openApi({ Order: object({ id: { type: "integer" } }) }),
  });
  expect(await checkInTwo({ id: 1 }, { type: "Order" })).toMatchObject({
    errors: 1,
    notes: ["Several APIs have Order. That of a is used."],
  });
  expect(await checkInTwo({ id: 1 }, { type: "Order", release: "b/latest" })).toMatchObject({ errors: 0 });
});

test("a payload with no type is not checked", async () => {
  expect(await check({ count: 1 })).toMatchObject({ checked: 0, notChecked: 1, findings: [{ cause: "unknown-kind" }] });
});

describe("what would hang another validator", () => {
  const schema = (more) =>
    checkerOn({ $schema: "https://json-schema.org/draft/2020-12/schema", title: "Tested", ...more });
  const slow = `${"a".repeat(200)}!`;

  test("a pattern that backtracks, on values and on keys", async () => {
    const check = schema(
      object(
        { name: { ...text, pattern: "^(a+)+$" } },
        { patternProperties: { "^(a+)+$": text }, additionalProperties: false },
      ),
    );
    const report = await check({ name: slow, [slow]: 1, aa: 1 }, { type: "Tested" });
    expect(report.findings.map(({ cause }) => cause)).toEqual(["bad-value", "unknown-field", "wrong-type"]);
  });

  test("a union that holds itself, whose variants have tags", async () => {
    const variant = (_, at) => object({ kind: { const: `k${at}` }, next: { $ref: "#" }, count: { type: "integer" } });
    const check = schema({ oneOf: Array.from({ length: 30 }, variant) });
    const deep = Array.from({ length: 12 }).reduce((next) => ({ kind: "k7", next }), { kind: "k9", count: "two" });
    expect(brief(await check(deep, { type: "Tested", milliseconds: 60_000 }))).toEqual([
      `error wrong-type ${"next.".repeat(12)}count`,
    ]);
  });

  test("variants that double at each level", async () => {
    const variant = (name) => object({ next: { $ref: "#" }, [name]: text });
    const check = schema({ anyOf: [variant("a"), variant("b")] });
    const deep = Array.from({ length: 60 }).reduce((next) => ({ next }), {});
    expect(await check(deep, { type: "Tested", milliseconds: 50 })).toMatchObject({
      checked: 0,
      findings: [{ severity: "error" }],
    });
  });
});

test("a key on the check page has the description that its row has", async () => {
  const schemas = {
    Cart: object({ lines: { type: "array", items: ref("Line") } }),
    Line: { ...text, description: "One item." },
  };
  const { site } = await loadFiles({ "api.json": openApi(schemas) });
  const { keys } = await annotate(modelLoader(site), "lines: [a]", { type: "Cart" });
  expect(keys).toMatchObject([{ title: "Cart.lines", text: { source: "One item." } }]);
});
