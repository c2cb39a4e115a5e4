import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { StoredSite } from "../../src/components/content.ts";
import { cacheClearer } from "../../src/model/memo.ts";
import { storeApi } from "../../src/model/stored.ts";
import type { Site } from "../../src/model/types.ts";
import { RELEASES_AT_ONCE } from "../../src/pages/batches.ts";
import { dataPath, searchFile } from "../../src/reference/data-files.ts";
import { type Extras, emitAssets } from "../emit/assets.ts";
import { emitContentExport } from "../emit/content-export.ts";
import { emitData, hashBuild } from "../emit/data.ts";
import { emitInventory } from "../emit/inventory.ts";
import { emitJsonSchemas } from "../emit/json-schemas.ts";
import { emitLlms } from "../emit/llms.ts";
import type { Write } from "../emit/output.ts";
import { emitSchemas } from "../emit/schemas.ts";
import { emitOpenSearch } from "../emit/search/description.ts";
import { indexApi } from "../emit/search/index.ts";
import { emitSidebars } from "../emit/sidebars.ts";
import { emitSitemap } from "../emit/sitemap.ts";
import type { Log } from "../log.ts";
import { readContent } from "./content.ts";
import { folderWriter } from "./folder.ts";
import { listReleases, MANIFEST_FILE, type Manifest } from "./manifest.ts";
import type { Renderer } from "./renderer.ts";

interface Job {
  site: Site;
  extras: Extras;
  /** An empty folder. The site goes in its `site`. */
  work: string;
  renderer: Renderer;
  log: Log;
  /** Called once the pages can be read, which may be before the search index is whole. */
  onPages?: () => void;
}

/** Writes the styles and scripts, and in `contentFile` what pages are rendered from. Gives each API's build. */
export function writeContent(site: Site, extras: Extras, contentFile: string, write: Write): Record<string, string> {
  const apis = site.apis.map(storeApi);
  const builds = Object.fromEntries(apis.map((api) => [api.id, hashBuild(api)]));
  const content: StoredSite = { ...site, apis, assets: { ...emitAssets(site, extras, write), builds } };
  writeFileSync(contentFile, JSON.stringify(content));
  return builds;
}

/** Writes what belongs to no one page: the search index, the data files and the exports. */
export async function writeFiles(site: Site, builds: Record<string, string>, write: Write): Promise<void> {
  const releases = site.apis.flatMap((api) => api.releases);
  const clearCaches = releases.length > RELEASES_AT_ONCE ? cacheClearer(releases) : undefined;
  const indexing = site.apis.map(async (api) => {
    const folder = { id: api.id, build: builds[api.id] ?? "" };
    for (const [path, content] of await indexApi(api)) write(dataPath(folder, searchFile(path)), content);
  });
  const exporting = async () => {
    for (const emit of [
      () => emitData(site, builds, write),
      () => emitSidebars(site, builds, write),
      emitContentExport,
      emitSchemas,
      emitJsonSchemas,
      emitLlms,
      emitInventory,
      emitSitemap,
      emitOpenSearch,
    ]) {
      clearCaches?.();
      emit(site, write);
      // Lets the indexer's replies through, so that it is never left idle.
      await setImmediate();
    }
    clearCaches?.();
  };
  await Promise.all([...indexing, exporting()]);
}

/** Writes a whole site, and resolves to the number of its files. Pages, index and exports are made side by side. */
export async function writeSite({ site, extras, work, renderer, log, onPages }: Job): Promise<number> {
  const folder = join(work, "site");
  const { write, paths } = folderWriter(folder);

  log.stage("Writing the content");
  const contentFile = join(work, "content.json");
  const builds = writeContent(site, extras, contentFile, write);

  log.stage("Rendering the pages and indexing them");
  // Once the other threads have their job, this one reads the content as they do, so a page is the same from any.
  const writing = setImmediate().then(async () => {
    const content = await readContent(contentFile);
    await writeFiles(content.site, builds, write);
    return content;
  });
  const pages = await renderer.render(site, { contentFile, folder }, writing);
  onPages?.();
  await writing;

  const manifest: Manifest = { base: site.base, releases: listReleases(site), files: [...paths, ...pages].sort() };
  write(MANIFEST_FILE, JSON.stringify(manifest));
  return manifest.files.length + 1;
}
