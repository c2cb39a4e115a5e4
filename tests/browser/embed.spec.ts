import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { siteHandler } from "../../scripts/site/serve.ts";
import { expect, test, useSite } from "./fixtures.ts";

const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const remark = {
  type: "string",
  maxLength: 1024,
  description: "Free text, as in <blink> and [the guide](https://a.example/).",
};
const operation = (operationId) => ({
  get: {
    operationId,
    tags: ["trips"],
    description: `All about ${operationId}.`,
    parameters: [
      { name: "limit", in: "query", description: `The most for ${operationId}.`, schema: { type: "integer" } },
    ],
    requestBody: { content: { "application/json": { schema: { properties: { total: {} } } } } },
    responses: { 200: { description: "Done." } },
  },
});
const openapi = (trip) => ({
  openapi: "3.1.0",
  info: { title: "Ferries", version: "1" },
  paths: Object.fromEntries(Array.from({ length: 20 }, (_, at) => [`/${at}`, operation(`list${at}`)])),
  components: {
    schemas: {
      Booking: {
        description: "A place on a ferry.",
        properties: {
          pier: { type: "string", description: "Where to board." },
          trips: { type: "array", items: ref("Trip") },
        },
        required: ["pier"],
      },
      Trip: { properties: { day: { type: "string" }, ...trip } },
      Guest: { properties: { remark } },
      Terms: { properties: { long: { description: `**Note: read \`a**b\` first.\n\n${"More.\n\n".repeat(60)}` } } },
    },
  },
});

const site = useSite({
  "1.json": openapi({ berth: { type: "string" } }),
  "2.json": openapi({ guest: ref("Guest") }),
  "notes.yaml": "Booking: { rules: [{ field: trips.day, enum: [Monday] }] }",
  "fieldbook.yaml": `base: /ref/
apis: [{ id: sea, notes: notes.yaml, releases: [{ name: v1, sources: [1.json] }, { name: v2, sources: [2.json] }] }]`,
});

const manual = readFileSync(new URL("../../docs/embed.md", import.meta.url), "utf8");
const [, HEADER, VALUE] = /^(Access-Control-Allow-Origin): (.+)$/m.exec(manual);
const POLICY = /^Content-Security-Policy: (.+)$/m.exec(manual)[1];
const servers = [];
const origins = {};
let requests = [];

async function serve(host, handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  servers.push(server);
  await once(server, "listening");
  return `http://${host}:${server.address().port}`;
}

test.beforeAll(async () => {
  const files = siteHandler(join(site.folder, "dist"), "/ref/");
  origins.reference = await serve("127.0.0.1", (request, response) => {
    requests.push({ url: request.url, cookie: request.headers.cookie });
    files(request, response.setHeader(HEADER, VALUE));
  });
  origins.help = await serve("localhost", (request, response) => {
    const { root, body } = Object.fromEntries(new URL(request.url, "http://localhost").searchParams);
    const policy = POLICY.replaceAll("https://docs.example.com", root ? new URL(root).origin : "");
    response.writeHead(200, { "content-type": "text/html; charset=utf-8", "content-security-policy": policy });
    response.end(`<!doctype html><script src="${root}embed.js"></script><p id="text">Help</p>${body}`);
  });
});
test.afterAll(() => servers.map((server) => server.close()));

/** An article on another origin, in which `~/` stands for the API's folder. */
function visit(page, body, root = `${origins.reference}/ref/`) {
  requests = [];
  return page.goto(`${origins.help}/?${new URLSearchParams({ root, body: body.replaceAll("~/", `${root}sea/`) })}`);
}

const field = (link) => `<fieldbook-field><a href="~/${link}">the link</a></fieldbook-field>`;
const cardOf = (page) => page.locator("fieldbook-card .box");

test("the script is under 8 kB gzipped", () => {
  expect(gzipSync(readFileSync(join(site.folder, "dist/embed.js"))).length).toBeLessThan(8000);
});

test("a link has a card on hover and on focus, which can be entered and dismissed", async ({ page }) => {
  await visit(page, '<a id="link" href="~/latest/Booking/#pier">pier</a>');
  expect(requests.map(({ url }) => url)).toEqual(["/ref/embed.js"]);
  await page.hover("#link");
  await expect(cardOf(page)).toHaveText(/^Booking\.pier string required\s*Where to board\.$/);
  await cardOf(page).hover();
  await page.waitForTimeout(400);
  await expect(cardOf(page)).toBeInViewport({ ratio: 1 });
  await page.hover("#text");
  await expect(cardOf(page)).toHaveCount(0);
  await page.focus("#link");
  await expect(page.locator("#link")).toHaveAccessibleDescription(/Where to board/);
  await page.keyboard.press("Escape");
  await expect(cardOf(page)).toHaveCount(0);
  await expect(page.locator("#link")).not.toHaveAttribute("aria-describedby");
});

test("a card of a pinned field says that a later release removes it", async ({ page }) => {
  await visit(page, field("v1/Trip/#berth") + field("v1/Booking/#trips.berth"));
  await expect(page.locator("fieldbook-field .box")).toHaveText([/string removed in v2/, /string removed in v2/]);
});

