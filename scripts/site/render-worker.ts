/** Runs the compiled Astro pages over the JSON content, on a thread of its own. */
import { readFileSync } from "node:fs";
import { parentPort } from "node:worker_threads";
import { restoreApi, type StoredSite } from "../../src/content/content.ts";
import { routesOf } from "../../src/content/routes.ts";
import type { RenderPage } from "../../src/content/server.ts";
import { compiled } from "../compiled.ts";
import { createHighlighter } from "../emit/highlight.ts";
import { folderWriter } from "./folder.ts";

export interface RenderJob {
  contentFile: string;
  folder: string;
}

const pages: Promise<{ renderPage: RenderPage }> = import(compiled("pages/server/entry.mjs").href);
const [{ renderPage }, highlight] = await Promise.all([pages, createHighlighter()]);

parentPort?.on("message", async ({ contentFile, folder }: RenderJob) => {
  const { assets, ...stored }: StoredSite = JSON.parse(readFileSync(contentFile, "utf8"));
  const site = { ...stored, apis: stored.apis.map(restoreApi) };
  const { write, paths } = folderWriter(folder);
  for (const route of routesOf(site)) {
    write(route === "404" ? "404.html" : `${route}index.html`, await renderPage(route, { site, assets, highlight }));
  }
  parentPort?.postMessage(paths);
});
