import { expect, test } from "vitest";
import { load } from "../../scripts/index.ts";
import { startingPoints } from "../../src/describe/listing.ts";
import { releaseSidebar } from "../../src/describe/sidebar.ts";
import { findForeignTarget } from "../../src/history/foreign-target.ts";
import { addressInRelease } from "../../src/model/addresses.ts";
import { parseForeignLink } from "../../src/model/foreign-links.ts";
import { modelLoader } from "../../src/reference/model-loader.ts";
import { readSections } from "../../src/text/sections.ts";
import { loadFiles, object, openApi, ref, text } from "../load/workspace.ts";

const get = (operationId, tags, more) => ({ get: { operationId, tags, summary: "List", ...more } });
const answer = (schema) => ({ responses: { 200: { content: { "application/json": { schema } } } } });

const KILN = openApi(
  { Pot: object({ glaze: text("") }) },
  {
    info: { title: "Kiln", description: "Hello.\n\n## Rate limits\n\nForty.\n\n### Bursts\n\n## Rate limits" },
    "x-tagGroups": [{ name: "Workshop", tags: ["whl", "pots"] }],
    tags: [
      { name: "safety", description: "Let it cool." },
      { name: "pots" },
      { name: "whl", "x-displayName": "Wheels" },
      { name: "lids", summary: "Lids", parent: "pots" },
      { name: "idle" },
      { name: "loop", parent: "loop" },
    ],
    paths: {
      "/v1/pots": get("listPots", ["pots"], answer(ref("Pot"))),
      "/v1/shelves/{id}/pots": get("shelf.pots", ["pots", "whl"], answer(object({ a: text("") }))),
      "/v1/lids": get("listLids", ["lids"]),
      "/v1/loops": get(undefined, ["loop"]),
    },
  },
);

const outline = ({ title, detail, items }) =>
  items ? { [title]: items.map(outline) } : [title, detail].join(" ").trim();

test("the sidebar has the document's groups, names, nesting and order", async () => {
  const { api, release } = await loadFiles({ "api.json": KILN });
  expect(releaseSidebar(api, release).map(outline)).toEqual([
    { Guides: ["safety"] },
    { Workshop: [{ Wheels: ["List"] }, { pots: ["List pots", "List shelves/{id}/pots", { Lids: ["List"] }, "Pot"] }] },
    { "Other operations": [{ loop: ["List"] }] },
    { Types: ["Pot"] },
  ]);
  expect(startingPoints(api, release)[0].title).toBe("Introduction");
  expect(readSections(release.info.text).map(({ heading }) => heading && `${heading.depth} ${heading.id}`)).toEqual([
    undefined,
    "1 ~section-rate-limits",
    "2 ~section-bursts",
    "1 ~section-rate-limits-1",
  ]);
});

test.each([
  ["#tag/pots/operation/listPots", "operations/pots/#listPots"],
  ["#tag/whl/operation/shelf.pots", "operations/pots/#shelf%2Epots"],
  ["#tag/pots/operation/listPots!c=200&path=glaze&t=response", "operations/pots/#listPots"],
  ["#operation/listLids", "operations/lids/#listLids"],
  ["#tag/pots/paths/~1v1~1pots/get", "operations/pots/#listPots"],
  ["#tag/pots/GET/v1/pots", "operations/pots/#listPots"],
  ["#/pots/listPots", "operations/pots/#listPots"],
  ["#/loop/get_v1_loops", "operations/loop/#getV1Loops"],
  ["#/operations/listLids", "operations/lids/#listLids"],
  ["#tag/Safety", "operations/safety/"],
  ["#section/Rate-limits/Bursts", "operations/~introduction/#~section-bursts"],
  ["#model/Pot", "Pot/"],
  ["#tag/none", ""],
])("%s leads to %s", async (fragment, want) => {
  const { site } = await loadFiles({ "api.json": KILN });
  expect(addressInRelease(await findForeignTarget(parseForeignLink(fragment), modelLoader(site), "shop"))).toBe(want);
});

test.each([
  ["bursts", "shop/latest/operations/~introduction/#~section-bursts"],
  ["forty", "shop/latest/operations/~introduction/#~section-rate-limits"],
  ['"let it cool"', "shop/latest/operations/safety/"],
])("a search for %s finds a guide", async (query, address) => {
  const { config } = await loadFiles({ "api.json": KILN });
  const { results } = await (await load({ config: config.file })).search(query);
  expect(results[0]).toMatchObject({ label: "guide", address });
});
