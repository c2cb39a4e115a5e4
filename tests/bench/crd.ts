import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { BIN } from "../command.ts";
import { coldBuild, percentile, scratch, table } from "./measure.ts";
import { visit, withBrowser } from "./visit.ts";

const NAMES = ["--api", "crd", "--release", "1"];

/** The median time from saving the file to the new words on the open page. */
async function editToBrowser(file, path, browser) {
  const text = readFileSync(file, "utf8");
  const child = spawn(process.execPath, [BIN, "dev", file, ...NAMES, "--port", "0"]);
  const served = () =>
    new Promise((resolve) =>
      child.stderr.on("data", (line) => /http:\S+/.test(line) && resolve(/http:\S+/.exec(line)[0])),
    );
  try {
    const page = await browser.newPage();
    await page.goto(new URL(path, await served()).href);
    const times = [];
    for (let edit = 0; edit < 5; edit += 1) {
      const [start, done] = [performance.now(), served()];
      writeFileSync(file, text.replaceAll("APIVersion defines", `Edit ${edit} defines`));
      await page.locator('[id="apiVersion"]', { hasText: `Edit ${edit}` }).waitFor({ state: "attached" });
      times.push((performance.now() - start) / 1000);
      await done;
    }
    return percentile(times, 0.5);
  } finally {
    child.kill();
  }
}

/** The page of one large CRD, and `dev` on it. */
export async function crd({ crdFile }) {
  if (!crdFile) return console.error("The crd part is left out: name a CRD with --crd FILE.");
  const file = join(scratch(), "crd.yaml");
  writeFileSync(file, crdFile.endsWith(".gz") ? gunzipSync(readFileSync(crdFile)) : readFileSync(crdFile));
  const { site } = await coldBuild(file, ...NAMES);
  const [{ name, title }] = JSON.parse(readFileSync(join(site, "crd/1/content.json"), "utf8")).release.types;
  const path = `/crd/1/${name}/`;
  const { kilobytes, seconds } = await visit(site, { path, sign: ["[data-field]"] });
  await withBrowser(site, async (browser, host) => {
    const page = await browser.newPage();
    await page.goto(host.url + path);
    const shown = await page.locator("[data-field]").evaluateAll((rows) => rows.map((row) => row.checkVisibility()));
    await page.close();
    table("A large CRD", [
      {
        Page: title,
        Rows: shown.length,
        "Rows laid out": shown.filter(Boolean).length,
        Gzipped: `${kilobytes} kB`,
        "Shown after": `${seconds.toFixed(2)} s`,
        "An edit in `dev` shows after": `${(await editToBrowser(file, path, browser)).toFixed(2)} s`,
      },
    ]);
  });
}
