import { expect, test } from "vitest";
import { read } from "../reading.ts";

test.each([
  "",
  "[1]",
  "{ apiVersion: v1, kind: ConfigMap, data: {} }",
  "{ name: chart, type: application }",
  "{ $schema: 'https://json.schemastore.org/tsconfig', compilerOptions: {} }",
  "{ type: Feature, properties: { name: { description: A place. } } }",
  "{ properties: { colour: red } }",
  "{ openapi: ./api.yaml }",
])("%j is no schema document", async (given) => {
  expect(await read(given)).toBeUndefined();
});

test.each([
  ["{ title: Rope, type: object, properties: { a: {} } }", ["Rope"]],
  ["{ properties: { a: { type: string } } }", ["values"]],
  [
    "{ $schema: 'http://json-schema.org/draft-07/schema#', definitions: { A: { $defs: { B: {}, C: {} } }, C: {} } }",
    ["values", "A", "C", "B", "A.C"],
  ],
  ["{ title: Rope, $ref: '#/definitions/Rope', definitions: { Rope: { type: string } } }", ["Rope"]],
])("%s has the types %j", async (given, want) => {
  expect((await read(given, { name: "values.schema.yaml" })).names).toEqual(want);
});

test.each([
  ["the root", "{ $ref: '#' }", "", "T"],
  ["an anchor", "{ $ref: '#tip' }", "U: { $anchor: tip }", "U"],
  ["an old anchor", "{ $ref: '#tip' }", "U: { $id: '#tip' }", "U"],
  ["a dynamic anchor", "{ $dynamicRef: '#tip' }", "U: { $dynamicAnchor: tip }", "U"],
  ["an $id", "{ $ref: 'https://a.test/schemas/u' }", "U: { $id: u }", "U"],
  ["a URN", "{ $ref: 'urn:example:u' }", "U: { $id: 'urn:example:u' }", "U"],
  ["a pointer under an $id", "{ $ref: 'u#/$defs/V' }", "U: { $id: u, $defs: { V: {} } }", "V"],
  ["a pointer from a schema with an $id", "{ $id: inner, $ref: '#/$defs/U' }", "U: {}", "U"],
  ["a file beside it", "{ $ref: cleat.json }", "", "Horn cleat"],
  ["a file published beside it", "{ $ref: 'https://a.test/schemas/cleat.json' }", "", "Horn cleat"],
])("a reference reaches %s", async (_, given, definitions, want) => {
  const files = { "cleat.json": { title: "Horn cleat", type: "object" } };
  const api = await read(
    `{ $id: 'https://a.test/schemas/t', title: T, type: object, properties: { a: ${given} }, $defs: { ${definitions} } }`,
    { files },
  );
  expect(api.rows("T")).toEqual([`a: ${want}`]);
});

test.each([
  ["03", "a!: any"],
  ["07", "a: any"],
])("in draft %s, required: true gives %s", async (draft, want) => {
  const api = await read(
    `{ $schema: "http://json-schema.org/draft-${draft}/schema#", title: T, properties: { a: { required: true } } }`,
  );
  expect(api.rows("T")).toEqual([want]);
});
