import { CLUSTER, object, openApi, pod } from "../check/site.ts";
import { findViolations } from "./axe.ts";
import { expect, test, useSite } from "./fixtures.ts";

const box = (page) => page.getByRole("textbox", { name: "Document" });
const line = (page, number) => page.locator(`[data-line="${number}"]`);

test.describe("on Kubernetes", () => {
  const site = useSite(CLUSTER, "--base", "/docs/");

  test("a fault stands under its line, and the keyboard leads from it back to the text", async ({ page }) => {
    const asked = [];
    page.on("request", (request) => asked.push(`${request.url()} ${request.postData()}`));
    await page.setViewportSize({ width: 375, height: 700 });
    await page.goto(`${site.url}check/`);
    await box(page).fill(pod("\n  containers: []\n  <b>unheard</b>: 1"));
    await expect(line(page, 6).locator("[data-finding]")).toContainText("spec.… is not a known field");
    await expect(line(page, 6).locator("code").first()).toContainText("<b>unheard</b>");
    await expect(page.getByRole("main").getByRole("status")).toHaveText("1 document checked: 1 error, 0 warnings.");
    for (const key of ["Tab", "Enter", "Enter"]) await page.keyboard.press(key);
    await expect(box(page)).toBeFocused();
    await page.keyboard.type("  priority: 1");
    await expect(page.locator("[data-accepted]")).toHaveText("Accepted by Kubernetes releases 1.31 to 1.33.");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
    expect(page.url()).toBe(`${site.url}check/`);
    expect(asked.join()).not.toContain("unheard");
  });

  test("a key opens its description, and another release gives another verdict", async ({ page }) => {
    await page.goto(`${site.url}check/`);
    await box(page).fill(pod("\n  containers: []\n  hostNetwork: true\n  oldName: a"));
    await expect(page.locator("[data-accepted]")).toHaveText("Accepted by Kubernetes release 1.31.");
    await expect(line(page, 7)).toContainText("was removed in 1.32");
    await line(page, 6).getByRole("link", { name: "hostNetwork" }).click();
    await expect(line(page, 6)).toContainText("Use the *host's* network.");
    expect(await findViolations(page, { within: "main" })).toEqual([]);
    await page.getByRole("combobox", { name: "Kubernetes" }).selectOption("1.31");
    await expect(line(page, 7).getByRole("link", { name: "oldName" })).toHaveAttribute(
      "href",
      "/docs/kubernetes/1.31/io.k8s.api.core.v1.Pod/#spec.oldName",
    );
    await expect(page.locator("[data-finding]")).toHaveCount(0);
  });

  test("a manifest that is pasted into search arrives whole, and enters no address", async ({ page, context }) => {
    const manifest = pod("\n  containers: []\n  unheard: 1").trimEnd();
    const addresses = [];
    page.on("request", (request) => addresses.push(request.url()));
    page.on("framenavigated", (frame) => addresses.push(frame.url()));
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.goto(`${site.url}kubernetes/latest/search/`);
    await page.evaluate((text) => navigator.clipboard.writeText(text), manifest);
    await page.getByRole("searchbox").press("ControlOrMeta+v");
    await page.getByRole("link", { name: "Check this manifest" }).click();
    await expect(box(page)).toHaveValue(manifest);
    await expect(line(page, 6).locator("[data-finding]")).toContainText("spec.unheard is not a known field");
    expect(addresses.join()).not.toContain("unheard");
  });

  test("a kind's page offers its schema and leads here in its release, and a dropped file is checked", async ({
    page,
  }) => {
    await page.goto(`${site.url}kubernetes/1.31/io.k8s.api.core.v1.Pod/`);
    await expect(page.locator(".schema-line code")).toHaveText(
      `# yaml-language-server: $schema=${site.url}schemas/kubernetes/1.31/v1/pod_v1.json`,
    );
    expect(
      await page.evaluate(() => performance.getEntries().filter(({ name }) => name.includes("document-check"))),
    ).toEqual([]);
    await page.getByRole("link", { name: "Check a manifest" }).click();
    await page.waitForFunction(() => customElements.get("document-check"));
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "pod.yaml"));
      return transfer;
    }, pod("{ containers: [], resources: {} }"));
    await box(page).dispatchEvent("drop", { dataTransfer });
    await expect(line(page, 4)).toContainText("needs 1.32");
  });
});

test.describe("on an API whose id is check", () => {
  const content = { "application/json": { schema: object({ pier: { type: "string" } }, { required: ["pier"] }) } };
  const site = useSite({
    "fieldbook.yaml": {
      apis: ["other", "check"].map((id) => ({ id, releases: [{ name: "1", sources: [`${id}.json`] }] })),
    },
    "other.json": openApi({ Order: object({ count: { type: "string" } }) }),
    "check.json": openApi(
      { Order: object({ count: { type: "integer" } }) },
      {
        "/orders": {
          post: { operationId: "orders.create", tags: ["Orders"], requestBody: { content }, responses: {} },
        },
      },
    ),
  });

  test("the page gives way, and a payload is checked as the type or operation whose page led here", async ({
    page,
  }) => {
    await page.goto(`${site.url}check/latest/Order/`);
    await page.getByRole("complementary").getByRole("link", { name: "Check a document" }).click();
    await expect(page).toHaveURL(`${site.url}_check/?release=check%2Flatest&type=Order`);
    await box(page).fill('{ "count": "two" }');
    await expect(line(page, 1)).toContainText("count must be an integer");
    await page.getByRole("combobox", { name: "Type" }).fill("Ordre");
    await expect(page.getByRole("main").getByRole("status")).toContainText("Did you mean Order?");

    await page.goto(`${site.url}check/latest/operations/Orders/#orders%2Ecreate`);
    await page.getByRole("link", { name: "Check a request body" }).click();
    await expect(page.getByRole("combobox", { name: "Type" })).toHaveValue("orders.create:request");
    await box(page).fill("{}");
    await expect(line(page, 1)).toContainText("lacks the required field pier");
  });
});