test("a rule for a field of another type is in its card and its opened row, on that path alone", async ({ page }) => {
  const rule = "House rules (through trips): Must be Monday.";
  await visit(page, field("latest/Booking/#trips.day") + field("latest/Trip/#day"));
  await expect(page.locator("fieldbook-field .box")).toHaveText([
    `Booking.trips.day string ${rule}`,
    "Trip.day string",
  ]);
  await page.goto(`${site.url}sea/latest/Booking/#trips.day`);
  await expect(page.locator("[aria-current=location] > .body")).toHaveText(rule);
});

test("the element shows a field at any depth, a type, an operation and a parameter in place", async ({ page }) => {
  const links = [
    "Booking/#trips.guest.remark",
    "Guest/#remark",
    "Booking/",
    "operations/trips/#list19",
    "operations/trips/#list19.limit",
  ];
  await visit(page, links.map((link) => field(`latest/${link}`)).join(""));
  const boxes = page.locator("fieldbook-field .box");
  await expect(boxes).toHaveText([
    /^Booking\.trips\.guest\.remark string .*1024.* since v2 Free text, as in <blink> and the guide\./,
    /^Guest\.remark string .*Free text/,
    /^Booking .*A place on a ferry\.$/,
    /^list19 .*GET \/19.*All about list19\./,
    /^list19\.limit integer in query\s*The most for list19\./,
  ]);
  await expect(boxes.first().getByRole("link", { name: "the guide" })).toHaveAttribute("href", "https://a.example/");
  await expect(boxes.first().getByRole("link").first()).toHaveAttribute("href", /Booking\/#trips\.guest\.remark$/);
  await expect(page.getByText("the link")).toHaveCount(5);
  await expect(page.getByText("the link").first()).toBeHidden();
});

test("it sends and stores nothing, and adds no style to the host", async ({ page, context }) => {
  await context.addCookies([{ name: "login", value: "1", url: origins.reference }]);
  await visit(page, "");
  await page.evaluate(
    (html) => document.body.insertAdjacentHTML("beforeend", html),
    field("v1/Booking/#pier").replace("~/", `${origins.reference}/ref/sea/`),
  );
  await expect(page.locator(".box")).toContainText("Where to board.");
  expect(requests.filter(({ url, cookie }) => cookie && url !== "/ref/embed.js")).toEqual([]);
  const traces = () => [
    document.cookie,
    localStorage.length,
    document.styleSheets.length,
    document.adoptedStyleSheets.length,
  ];
  expect(await page.evaluate(traces)).toEqual(["", 0, 0, 0]);
});

test("what cannot be shown stays a plain link", async ({ page }) => {
  const links = [
    "v1/Booking/#trips.guest",
    "latest/Nothing/",
    "go/#Booking.pier",
    "latest/content.json",
    "../other/a/b/",
  ];
  await visit(page, [...links, "latest/Booking/#pier"].map(field).join(""));
  await page.waitForLoadState("networkidle");
  await expect(page.locator(".box")).toHaveCount(1);
  await expect(page.getByRole("link", { name: "the link" })).toHaveCount(links.length);
  expect(requests.filter(({ url }) => /other|content/.test(url))).toEqual([]);
});

test("without the header, every link stays as it is", async ({ page }) => {
  const refused = page.waitForEvent("requestfailed");
  await visit(page, field("latest/Booking/#pier"), site.url);
  await refused;
  await page.getByRole("link", { name: "the link" }).click();
  await expect(page.locator("[aria-current=location]")).toHaveId("pier");
});

test("a long card scrolls by keyboard, and has no stray stars or dots", async ({ page }) => {
  await visit(
    page,
    '<a id="a" href="~/latest/Terms/#long">a</a> <a id="b" href="~/latest/operations/trips/#list0.~request.total">b</a>',
  );
  await page.focus("#a");
  await expect(cardOf(page)).toContainText(/[^*]Note: read a\*\*b first/);
  await page.keyboard.press("PageDown");
  expect(await cardOf(page).evaluate((box) => box.scrollTop)).toBeGreaterThan(100);
  await page.focus("#b");
  await expect(cardOf(page).locator(".title")).toHaveText("list0.total");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, viewport: { width: 375, height: 667 } });

  test("the first tap shows the card, which leads on; a link that has none is followed", async ({ page }) => {
    const links = '<a id="a" href="~/latest/Booking/#pier">pier</a> <a id="b" href="~/latest/">all</a>';
    await visit(page, links);
    await page.tap("#a");
    await expect(cardOf(page)).toContainText("Where to board.");
    await page.tap("#text");
    await expect(cardOf(page)).toHaveCount(0);
    await page.tap("#a");
    await cardOf(page).getByText("Open in the reference").tap();
    await expect(page).toHaveURL(/Booking\/#pier$/);
    await visit(page, links);
    await page.tap("#b");
    await expect(page).toHaveURL(/sea\/latest\/$/);
  });
});
