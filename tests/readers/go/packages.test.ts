import { expect, test } from "vitest";
import { InputError } from "../../../scripts/errors.ts";
import { isCode } from "../../../scripts/readers/code.ts";
import { go, plain, readFiles, ref, sourceOf } from "../code-sources.ts";

const LOOM = '// Weaves.\ntype Loom struct {\n// In cm.\n// +optional\nWidth int ~json:"width"~ // Or so.\n}';

test.each([
  ["types.go", "", true],
  ["API.PROTO", "", true],
  ["download", "// Licence\npackage v1\n", true],
  ["api.txt", 'syntax = "proto3";', true],
  ["README.md", "package v1\n", false],
  ["spec", "openapi: 3.1.0\n", false],
])("isCode: %s", (name, text, want) => {
  expect(isCode(sourceOf(name, text))).toBe(want);
});

test("go.mod gives the names, and imports lead between packages", async () => {
  const { names, field } = await readFiles(
    {
      "api/v1/types.go": go('import parts "example.com/my-mill/kit"\ntype Loom struct { R parts.Reed ~json:"r"~ }'),
      "kit/kit.go": go("type Reed struct { Dents int }\ntype Unused struct{}", "kit"),
    },
    { nearby: { "go.mod": "// The mill.\r\nmodule example.com/my-mill\r\n" } },
  );
  expect(names).toEqual(["com.example.my-mill.api.v1.Loom", "com.example.my-mill.kit.Reed"]);
  expect(field(names[0], "r").shape).toEqual(ref(names[1]));
});

test("tests, generated code and a controller's own types add nothing", async () => {
  const other = go('type Other struct { A int ~json:"a"~ }');
  const { names } = await readFiles({
    "types.go": go(LOOM),
    "types_test.go": other,
    "generated.pb.go": other,
    "controller.go": go(
      "const debug = true\ntype Reconciler struct { Client any }\nfunc f() error {\nif x := (T{}); x.ok {\nreturn nil\n}\nreturn nil\n}",
    ),
  });
  expect(names).toEqual(["Loom"]);
});

test("different types of one bare name are both kept, whatever the order", async () => {
  const holder = '\ntype Shed struct { L Loom ~json:"l"~ }\ntype Same string';
  const files = [
    ["v2/types.go", go(LOOM.replace("cm", "mm") + holder, "v2")],
    ["v1/types.go", go(LOOM + holder)],
  ];
  const { names, field, warnings, types } = await readFiles(Object.fromEntries(files));
  expect(names).toEqual(["Loom", "Loom_v2", "Same", "Shed", "Shed_v2"]);
  expect(field("Shed_v2", "l").shape).toEqual(ref("Loom_v2"));
  expect(warnings[0]).toContain("v2/types.go: another source has a different type named Loom");
  expect((await readFiles(Object.fromEntries(files.toReversed()))).types).toEqual(types);
});

test.each([
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["CR", (text) => text.replaceAll("\n", "\r")],
  ["no last line break", (text) => text.trimEnd()],
  ["trailing spaces", (text) => text.replaceAll("\n", " \t\n")],
])("%s changes nothing", async (_, change) => {
  const text = go(`const (\nA = true\nB = 2\n)\n${LOOM}`);
  const { types } = await readFiles({ "types.go": change(text) });
  expect(types).toEqual((await readFiles({ "types.go": text })).types);
  expect(types[0].shape.fields[0].text).toEqual(plain("In cm.\n\nOr so."));
});

test.each([
  ["type A struct {\nX int", 'types.go:3: "{" is never closed', "type A struct {"],
  ["type A struct {\nX [int\n}", 'types.go:5: "}" stands where "]" is due', "}"],
  ['type A struct {\nX int ~json:"x"\n}', "types.go:4: this string never ends", "X int"],
  ["/* type A struct {}", "types.go:3: this comment never ends", "/* type"],
  ["type A struct {\nX int = 3\n}", "types.go:4: this is not valid Go", "X int = 3"],
  ["tpye A struct {}", "types.go:3: this is not valid Go", "tpye A"],
  ["<<<<<<< HEAD\ntype A int", "types.go:3: it holds a merge conflict", "HEAD"],
  [`type A ${"struct { A ".repeat(300)}int${"}".repeat(300)}`, "more than 256 levels", "struct"],
  [`type A ${"[]".repeat(5000)}int`, "types.go:3: ", "[][]"],
])("refuses %#", async (body, message, quoted) => {
  const error = await readFiles({ "types.go": go(body) }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(message);
  expect(error.message.split("\n")[1]).toContain(quoted);
});

test("a description map gives types, fields and their text", async () => {
  const { types } = await readFiles({
    "doc_generated.go": go(String.raw`var map_Loom = map[string]string{
      "": "Weaves \"cloth\".\n\nCaf\u00e9 \xc3\xa9",
      "width": "In " + ~cm\n~,
    }
    func (Loom) SwaggerDoc() map[string]string { return map_Loom }
    func (Reed) SwaggerDoc() map[string]string { return map[string]string{"": "Combs."} }
    var colours = map[string]string{"a": "b"}`),
  });
  const width = { name: "width", text: plain("In cm\\n"), shape: { kind: "any" } };
  expect(types).toMatchObject([
    { name: "Loom", text: plain('Weaves "cloth".\n\nCafé é'), shape: { fields: [width] } },
    { name: "Reed", text: plain("Combs."), shape: { fields: [] } },
  ]);
});
