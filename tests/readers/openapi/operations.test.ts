import { expect, test } from "vitest";
import { expand, read } from "../reading.ts";

const openapi = (text) => read(expand(`openapi: 3.2.0\n${text}`));
const body = (field) => `{ content: { application/json: { schema: { properties: { ${field}: {} } } } } }`;

test("inline schemas are types named after their operation or component", async () => {
  const api = await openapi(`
paths:
  /berths:
    post:
      operationId: moor
      requestBody: ${body("a")}
      responses:
        200: ${body("b")}
        202: { content: { application/json: { schema: { items: { $ref: @Berth } } } } }
        404: ${body("c")}
        410: { $ref: "#/components/responses/Gone" }
        default: ${body("d")}
        x-note: Not a status.
    put: { responses: { 200: ${body("b")} } }
components:
  schemas: { Berth: {} }
  responses: { Gone: ${body("e")} }
  requestBodies: { Unused: ${body("f")} }`);
  expect(api.operations[0].responses.map(({ contents }) => api.label(contents[0].shape))).toEqual([
    "moorResponse",
    "Berth[]",
    "moorResponse404",
    "GoneResponse",
    "moorResponseDefault",
  ]);
  expect(["moorRequest", "putBerthsResponse", "UnusedRequest"].flatMap(api.rows)).toEqual([
    "a: any",
    "b: any",
    "f: any",
  ]);
});

test("media types with one schema are one content, and their examples go to its type", async () => {
  const api = await openapi(`
paths:
  /a:
    query:
      responses:
        200:
          headers: { Age: { description: Seconds., schema: { type: integer } } }
          content:
            application/json: { schema: { $ref: @T }, examples: { one: { $ref: "#/components/examples/One" } } }
            application/xml: { schema: { $ref: @T }, example: <t/> }
            application/jsonl: { itemSchema: { $ref: @T } }
            image/png:
components: { schemas: { T: {} }, examples: { One: { summary: The first, value: { $ref: data } } } }`);
  const [{ contents, headers }] = api.operations[0].responses;
  expect(contents.map(({ mediaTypes, shape }) => [`${mediaTypes}`, shape && api.label(shape)])).toEqual([
    ["application/json,application/xml", "T"],
    ["application/jsonl", "T[]"],
    ["image/png", undefined],
  ]);
  expect(headers).toMatchObject([{ name: "Age", text: { source: "Seconds." }, shape: { type: "integer" } }]);
  expect(api.type("T").examples).toEqual([{ title: "The first", value: '{"$ref":"data"}' }]);
});

test("parameters are inherited, replaced, shared and described", async () => {
  const api = await openapi(`
paths:
  /a/{id}:
    parameters: [{ name: id, in: path }, { $ref: "#/components/parameters/Page" }]
    get: {}
    put: {}
    post:
      parameters:
        - { $ref: "#/components/parameters/Page", description: Ignored here. }
        - { name: id, in: query, deprecated: true, example: 3, content: { application/json: { schema: { type: integer } } } }
components:
  parameters: { Page: { name: page, in: query, description: Which page., schema: { description: From 1. } } }`);
  const [get, put, post] = api.operations.map(({ parameters }) => parameters);
  expect(get).toMatchObject([{ name: "id", required: true }, { text: { source: "Which page.\n\nFrom 1." } }]);
  expect(put[1]).toBe(get[1]);
  expect(post).toMatchObject([
    { in: "path" },
    { text: { source: "Ignored here.\n\nFrom 1." } },
    { in: "query", marks: { deprecated: true }, shape: { type: "integer", rules: { examples: ["3"] } } },
  ]);
});

test("in Swagger 2.0, body and form parameters are the request", async () => {
  const api = await read(`
swagger: 2.0
consumes: [application/json]
paths:
  /a:
    put: { parameters: [{ in: body, name: b, required: true, schema: { properties: { a: {} } } }] }
    post:
      consumes: [multipart/form-data]
      parameters:
        - { in: formData, name: chart, type: file, required: true, description: A scan. }
        - { in: query, name: ids, type: array, items: { type: integer }, collectionFormat: pipes }`);
  expect(api.operations).toMatchObject([
    {
      parameters: [],
      request: { required: true, contents: [{ mediaTypes: ["application/json"], shape: { name: "putARequest" } }] },
    },
    {
      parameters: [{ shape: { kind: "list", rules: { other: { collectionFormat: '"pipes"' } } } }],
      request: { contents: [{ mediaTypes: ["multipart/form-data"] }] },
    },
  ]);
  expect(api.rows("postARequest")).toEqual(["chart!: file | A scan."]);
});

test("every operation is found, and has an id of its own", async () => {
  const api = await openapi(`
security: [{ key: [] }]
paths:
  x-internal: { get: {} }
  /a/{id}:
    get: { tags: [Tides, Other], callbacks: { done: { $ref: "#/components/callbacks/Done" } } }
    put: { operationId: same, security: [] }
    additionalOperations: { LINK: { operationId: same } }
  /b: { $ref: "#/components/pathItems/B" }
webhooks: { ebb: { post: {} } }
components:
  pathItems: { B: { head: {} } }
  callbacks: { Done: { "{$url}": { post: { callbacks: { again: { $ref: "#/components/callbacks/Done" } } } } } }`);
  expect(api.operations.map(({ id, tag, method, outgoing }) => [id, tag, method, outgoing].join(" ").trim())).toEqual([
    "getAById Tides GET",
    "same default PUT",
    "same-2 default LINK",
    "headB default HEAD",
    "postEbb webhooks POST true",
    "postByUrl Tides POST true",
  ]);
  expect(api.operations.slice(0, 2).map(({ security }) => security)).toEqual([[[{ scheme: "key", scopes: [] }]], [[]]]);
  expect(api.warnings).toEqual([expect.stringContaining('the operationId "same" is taken')]);
});

test("many untagged operations take tags from their paths, and types from their users", async () => {
  const get = (name) => ({
    get: {
      responses: {
        200: { schema: { $ref: `#/definitions/${name}` } },
        500: { schema: { $ref: "#/definitions/Error" } },
      },
    },
  });
  const paths = Object.fromEntries(
    Array.from({ length: 11 }, (_, at) => [
      [`/v1/{port}/sea/ships/${at}`, get("Ship")],
      [`/v1/{port}/sea/tugs.json/${at}`, get("Tug")],
    ]).flat(),
  );
  const definitions = { Ship: { properties: { hull: { $ref: "#/definitions/Hull" } } }, Tug: {}, Hull: {}, Error: {} };
  const api = await read({ swagger: "2.0", paths, definitions });
  expect([...new Set(api.operations.map(({ tag }) => tag))]).toEqual(["ships", "tugs"]);
  expect(api.types.map(({ group }) => group)).toEqual(["ships", "tugs", "ships", undefined]);
});
