import { expect, test, vi } from "vitest";
import { cacheClearer, memoize } from "../../src/model/memo.ts";
import { inBatches } from "../../src/pages/batches.ts";
import { listPages } from "../../src/pages/routes.ts";
import { loadFiles, openApi, text } from "../load/workspace.ts";

const addresses = (pages) => pages.map(({ address }) => address).sort();

test("every page is rendered once, ten releases at a time, and latest with the last of them", async () => {
  const releases = Array.from({ length: 21 }, (_, at) => ({ name: `r${at}`, sources: "api.json" }));
  const { site } = await loadFiles({ "api.json": openApi({ Cart: text("") }) }, { releases });
  const batches = inBatches(listPages(site));
  expect(addresses(batches.flatMap(({ pages }) => pages))).toEqual(addresses(listPages(site)));
  const carts = batches.filter(({ pages }) => pages[0].address.endsWith("/Cart/"));
  expect(carts.map(({ round, pages }) => [round, pages.length])).toEqual([
    [0, 10],
    [1, 10],
    [2, 2],
  ]);
});

test("what is remembered of the chosen objects can be forgotten, and nothing else is", () => {
  const [chosen, other, compute] = [{}, {}, vi.fn()];
  const [remembered, clearCaches] = [memoize(compute), cacheClearer([chosen])];
  for (const _ of [1, 2, 3]) {
    for (const key of [chosen, chosen, other]) remembered(key);
    clearCaches();
  }
  expect(compute).toHaveBeenCalledTimes(4);
});
