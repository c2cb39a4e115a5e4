import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { BIN, fieldbook, optionsIn, writeFiles } from "../command.ts";
import { expect, test } from "./fixtures.ts";

const crd = (description) => ({
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  spec: {
    group: "yard.example.com",
    names: { kind: "Shed", plural: "sheds" },
    versions: [{ name: "v1", schema: { openAPIV3Schema: { properties: { roof: { type: "string", description } } } } }],
  },
});
const SHED = "yard/latest/com.example.yard.v1.Shed/#roof";

let folder;
let child;
let output;

/** Starts a server on a free port, and resolves to the address that it prints. */
async function start(...args) {
  output = "";
  child = spawn(process.execPath, [BIN, ...args, "--port", "0"], optionsIn(folder));
  child.stderr.on("data", (text) => (output += text));
  await expect.poll(() => output, { timeout: 30_000 }).toMatch(/http:\S+\n/);
  return /http:\S+/.exec(output)[0];
}

test.beforeEach(() => {
  folder = writeFiles({ "crds/shed.json": crd("Of tin.") });
});

test.afterEach(async () => {
  child.kill();
  await once(child, "close");
  rmSync(folder, { recursive: true });
});

test("preview serves a site under its base, and nothing outside it", async ({ page, request }) => {
  fieldbook(folder, "build", "crds", "--api", "yard", "--base", "/docs/");
  const url = await start("preview");
  await page.goto(url + SHED);
  await expect(page.locator("main [aria-current]")).toContainText("Of tin.");
  expect((await request.get(new URL(url).origin)).url()).toBe(url);
  expect((await request.get(`${url}..%2Fcrds/shed.json`)).status()).toBe(404);
});

test("dev shows an edit without a reload by hand, and outlives a broken one", async ({ page }) => {
  const url = await start("dev", "crds", "--api", "yard");
  await page.goto(url + SHED);
  writeFiles({ "crds/shed.json": "{" }, folder);
  await expect.poll(() => output, { timeout: 20_000 }).toContain("error: crds/shed.json");
  await expect(page.locator("main [aria-current]")).toContainText("Of tin.");
  writeFiles({ "crds/shed.json": crd("Of slate.") }, folder);
  await expect(page.locator("main [aria-current]")).toContainText("Of slate.", { timeout: 20_000 });
});
