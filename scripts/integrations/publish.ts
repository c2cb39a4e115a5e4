/** What is done to a site's folder once Astro has written its pages there. */
import { constants, copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Host } from "../../src/components/host/host.ts";
import { isSearched, SEARCH_WORDS } from "../../src/components/host/search-words.ts";
import { escapeHtml } from "../../src/components/markup.ts";
import { apiAddress, assetAddress, NOT_FOUND } from "../../src/model/addresses.ts";
import type { Site } from "../../src/model/types.ts";
import { listPages } from "../../src/pages/routes.ts";
import type { Log } from "../log.ts";
import { checkForLeaks } from "../site/leaks.ts";
import type { Prepared } from "./prepare.ts";

function copyIfFree(from: string, to: string): void {
  if (existsSync(to)) return;
  mkdirSync(dirname(to), { recursive: true });
  copyFileSync(from, to, constants.COPYFILE_FICLONE);
}

function rewrite(file: string, change: (html: string) => string): void {
  if (existsSync(file)) writeFileSync(file, change(readFileSync(file, "utf8")));
}

function finishPages(site: Site, folder: string, host: Host): void {
  for (const page of listPages(site)) {
    if (page.kind === "feed" || host.ownPages.includes(page.address)) continue;
    const inFolder = join(folder, page.address, "index.html");
    const asFile = `${dirname(inFolder)}.html`;
    if (host.isIndexed && isSearched(page))
      for (const file of [inFolder, asFile]) rewrite(file, (html) => html.replace(SEARCH_WORDS, ""));
    // Under `build.format: "file"`. Links from articles end in a slash, and only a folder answers those on every host.
    if (existsSync(asFile)) copyIfFree(asFile, inFolder);
  }
}

/** A host has one page for all that is missing. For an address in the reference it leads on to ours, which knows more. */
function leadOnFromNotFound({ apis }: Site, out: string, host: Host): void {
  const [first] = host.locales;
  if (!first || host.ownPages.includes(NOT_FOUND) || first.base === host.base) return;
  const ways = host.locales.flatMap(({ root, base }) =>
    (root === base ? apis.map(({ id }) => apiAddress({ base, api: id })) : [base]).map((from) => ({
      from,
      to: base + NOT_FOUND + host.pageEnd,
    })),
  );
  const script = assetAddress(first.base, "not-found.js");
  writeFileSync(
    join(out, script.slice(host.base.length)),
    `{
  const { pathname, search, hash } = location;
  const way = ${JSON.stringify(ways)}.find(({ from, to }) => pathname.startsWith(from) && !pathname.startsWith(to));
  if (way) location.replace(way.to + "?at=" + encodeURIComponent(pathname + search) + hash);
}\n`,
  );
  rewrite(join(out, "404.html"), (html) =>
    html.replace("</head>", () => `<script src="${escapeHtml(script)}"></script></head>`),
  );
}

/** Puts our files beside the pages, in each language. A file of the site's own is never replaced. */
export async function publish(prepared: Prepared, out: string, host: Host, log: Log): Promise<void> {
  const { site } = prepared;
  const paths = await prepared.finish();
  checkForLeaks(prepared.folder, site, prepared.hiddenNames, log);
  const folders = host.locales.map(({ base }) => join(out, base.slice(host.base.length)));
  // Even where every language has a folder of its own, commands find the reference at its prefix.
  const atPrefix = host.locales.map(({ root, base }) => join(out, base.slice(root.length)));
  for (const folder of new Set([...folders, ...atPrefix]))
    for (const path of paths) copyIfFree(join(prepared.folder, path), join(folder, path));
  for (const folder of folders) finishPages(site, folder, host);
  leadOnFromNotFound(site, out, host);
  await prepared.discard();
}
