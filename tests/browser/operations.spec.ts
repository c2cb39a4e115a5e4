import { findViolations } from "./axe.ts";
import { expect, test, useSite } from "./fixtures.ts";
import { row } from "./harbour.ts";

const string = { type: "string" };
const json = (name, more) => ({
  content: { "application/json": { schema: { $ref: `#/components/schemas/${name}` }, ...more } },
});
const listing = (at) => ({
  get: {
    operationId: `list${at}`,
    tags: ["reports"],
    description: `Lists report ${at}. It is slow.`,
    parameters: [{ name: "limit", in: "query", description: `At most ${at} lines.`, schema: { type: "integer" } }],
    responses: { 200: { description: "Fine", ...json("Order") } },
  },
});

const documentOf = (isNewer) => ({
  openapi: "3.1.0",
  info: { title: "Shop", version: "1" },
  servers: [{ url: "https://shop.example/v1" }],
  security: [{ token: [] }],
  components: {
    securitySchemes: { token: { type: "http", scheme: "bearer" } },
    schemas: {
      Order: {
        type: "object",
        required: ["sku"],
        properties: { gift: { type: "object", properties: { card: string } }, sku: string },
      },
      Parcel: {
        properties: { gift: { type: "object", properties: { card: string } }, sku: string },
        examples: [{ sku: "a", gift: { card: "Hello" } }, { sku: "b" }],
      },
      Problem: { type: "object", required: ["code"], properties: { code: { ...string, pattern: "^E\\d{3}$" } } },
      Impossible: { type: "object", required: ["n"], properties: { n: { type: "integer", minimum: 2, maximum: 1 } } },
    },
  },
  paths: {
    "/orders": {
      post: {
        operationId: "createOrder",
        tags: ["orders"],
        summary: "Create an order",
        description: "See [the guide](/guides/orders).",
        deprecated: true,
        "x-deprecation-message": "Use carts.",
        "x-plan": "gold",
        parameters: isNewer ? [{ name: "dry", in: "query", schema: { type: "boolean" } }] : [],
        requestBody: json("Order", {
          examples: {
            plain: { summary: "Plain", value: { sku: "it's" } },
            gift: { summary: "A gift", value: { sku: "b", gift: { card: "Hi" } } },
          },
        }),
        responses: {
          201: { description: "Made", ...json("Order", { example: { sku: "made" } }) },
          422: { description: "Refused", ...json("Problem") },
        },
      },
      delete: {
        operationId: "dropOrders",
        tags: ["orders"],
        "x-codeSamples": [{ lang: "Ruby", source: 'Shop.drop "all"' }],
        responses: { 204: { description: "Gone" } },
      },
    },
    ...Object.fromEntries(Array.from({ length: isNewer ? 41 : 40 }, (_, at) => [`/reports/${at}`, listing(at)])),
  },
});

const releases = ["1", "2"].map((name) => ({ name, sources: [`${name}.json`] }));
const site = useSite(
  {
    "1.json": JSON.stringify(documentOf(false)),
    "2.json": JSON.stringify(documentOf(true)),
    "notes.yaml": "createOrder: Ask the warehouse first.",
    "fieldbook.yaml": JSON.stringify({
      apis: [
        { id: "shop", releases, notes: "notes.yaml", extensions: ["x-plan"], linkBase: "https://docs.shop.example/" },
      ],
    }),
  },
  "--base",
  "/reference/",
);
const at = (path) => `${site.url}shop/latest/${path}`;
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const panels = (page, id) => row(page, id).locator("[data-sample]");
const shown = (panel) => panel.locator("pre:visible");

test("request fields are open, required first, beside the document's own examples", async ({ page }) => {
  await page.goto(at("operations/orders/#createOrder"));
  await expect(row(page, "createOrder.~request").locator(".rail .name:visible")).toHaveText(["sku", "gift"]);
  const [request, response] = await panels(page, "createOrder").all();
  await request.getByRole("button", { name: "Copy" }).click();
  await expect(page.getByText("Example copied")).toBeVisible();
  expect(await clipboard(page)).toBe(`curl -X POST https://shop.example/v1/orders \\
  -H 'Authorization: Bearer YOUR_TOKEN' \\
  -H 'Content-Type: application/json' \\
  -d '{
  "sku": "it'\\''s"
}'`);
  await request.getByLabel("Example of the request").selectOption("A gift");
  await shown(request).getByRole("link", { name: "card" }).click();
  await expect(row(page, "createOrder.~request.gift.card")).toHaveAttribute("aria-current", "location");
  await expect(shown(response)).toContainText('"made"');
  await response.getByLabel("Example of a response").selectOption("422");
  await expect(shown(response)).toContainText(/"code": "E\d{3}"/);
});

