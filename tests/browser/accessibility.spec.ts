import { findViolations } from "./axe.ts";
import { expect, test, useSite } from "./fixtures.ts";
import { DEEP, HARBOUR, pageOf, row } from "./harbour.ts";

const site = useSite(HARBOUR);
const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

const seen = (selector) => (page) => expect(page.locator(selector).first()).toBeVisible();

const VIEWS = {
  home: [""],
  "an API's home": ["harbour/"],
  index: ["harbour/latest/"],
  "a deep link with its copy menu": [
    `${pageOf("Ship")}#${DEEP}`,
    async (page) => {
      await row(page, DEEP).getByRole("button", { name: "More to copy" }).click();
      await seen("[role=menu]")(page);
    },
  ],
  "an old type, all open": [
    pageOf("Ship", "1.0"),
    async (page) => {
      await page.getByRole("button", { name: "Expand all" }).click();
      await expect(page.getByText("Each type is open once")).toBeVisible();
    },
  ],
  "the keys and the path": [
    `${pageOf("Ship")}#${DEEP}`,
    async (page) => {
      await seen(".path a")(page);
      await page.keyboard.press("Tab");
      await seen(".keys")(page);
    },
  ],
  "the menu": [
    pageOf("Ship"),
    (page) => page.locator(".sidebar").evaluate((menu) => menu.checkVisibility() || menu.showPopover()),
  ],
  "the example": [
    pageOf("Ship"),
    (page) => page.locator(".example-open").evaluate((open) => open.checkVisibility() && open.click()),
  ],
  "a history": [`${pageOf("ShipSpec")}#pilot`, (page) => row(page, "pilot").getByText("History").click()],
  "the release picker": [pageOf("Tug"), (page) => page.locator(".picker summary").click()],
  "an outline": [pageOf("Ship"), (page) => page.getByRole("button", { name: "Outline" }).click()],
  operations: ["harbour/latest/operations/ships/#replaceShip.~request.spec", seen("main [aria-current]")],
  changes: ["harbour/latest/changes/"],
  "a removed type": [pageOf("Raft"), seen("[data-removed]")],
  "a removed field": [`${pageOf("Ship")}#spec.oars`, seen("[data-removed]")],
  "search results": ["harbour/latest/search/?q=cargo", seen("[aria-busy=false] a[data-search-result]")],
  "the search dialog": [
    pageOf("Ship"),
    async (page) => {
      await page.keyboard.press("/");
      await page.locator("dialog input").fill("crate");
      await seen("dialog [aria-busy=false] a[data-search-result]")(page);
    },
  ],
  "a short link that leads nowhere": ["harbour/go/#nothing.like.it"],
  "not found": ["harbour/latest/Shp/", seen("[data-not-found] a")],
};

// A theme changes only colours and a width only layout, so two runs cover both of each.
for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 375],
]) {
  test.describe(`${colorScheme}, ${width} px`, () => {
    test.use({ colorScheme, viewport: { width, height: 800 } });

    for (const [name, [path, prepare]] of Object.entries(VIEWS)) {
      test(name, async ({ page }) => {
        await page.goto(site.url + path, { waitUntil: "networkidle" });
        await prepare?.(page);
        expect(await findViolations(page, { runOnly: WCAG_22_AA, preload: false })).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
      });
    }
  });
}

test("a row nine levels down keeps most of a phone's width", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 800 });
  await page.goto(`${site.url}${pageOf("Ship")}#${DEEP}`);
  await expect(row(page, DEEP)).toBeVisible();
  expect((await row(page, DEEP).boundingBox()).width).toBeGreaterThan(260);
});
