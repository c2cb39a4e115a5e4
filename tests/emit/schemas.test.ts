import { expect, test } from "vitest";
import { emitSchemas } from "../../scripts/emit/schemas.ts";
import { loadFiles } from "../load/workspace.ts";

test("the JSON Schemas describe the two files, and Fieldbook itself can read them", async () => {
  const files = {};
  emitSchemas(undefined, (path, content) => Object.assign(files, { [path]: content }));
  expect(Object.keys(files)).toEqual(["schemas/content.schema.json", "schemas/config.schema.json"]);
  const { at, warnings } = await loadFiles(files);
  expect(warnings).toEqual([]);
  expect(at("Fieldbook content.json#release.types.shape.fields.shape").required).toBe(true);
  expect(at("Fieldbook configuration#apis.releases.sources.sha256")).toBeDefined();
  expect(at("Fieldbook configuration#apis.renamed")).toBeDefined();
  expect(at("Fieldbook configuration#apis.hide").required).toBeUndefined();
});
