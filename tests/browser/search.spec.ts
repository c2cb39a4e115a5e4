import { findViolations } from "./axe.ts";
import { expect, test, useSite } from "./fixtures.ts";
import { HARBOUR, pageOf, row } from "./harbour.ts";

const LIGHTS = {
  openapi: "3.1.0",
  info: { title: "Lights", version: "1" },
  components: {
    schemas: {
      Lamp: { properties: { wick: { description: "Seen from the keel of a ship." } } },
      Candle: { properties: { wick: {} } },
    },
  },
};
const site = useSite({
  ...HARBOUR,
  "lights.json": LIGHTS,
  "fieldbook.yaml": `${HARBOUR["fieldbook.yaml"]}  - { id: lights, title: Lights, releases: [{ name: "1", sources: [lights.json] }] }\n`,
});

const results = (page) => page.locator('[data-search-results][aria-busy="false"] a[data-search-result]');
const searchPage = (query, release = "latest") =>
  `${site.url}harbour/${release}/search/?q=${encodeURIComponent(query)}`;

test("the search page answers the query in its address, and keeps a new one there", async ({ page }) => {
  await page.goto(searchPage("stencilled"));
  await expect(results(page)).toHaveText([/Crate\.label string .*the <owner>/]);
  await expect(page.locator("main mark")).toHaveText("Stencilled");
  await page.getByRole("searchbox").fill("ship.spec.decks[0].holds");
  await expect(page).toHaveURL(/\?q=ship\.spec\.decks/);
  await results(page).first().click();
  await expect(row(page, "spec.decks.holds")).toHaveAttribute("aria-current", "location");
});

test("the dialog works by keyboard, and Back returns to it", async ({ page }) => {
  await page.goto(site.url + pageOf("Tug"));
  await page.keyboard.press("/");
  await page.keyboard.type("tonnag");
  await expect(results(page).first()).toContainText("ShipSpec.tonnage");
  await page.keyboard.press("ArrowDown");
  await expect(results(page).first()).toBeFocused();
  await page.keyboard.type("e");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(`${site.url}${pageOf("ShipSpec")}#tonnage`);
  await page.goBack();
  await expect(page.getByRole("dialog").getByRole("searchbox")).toHaveValue("tonnage");
  await expect(results(page).first()).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page).toHaveURL(site.url + pageOf("Tug"));
});

test("a field of the page being read is shown in place", async ({ page }) => {
  await page.goto(site.url + pageOf("Ship"));
  await page.keyboard.press("Control+k");
  await page.keyboard.type("ship.status.berth\n");
  await expect(row(page, "status.berth")).toHaveAttribute("aria-current", "location");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page).toHaveURL(`${site.url}${pageOf("Ship")}#status.berth`);
  await page.goBack();
  await expect(page.getByRole("dialog").getByRole("searchbox")).toHaveValue("ship.status.berth");
  await expect(results(page).first()).toBeVisible();
});

test("a pasted manifest stays out of the address, outlives a reload, and leads to its check", async ({ page }) => {
  await page.goto(searchPage(""));
  await page.getByRole("searchbox").evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "apiVersion: harbour.example.com/v1\nkind: Ship\nspec:\n  flagg: NO\n");
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await page.waitForFunction(() => history.state?.search);
  await page.reload();
  await expect(results(page).first()).toContainText("Did you mean “flag”?");
  await expect(page).toHaveURL(`${site.url}harbour/latest/search/`);
  await page.getByRole("link", { name: "Check this manifest" }).click();
  await expect(page.locator("main textarea")).toHaveValue(/kind: Ship\nspec:\n {2}flagg/);
});

test("a paste of several lines goes with the reader to another release", async ({ page }) => {
  await page.goto(searchPage("kind: Ship\nspec:\n  flagg: red"));
  await expect(page).toHaveURL(/search\/$/);
  await page.locator("[data-dropdown] summary").first().click();
  await page.locator("a[data-keep-field]").last().click();
  await expect(page).not.toHaveURL(/latest/);
  await expect(page.locator("main input")).toHaveValue("kind: Ship↵spec:↵  flagg: red");
});

