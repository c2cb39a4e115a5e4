import { expect, test } from "vitest";
import { crd, loadFiles, object, openApi, refusal, text } from "../load/workspace.ts";

const KILN = "com.example.v1.Kiln";
const kiln = crd("Kiln", { heat: { type: "integer" } });
const sample = { apiVersion: "example.com/v1", kind: "Kiln", metadata: { name: "small" }, heat: 900 };

test.each([
  ["a List", { apiVersion: "v1", kind: "List", items: [sample, kiln] }],
  ["a typed list", { ...kiln, kind: "CustomResourceDefinitionList", items: [{ spec: kiln.spec }] }],
  ["YAML among other objects", `apiVersion: v1\nkind: Namespace\n---\n${JSON.stringify(kiln)}`],
])("finds a CRD in %s, whatever the file is called", async (_, given) => {
  expect((await loadFiles({ "crds.txt": given })).names).toEqual([KILN]);
});

test("passes over a folder's other files, with a notice", async () => {
  const others = {
    "in/README.md": "openapi: [",
    "in/logo.png": Buffer.from([255, 0]),
    "in/empty.yaml": "",
    "in/main.go": "package main\nfunc main() {}",
    "in/options.proto": 'syntax = "proto3";',
    "in/values.yaml": "a: 1",
  };
  const { names, lines, warnings } = await loadFiles({ "in/kiln": kiln, ...others }, { sources: ["in"] });
  expect([names, warnings]).toEqual([[KILN], []]);
  for (const name of Object.keys(others)) expect(lines.join("\n")).toMatch(new RegExp(`Passed over .*${name}`));
});

test.each([[["in"]], [["in/a.json", "in/api.json", "in/b.json"]]])(
  "pieces of a document in %j are read with it",
  async (sources) => {
    const files = {
      "in/a.json": object({ code: { $ref: "b.json#/Code" } }),
      "in/api.json": openApi({ Coupon: { $ref: "a.json" } }),
      "in/b.json": { Code: text("Printed on it.") },
    };
    const { names, at, lines } = await loadFiles(files, { sources });
    expect(at("Coupon#code")).toBeDefined();
    expect(names).not.toContain("a");
    expect(lines.join()).not.toMatch(/Passed over|warning/);
  },
);

test.each([[["in"]], [["in/a.yaml", "in/kiln.json"]]])(
  "a manifest in %j is an example of its kind",
  async (sources) => {
    const { at } = await loadFiles({ "in/a.yaml": sample, "in/kiln.json": kiln }, { sources });
    expect(at(KILN).examples).toEqual([{ title: "small", value: JSON.stringify(sample) }]);
  },
);

test("a Secret is never published as an example", async () => {
  const Secret = object({}, { "x-kubernetes-group-version-kind": [{ group: "", version: "v1", kind: "Secret" }] });
  const files = { "in/api.json": openApi({ Secret }), "in/secret.yaml": "apiVersion: v1\nkind: Secret" };
  const { at } = await loadFiles(files, { sources: ["in"] });
  expect([at("Secret").resource.kind, at("Secret").examples]).toEqual(["Secret", undefined]);
});

test.each([
  [{ "a.yaml": "" }, undefined, "a.yaml: the file is empty"],
  [{ "a.yaml": "flour: 2" }, undefined, "a.yaml: this is no schema document"],
  [{ "a.go": "" }, undefined, "a.go: the file is empty"],
  [{ "a.go": "package main\nfunc main() {}" }, undefined, "a.go: this is no schema document, since it gives no types"],
  [{ "a.proto": 'syntax = "proto3";', "kiln.json": kiln }, undefined, "a.proto: this is no schema document, since"],
  [{ "a.yaml": sample }, undefined, "a manifest of example.com/v1 Kiln"],
  [{ "in/a.json": "{", "in/kiln.json": kiln }, ["in"], "a.json:1:"],
  [{ "in/README.md": "Kilns" }, ["in"], "in: the folder holds no schema document"],
])("refuses %j", async (files, sources, want) => {
  expect(await refusal(loadFiles(files, { sources }))).toContain(want);
});

test.each([
  ["https://a.test/schemas/order", "https://a.test/schemas/address", "/schemas/address"],
  ["https://a.test/order", "https://b.test/address#", "https://b.test/address"],
  ["urn:example:order", "urn:example:address", "urn:example:address"],
])("%s reaches a later source by its $id, %s", async (first, second, $ref) => {
  const $schema = "https://json-schema.org/draft/2020-12/schema";
  const files = {
    "in/1.json": object({ to: { $ref } }, { $schema, $id: first, title: "Order" }),
    "in/2.json": object({ town: text("In capitals.") }, { $schema, $id: second, title: "Address" }),
  };
  const { names, at, warnings } = await loadFiles(files, { sources: ["in"] });
  expect([names, at("Order#to.town").text.source, warnings]).toEqual([["Address", "Order"], "In capitals.", []]);
});
