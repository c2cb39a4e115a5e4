import { expect, test } from "vitest";
import { loadFiles, object, openApi, ref, text } from "./workspace.ts";

const files = {
  "1.json": openApi({
    "v1.Basket": text(""),
    "v1.Shop": object({ till: ref("v1.Till") }),
    "v1.Till": object({ cash: text("") }),
  }),
  "2.json": openApi({
    "v1.Cart": text(""),
    "v1.Shop": object({ till: ref("v1.Till") }),
    "v1.Till": object({ money: text("") }),
    "v2.Till": text(""),
  }),
};
const releases = ["1", "2"].map((name) => ({ name, sources: [`${name}.json`] }));
const written = ({ type, path }) => [type, path].filter(Boolean).join("#");

test.each([
  [{ Basket: "Cart" }, ["v1.Basket v1.Cart"]],
  [{ Trolley: "Hamper", Hamper: "Cart" }, ["Trolley Hamper", "Hamper v1.Cart"]],
  [{ "Till#cash": "Till#money" }, ["v1.Till#cash v1.Till#money"]],
  [{ "Shop#till.cash": "Shop#till.money" }, ["v1.Shop#till.cash v1.Shop#till.money", "v1.Till#cash v1.Till#money"]],
])("resolves %j", async (renamed, want) => {
  const { api, warnings } = await loadFiles(files, { releases, renamed });
  expect([api.renames.map(({ from, to }) => `${written(from)} ${written(to)}`), warnings]).toEqual([want, []]);
});

test.each([
  [{ Basket: "Crat" }, 'no release has "Crat". Did you mean "Cart"?'],
  [{ Baskte: "Cart" }, 'no release has "Baskte". Did you mean "Basket"?'],
  [{ Cart: "Basket" }, "the newest release still has it"],
  [{ Basket: "Till" }, '"Till" could be v1.Till or v2.Till'],
])("warns of %j", async (renamed, want) => {
  expect((await loadFiles(files, { releases, renamed })).warnings).toEqual([expect.stringContaining(want)]);
});