test("without its script the dialog says so, and can try again", async ({ page }) => {
  await page.goto(site.url + pageOf("Tug"));
  await page.route("**/panel-*.js", (route) => route.abort());
  await page.keyboard.press("/");
  await page.keyboard.type("tonnage");
  await expect(page.getByRole("dialog")).toContainText("could not be loaded");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(results(page).first()).toContainText("ShipSpec.tonnage");
});

test("the index's filter takes plurals and routes", async ({ page }) => {
  await page.goto(`${site.url}harbour/latest/`);
  const shown = page.locator("index-filter .group li:visible");
  await page.locator("index-filter input").fill("crates");
  await expect(shown).toHaveText([/Crate/]);
  await page.locator("index-filter input").fill("DELETE /apis/harbour.example.com/v1/ships/argo");
  await expect(shown).toHaveText([/DELETE/]);
});

test("the home page searches every API", async ({ page }) => {
  await page.goto(site.url);
  await page.locator("main a[data-search-open]").click();
  await page.keyboard.type("keel");
  await expect(results(page)).toHaveCount(2);
  await expect(results(page).filter({ hasText: "Lights" })).toHaveAttribute(
    "href",
    "/reference/lights/latest/Lamp/#wick",
  );
  await expect(results(page).filter({ hasText: "Harbour" })).toContainText("ShipSpec.decks");
});

test("a field of another release says which, and leads there", async ({ page }) => {
  await page.goto(searchPage("pilot", "1.0"));
  await expect(results(page).first()).toContainText("Only in release 2.0.");
  await expect(results(page).first()).toHaveAttribute("href", `/reference/${pageOf("ShipSpec", "2.0")}#pilot`);
});

test("a slow answer to an older query is never shown", async ({ page }) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/terms/*", (route) => held.then(() => route.continue()));
  const asked = page.waitForRequest("**/terms/*");
  await page.goto(searchPage("stencilled"));
  const request = await asked;
  await page.getByRole("searchbox").fill("ship.spec.flag");
  await expect(results(page)).toHaveText([/^Ship\.spec\.flag/]);
  release();
  await (await request.response()).finished();
  await page.waitForTimeout(300);
  await expect(results(page)).toHaveText([/^Ship\.spec\.flag/]);
});

for (const file of ["terms/*", "pagefind.js*", "outlines.json"]) {
  test(`without ${file} it says so, and can try again`, async ({ page }) => {
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto(searchPage('"stencilled"'));
    await expect(page.locator("main [role=status]")).toContainText("could not be loaded");
    await page.unrouteAll();
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(results(page)).toContainText(["Crate.label"]);
  });
}

for (const colorScheme of ["light", "dark"]) {
  test(`the open dialog fits a phone and passes axe, ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 375, height: 700 });
    await page.goto(`${site.url}${pageOf("Tug")}?q=ship.spec.decks.holds.crates.inner.inner.inner.inner.lable`);
    await expect(results(page).first()).toContainText("Did you mean “label”?");
    expect(await page.locator("[data-search-results]").evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
    expect(await findViolations(page, { within: "dialog.search" })).toEqual([]);
  });
}

test("a short link leads to the field, and leaves no entry in the history", async ({ page }) => {
  await page.goto(site.url);
  await page.goto(`${site.url}harbour/go/#ships.spec.decks.holds`);
  await expect(page).toHaveURL(`${site.url}${pageOf("Ship")}#spec.decks.holds`);
  await page.goBack();
  await expect(page).toHaveURL(site.url);
});

test("an anchor of the official reference is a short link", async ({ page }) => {
  await page.goto(`${site.url}harbour/go/#shipspec-v1-harbour`);
  await expect(page).toHaveURL(site.url + pageOf("ShipSpec"));
});

test("a short link that names nothing suggests the nearest, and follows a corrected address", async ({ page }) => {
  await page.goto(`${site.url}harbour/go/#Crate.lable`);
  await expect(page.locator("a[data-search-result]").first()).toContainText("Crate.label");
  await page.evaluate(() => location.assign("#Crate.label"));
  await expect(page).toHaveURL(`${site.url}${pageOf("Crate")}#label`);
});

test("an ambiguous short link offers a choice", async ({ page }) => {
  await page.goto(`${site.url}lights/go/#wick`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Which do you mean?");
  await expect(page.locator("a[data-search-result]")).toContainText(["Candle.wick", "Lamp.wick"]);
});