test("the chosen language lasts, also for operations that are fetched later", async ({ page }) => {
  await page.goto(at("operations/orders/#createOrder"));
  await panels(page, "createOrder").getByLabel("Language").selectOption("Python");
  await expect(shown(panels(page, "createOrder").first())).toContainText(
    'requests.post("https://shop.example/v1/orders"',
  );
  await page.goto(at("operations/reports/#list30"));
  await expect(shown(panels(page, "list30").first())).toContainText("requests.get(");
  await expect(panels(page, "list30").getByLabel("Language")).toHaveValue("Python");
});

test("an operation shows its code samples, note, deprecation, extensions, links and since", async ({ page }) => {
  await page.goto(at("operations/orders/"));
  await expect(shown(panels(page, "dropOrders").first()).locator(".s")).toHaveText('"all"');
  const operation = row(page, "createOrder");
  for (const words of ["Ask the warehouse first.", "Use carts.", /x-plan: "?gold/])
    await expect(operation).toContainText(words);
  await expect(operation.getByRole("link", { name: "the guide" })).toHaveAttribute(
    "href",
    "https://docs.shop.example/guides/orders",
  );
  await expect(row(page, "createOrder.dry")).toHaveAttribute("data-since", "2");
  const markdown = await page.request.get(
    await page.getByRole("link", { name: "Markdown" }).evaluate(({ href }) => href),
  );
  for (const words of [
    "curl -X POST",
    "Ask the warehouse first.",
    "since 2",
    "[Order](../Order.md)",
    "x-plan",
    "Shop.drop",
  ])
    expect(await markdown.text()).toContain(words);
});

test("a large tag's page fetches only the operation that is asked for, and says its first sentence once", async ({
  page,
}) => {
  await page.goto(at("operations/reports/#list40.limit"));
  await expect(row(page, "list40.limit")).toHaveAttribute("aria-current", "location");
  await expect(page.locator("[data-field][id$='.limit']")).toHaveCount(1);
  await expect(row(page, "list40")).toHaveAttribute("data-since", "2");
  await expect(row(page, "list40").getByText("Lists report 40.").filter({ visible: true })).toHaveCount(1);
  await row(page, "list3").getByText("Lists report 3.").click();
  await expect(row(page, "list3.limit")).toContainText("At most 3 lines.");
});

test("Redoc's link leads to its operation, and the address and sidebar follow the one that is opened", async ({
  page,
}) => {
  await page.goto(`${site.url}#tag/reports/operation/list3`);
  await expect(page).toHaveURL(at("operations/reports/#list3"));
  await expect(row(page, "list3")).toHaveAttribute("aria-current", "location");
  await page.waitForFunction(() => customElements.get("request-sample"));
  await row(page, "list4").getByText("Lists report 4.").click();
  await expect(page).toHaveURL(at("operations/reports/#list4"));
  await expect(page.locator(".sidebar [aria-current]")).toHaveText("GET Lists report 4");
});

test("the copy menu has the request of an operation that is still folded", async ({ page }) => {
  await page.goto(at("operations/reports/"));
  await row(page, "list2").getByRole("button", { name: "More to copy" }).press("Enter");
  await page.getByRole("menuitem", { name: /^curl command/ }).click();
  await expect(page.getByText("curl command copied")).toBeVisible();
  expect(await clipboard(page)).toMatch(/^curl https:\/\/shop\.example\/v1\/reports\/2 /);
});

test("a subpage leads on to the lasting address", async ({ page }) => {
  await page.goto(at("operations/reports/2/#list25.limit"));
  await expect(row(page, "list25.limit")).toHaveAttribute("aria-current", "location");
  await expect(page).toHaveURL(at("operations/reports/#list25.limit"));
});

test("a type's examples are a chooser, JSON first, whose keys lead to rows; a skeleton says so", async ({ page }) => {
  await page.goto(at("Parcel/"));
  const panel = page.locator("[data-sample]");
  await shown(panel).getByRole("link", { name: '"card"' }).click();
  await expect(row(page, "gift.card")).toHaveAttribute("aria-current", "location");
  await panel.getByLabel("Example").selectOption("Example 2");
  await panel.getByRole("button", { name: "YAML" }).click();
  await expect(shown(panel)).toHaveText("sku: b");
  await page.goto(at("Impossible/"));
  await expect(panel).toContainText("This is a skeleton");
});

test("axe finds nothing, and a phone does not scroll sideways", async ({ page }) => {
  for (const [width, colorScheme] of [
    [1400, "light"],
    [375, "dark"],
  ]) {
    await page.setViewportSize({ width, height: 900 });
    await page.emulateMedia({ colorScheme });
    await page.goto(at("operations/orders/"));
    expect(await findViolations(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  }
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("every operation and every example can be read", async ({ page }) => {
    await page.goto(at("operations/reports/"));
    await row(page, "list30").locator("summary").click();
    await row(page, "list30").getByRole("link", { name: "Read this operation" }).click();
    await expect(row(page, "list30.limit")).toBeVisible();
    await expect(shown(panels(page, "list30").first())).toContainText("curl https://shop.example/v1/reports/30");
    await page.goto(at("operations/orders/"));
    await expect(shown(panels(page, "createOrder"))).toHaveCount(4);
  });
});
