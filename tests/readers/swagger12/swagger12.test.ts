import { expect, test } from "vitest";
import { read } from "../reading.ts";

const declaration = `
swaggerVersion: 1.2
resourcePath: /sails
produces: [application/json]
apis:
  - path: /sails/{id}
    operations:
      - method: put
        nickname: trim
        notes: Pulls it in.
        deprecated: "true"
        type: array
        items: { $ref: Sail }
        authorizations: { crew: [{ scope: haul }] }
        parameters:
          - { paramType: path, name: id, type: integer, required: true, minimum: "1" }
          - { paramType: body, name: body, type: Jib, description: The new sail. }
        responseMessages: [{ code: 404, message: No such sail. }]
      - { method: POST, nickname: patch, type: void, parameters: [{ paramType: form, name: cloth, type: File }] }
models:
  Sail:
    required: [cut]
    subTypes: [Jib]
    discriminator: cut
    properties: { cut: { type: string }, area: { $ref: number, required: true } }
  Jib:
    properties: { spare: { type: Sail, description: In the locker. }, tags: { type: any } }
`;

test("models refer to each other by name, and inherit through subTypes", async () => {
  const api = await read(declaration);
  expect(api.rows("Jib")).toEqual(["cut!: string", "area!: number", "spare: Sail | In the locker.", "tags: any"]);
  expect(api.type("Sail").shape.choices[0].variants).toMatchObject([{ name: "Jib", values: ["Jib"] }]);
  expect(api.warnings).toEqual([]);
});

test("operations have their parameters, bodies and responses", async () => {
  const api = await read(declaration);
  expect(api.operations).toMatchObject([
    {
      id: "trim",
      tag: "sails",
      method: "PUT",
      marks: { deprecated: true },
      text: { source: "Pulls it in." },
      parameters: [{ name: "id", in: "path", required: true, shape: { rules: { minimum: "1" } } }],
      request: { text: { source: "The new sail." }, contents: [{ shape: { name: "Jib" } }] },
      responses: [
        { status: "200", contents: [{ shape: { item: { name: "Sail" } } }] },
        { status: "404", contents: [] },
      ],
      security: [[{ scheme: "crew", scopes: ["haul"] }]],
    },
    { id: "patch", responses: [] },
  ]);
  expect(api.rows("patchRequest")).toEqual(["cloth: file"]);
});

test("a model that is not there is refused", async () => {
  await expect(read(declaration.replace("$ref: Sail", "$ref: Sale"))).rejects.toThrow('Did you mean "Sail"?');
});

test("Kubernetes' models are kinds, with plain descriptions", async () => {
  const api = await read(`{ swaggerVersion: "1.2", resourcePath: /api/v1,
    models: { v1.Pod: { description: "*", properties: { kind: {}, apiVersion: {}, metadata: {} } } } }`);
  expect(api.types).toMatchObject([
    { title: "Pod", group: "core", resource: { kind: "Pod" }, text: { dialect: "plain" } },
  ]);
});
