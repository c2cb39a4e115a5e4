import { join } from "node:path";
import { expect, test } from "vitest";
import { crd, folderOf, load, loadFiles, object, openApi, ref, text } from "./workspace.ts";

const returning = (name) => ({
  paths: {
    "/a": {
      get: { operationId: "read", responses: { 200: { content: { "application/json": { schema: ref(name) } } } } },
    },
  },
});

test("equal schemas are one type, in any order and through cycles", async () => {
  const [a, b] = [text("A."), ref("Tree")];
  const { names, release, warnings } = await loadFiles({
    "1.json": openApi({ Tree: object({ node: ref("Node") }), Node: object({ a, b }) }, returning("Tree")),
    "2.json": openApi({ Node: object({ b, a }), Tree: object({ node: ref("Node") }) }, returning("Tree")),
  });
  expect([names, release.operations.length, warnings]).toEqual([["Node", "Tree"], 1, []]);
});

test("different schemas are all kept, and references reach their own file's at any depth", async () => {
  const file = (description) =>
    openApi(
      { Top: object({ mid: ref("Mid") }), Mid: object({ leaf: ref("Leaf") }), Leaf: object({ a: text(description) }) },
      returning("Top"),
    );
  const { names, at, release, warnings } = await loadFiles({
    "1.json": file("One."),
    "2.json": file("Two."),
    "3.json": file("Two."),
  });
  expect(names).toEqual(["Leaf", "Leaf-2", "Mid", "Mid-2", "Top", "Top-2"]);
  expect([at("Top#mid.leaf.a").text.source, at("Top-2#mid.leaf.a").text.source]).toEqual(["One.", "Two."]);
  expect(release.operations.map(({ id, responses }) => `${id} ${responses[0].contents[0].shape.name}`)).toEqual([
    "read Top",
    "read-2 Top-2",
  ]);
  expect(warnings).toHaveLength(4);
  expect(warnings[0]).toMatch(/2\.json: the type Top differs from that in .*1\.json, so it is kept as Top-2/);
});

test("a suffix takes no name that is in use", async () => {
  const { names } = await loadFiles({
    "1.json": openApi({ A: text("1") }),
    "2.json": openApi({ A: text("2"), "A-2": text("3") }),
  });
  expect(names).toEqual(["A", "A-2", "A-3"]);
});

test("the documents' descriptions and servers add up", async () => {
  const file = (title, url) =>
    openApi({ A: text("A.") }, { info: { title, description: `${title}.` }, servers: [{ url }] });
  const { api, release } = await loadFiles({
    "1.json": file("One", "/1"),
    "2.json": file("Two", "/2"),
    "3.json": file("One", "/1"),
  });
  expect([api.title, release.info.text.source, release.info.servers]).toEqual([
    "One",
    "One.\n\nTwo.",
    [{ url: "/1" }, { url: "/2" }],
  ]);
});

test("equal types and operations of two releases are one object, also where they need a slug", async () => {
  const file = (description) => openApi({ "A<B>": text("Deprecated: gone."), C: text(description) }, returning("C"));
  const releases = ["1", "2"].map((name) => ({ name, sources: [`${name}.json`] }));
  const [one, two] = (await loadFiles({ "1.json": file("One."), "2.json": file("Two.") }, { releases })).api.releases;
  expect(one.types[0]).toMatchObject({ slug: expect.stringMatching(/^A-B-/), marks: { deprecated: true } });
  expect(one.types[0]).toBe(two.types[0]);
  expect(one.operations[0]).toBe(two.operations[0]);
  expect(two.types[1].text.source).toBe("Two.");
});

test("sources alone are named after their document", async () => {
  const folder = folderOf({
    "a.yaml": "openapi: 3.1.0\ninfo: { title: Pet Shop, version: 1.10 }\ncomponents: { schemas: { A: {} } }",
  });
  const { site, api, release } = await load({ sources: [join(folder, "a.yaml")] });
  expect([site.title, api.id, api.title, release.name]).toEqual(["Pet Shop reference", "pet-shop", "Pet Shop", "1.10"]);
});

