import { expect, test } from "vitest";
import { InputError } from "../../../scripts/errors.ts";
import { read, readSchemas } from "../reading.ts";

test.each([
  ["a/b", "a~1b"],
  ["a~1b", "a~01b"],
  ["a b", "a%20b"],
  ["100%", "100%"],
  ["a%20b", "a%20b"],
  ["Box«Nail»", "Box%C2%ABNail%C2%BB"],
])("the type %s is reached as %s", async (name, written) => {
  const api = await readSchemas({
    T: { properties: { a: { $ref: `#/components/schemas/${written}` } } },
    [name]: null,
  });
  expect(api.rows("T")).toEqual([`a: ${name}`]);
});

test("a place with no name is shown where it is used", async () => {
  const api = await readSchemas(`
    T: { properties: { a: { $ref: @U/allOf/0/properties/x }, b: { $ref: @U/allOf/0/properties/x, description: Mine. } } }
    U: { allOf: [{ properties: { x: { description: Theirs., properties: { y: {} } } } }] }`);
  expect(api.rows("T")).toEqual(["a: object | Theirs.", "a.y: any", "b: object | Mine.", "b.y: any"]);
  expect(api.names).toEqual(["T", "U"]);
});

test("a place with no name that holds itself becomes a type", async () => {
  const api = await readSchemas(
    "T: { properties: { twig: { properties: { twigs: { items: { $ref: @T/properties/twig } } } } } }",
  );
  expect(api.rows("TTwig")).toEqual(["twigs: TTwig[]"]);
});

test("references resolve against their own file, and a component names what it points to", async () => {
  const files = {
    "parts/Big Hull.YML":
      "{ description: Floats., properties: { mast: { $ref: 'rig/all.yaml#/Mast' }, keel: { $ref: ../keel.json } } }",
    "parts/rig/all.yaml":
      "{ Mast: { properties: { top: { $ref: '#/default' } } }, default: { properties: { on: { $ref: '../Big Hull.YML' } } } }",
    "keel.json": { properties: { fleet: { $ref: "api.yaml#/components/schemas/Fleet" } } },
  };
  const api = await readSchemas(
    "{ Fleet: { items: { $ref: parts/Big%20Hull.YML } }, Hull: { $ref: ./parts/Big Hull.YML } }",
    { files },
  );
  expect(api.names).toEqual(["Fleet", "Hull", "Mast", "keel", "default"]);
  expect(api.type("Hull").text.source).toBe("Floats.");
  expect(["Hull", "default", "keel"].flatMap(api.rows)).toEqual([
    "mast: Mast",
    "keel: keel",
    "on: Hull",
    "fleet: Fleet",
  ]);
  expect(api.opened.toSorted()).toEqual(Object.keys(files).toSorted());
});

test("files of one name give two types", async () => {
  const files = { "a/Id.yaml": "type: string", "b/Id.yaml": "type: integer" };
  const api = await readSchemas("T: { properties: { a: { $ref: a/Id.yaml }, b: { $ref: b/Id.yaml } } }", { files });
  expect(["a", "b"].map((name) => api.field("T", name).shape.name)).toEqual(["Id", "Id-2"]);
});

test("the maps of paths and schemas, and descriptions, may be files", async () => {
  const files = {
    "paths.yaml": "/a: { $ref: a.yaml }",
    "a.yaml": "get: {}",
    "all.yaml": "T: {}",
    "intro.md": "# Hello: {{ you",
  };
  const api = await read(
    "{ swagger: 2.0, info: { description: { $ref: intro.md } }, paths: { $ref: paths.yaml }, definitions: { $ref: all.yaml } }",
    { files },
  );
  expect([api.names, api.operations[0].id, api.info.text.source]).toEqual([["T"], "getA", "# Hello: {{ you"]);
});

test("a reference in data opens no file", async () => {
  const files = { "u.yaml": "{ default: { $ref: secret.yaml }, x-source: { $ref: 'https://a.test/' } }" };
  const api = await readSchemas("T: { example: { $ref: other.yaml }, properties: { example: { $ref: u.yaml } } }", {
    files,
  });
  expect(api.opened).toEqual(["u.yaml"]);
});

test.each([
  [
    "{ T: { items: { $ref: @Anchr } }, Anchor: {} }",
    'api.yaml at #/components/schemas/T/items: the reference "#/components/schemas/Anchr" leads nowhere: api.yaml has no "Anchr" under #/components/schemas. Did you mean "Anchor"?',
  ],
  ["T: { not: { $ref: @Gone } }", 'has no "Gone"'],
  ["T: { properties: { a: {} }, if: { properties: { a: { $ref: @Gone } } }, then: {} }", 'has no "Gone"'],
  ["T: { properties: { a: { $ref: 404 } } }", "the reference 404 is no text"],
  ["{ T: { minItems: 1, $ref: [@U] }, U: {} }", 'the reference ["#/components/schemas/U"] is no text'],
  ["[{ T: {} }]", "api.yaml at #/components/schemas: schemas must map each name to its schema"],
  ["T: { items: { $ref: @constructor } }", 'has no "constructor"'],
  ["T: { $ref: '#tip' }", 'no schema has the anchor "tip"'],
  [
    "T: { $ref: 'gone.yaml#/U' }",
    'api.yaml at #/components/schemas/T: the reference "gone.yaml#/U" leads nowhere: there is no such file.',
  ],
  ["T:\n  $ref: #/components/schemas/U", "put it in quotes"],
  ["{ T: { $ref: '#/definitions/U' }, U: {} }", 'A schema of that name is at "#/components/schemas/U".'],
  ["{ T: { $ref: U }, U: {} }", 'A schema of that name is at "#/components/schemas/U".'],
  ["T: { $ref: empty.yaml }", "empty.yaml is empty"],
  ["T: { $ref: broken.json }", "broken.json:1"],
  ["T: { $ref: 'inner.yaml#/U' }", 'inner.yaml at #/U/items: the reference "#/V" leads nowhere'],
  ["{ T: { $ref: @U }, U: { $ref: @T, description: Round. } }", "only leads back to itself"],
  ["T: { $ref: @T }", "only leads back to itself"],
  ["T: { $ref: loop.yaml }", "only leads back to itself"],
  ["T: { properties: [{ a: {} }] }", "properties must map each name to its schema"],
])("%s is refused", async (given, want) => {
  const files = {
    "empty.yaml": "",
    "broken.json": "{",
    "inner.yaml": "U: { items: { $ref: '#/V' } }",
    "loop.yaml": "$ref: api.yaml#/components/schemas/T",
  };
  const error = await readSchemas(given, { files }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(want);
});

test("a response's link that leads nowhere is refused", async () => {
  const get = "{ responses: { 200: { links: { next: { $ref: '#/components/links/Gone' } } } } }";
  await expect(read(`{ openapi: 3.0.0, paths: { /a: { get: ${get} } } }`)).rejects.toThrow(
    'the reference "#/components/links/Gone" leads nowhere',
  );
});
