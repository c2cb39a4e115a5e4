import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeEach, expect, test, vi } from "vitest";
import { run } from "../../scripts/commands/check-links.ts";

const folder = mkdtempSync(join(tmpdir(), "fieldbook-links-"));
const article = join(folder, "help.md");
const KILN = "https://docs.example.com/ref/pottery/latest/Kiln/";

const properties = { temperature: { type: "integer" }, bellows: { type: "string", deprecated: true } };
writeFileSync(
  join(folder, "api.json"),
  JSON.stringify({ openapi: "3.1.0", components: { schemas: { Kiln: { properties } } } }),
);
writeFileSync(join(folder, "site.yaml"), "apis: [{ id: pottery, releases: [{ name: 1.10, sources: [api.json] }] }]");

beforeEach(() => {
  vi.stubEnv("FIELDBOOK_CACHE", join(folder, "cache"));
  vi.stubEnv("GITHUB_ACTIONS", undefined);
  vi.stubEnv("GITHUB_WORKSPACE", folder);
});
afterEach(() => void vi.unstubAllEnvs());
afterAll(() => rmSync(folder, { recursive: true }));

async function check(field, ...flags) {
  writeFileSync(article, `# Help\n\nSee [it](${KILN}#${field}).\n`);
  const printed = vi.spyOn(console, "log").mockImplementation(() => {});
  const status = await run([
    article,
    "--config",
    join(folder, "site.yaml"),
    "--site",
    "https://docs.example.com/ref/",
    ...flags,
  ]);
  const output = printed.mock.calls.join("\n");
  printed.mockRestore();
  return { status, output };
}

test("a broken link is reported with its place, its cause and the right link", async () => {
  expect(await check("temprature")).toEqual({
    status: 1,
    output: `${article}:3: error: Kiln has no field "temprature" in 1.10.
  link: ${KILN}#temprature
  use:  ${KILN}#temperature
1 link into the reference in 1 file: 1 broken, 0 warnings. --fix rewrites 1 link.`,
  });
});

test.each([
  ["temperature", ["--strict"], 0],
  ["bellows", [], 0],
  ["bellows", ["--strict"], 1],
  ["chimney", ["--fix"], 1],
])("a link to %s with %j exits %i", async (field, flags, want) => {
  expect((await check(field, ...flags)).status).toBe(want);
});

test("--fix mends the file, and --json says so", async () => {
  const { status, output } = await check("temprature", "--fix", "--json");
  expect([status, readFileSync(article, "utf8")]).toEqual([0, `# Help\n\nSee [it](${KILN}#temperature).\n`]);
  expect(JSON.parse(output)).toMatchObject({
    links: 1,
    errors: 0,
    fixed: 1,
    findings: [{ line: 3, column: 10, fixed: true }],
  });
});

test("in GitHub Actions it prints annotations", async () => {
  vi.stubEnv("GITHUB_ACTIONS", "true");
  expect((await check("bellows")).output).toMatch(/^::warning file=help\.md,line=3,col=10,.*deprecated in 1\.10/);
});

test("it asks for a file", async () => {
  await expect(run([])).rejects.toThrow("Name a file or a folder");
});