test("metadata leads to ObjectMeta, and keeps a CRD's own limits", async () => {
  const name = "io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta";
  const template = object(
    { metadata: object({ name: { type: "string", maxLength: 9 } }) },
    { "x-kubernetes-embedded-resource": true },
  );
  const { at } = await loadFiles({
    "kiln.json": crd("Kiln", {
      metadata: { type: "object" },
      template,
      spec: object({ metadata: { type: "object" } }),
    }),
    "core.json": openApi({ [name]: object({ name: text("Its name."), uid: text("Its id.") }) }),
  });
  expect(at("com.example.v1.Kiln#metadata").shape).toMatchObject({ kind: "ref", name });
  expect(at("com.example.v1.Kiln#template.metadata.name").shape.rules.maxLength).toBe("9");
  expect(at("com.example.v1.Kiln#template.metadata.uid")).toBeDefined();
  expect(at("com.example.v1.Kiln#spec.metadata.uid")).toBeUndefined();
});

test("short names come from the CRD, discovery, the config and the table", async () => {
  const kind = (group, kind) => object({}, { "x-kubernetes-group-version-kind": [{ group, version: "v1", kind }] });
  const resources = [
    { name: "ovens", kind: "Oven", namespaced: false, shortNames: ["ov"] },
    { name: "ovens/status", kind: "Oven", namespaced: false },
  ];
  const files = {
    "kiln.json": crd("Kiln", {}, { names: { shortNames: ["kn"] } }),
    "api.json": openApi({
      A: kind("apps", "Deployment"),
      B: kind("example.com", "Deployment"),
      C: kind("example.com", "Oven"),
    }),
    "list.json": { kind: "APIResourceList", groupVersion: "example.com/v1", resources },
  };
  const { release, warnings } = await loadFiles(files, { shortNames: { Kiln: ["k"], Ovne: ["o"] } });
  expect(release.types.map(({ resource }) => resource.shortNames)).toEqual([
    ["deploy"],
    undefined,
    ["ov"],
    ["kn", "k"],
  ]);
  expect(warnings).toEqual([
    expect.stringContaining('shortNames: no release of shop has "Ovne". Did you mean "Oven"?'),
  ]);
});

test("a schema that a reference brings in from another file is merged with its namesakes too", async () => {
  const fault = (description) => ({
    Fault: object({ code: ref("Code"), cause: ref("Fault") }, { title: "Fault" }),
    Code: text(description),
  });
  const from = (file) => ({ $ref: `${file}#/components/schemas/Fault` });
  const files = {
    "api.json": openApi({ ...fault("One."), Top: object({ same: from("same.json"), other: from("other.json") }) }),
    "same.json": openApi(fault("One.")),
    "other.json": openApi(fault("Two.")),
  };
  const { names, at, warnings } = await loadFiles(files, { sources: ["api.json"] });
  expect(names).toEqual(["Code", "Code-2", "Fault", "Fault-2", "Top"]);
  expect([at("Top#same").shape.name, at("Top#other").shape.name]).toEqual(["Fault", "Fault-2"]);
  expect([at("Fault-2").title, at("Top#other.cause.code").shape.name]).toEqual(["Fault-2", "Code-2"]);
  expect(warnings).toHaveLength(2);
  expect(warnings[0]).toMatch(/other\.json: the type Fault differs from that in .*api\.json, so it is kept as Fault-2/);
});

test("a suffix is no part of the discriminator's value", async () => {
  const Pet = { oneOf: [{ $ref: "pets.json#/Cat" }, ref("Dog")], discriminator: { propertyName: "kind" } };
  const files = { "api.json": openApi({ Pet, Cat: text("A boat."), Dog: {} }), "pets.json": { Cat: object({}) } };
  const { at } = await loadFiles(files, { sources: ["api.json"] });
  expect(at("Pet").shape.variants[0]).toMatchObject({ shape: { name: "Cat-2" }, values: ["Cat"] });
});
