import { address, LATEST } from "../../../src/model/addresses.ts";
import type { Loader } from "../../../src/model/loader.ts";
import { newestReleases } from "../mentions/index.ts";
import { isRelative, NO_HOST } from "./find.ts";
import { judgeOfficial } from "./official.ts";
import { readAnchor } from "./old-anchors.ts";
import { linksElsewhere, type Verdict } from "./verdict.ts";

/** A page's address, whether it is written as published or as the file that it is made from. */
function pagePath(link: string): { host?: string; path: string } {
  const { host, pathname } = new URL(link, NO_HOST);
  const path = pathname.replace(/\.(?:mdx?|html|adoc)\/?$/, "").replace(/\/(?:_?index|README)?$/, "");
  return { host: host === new URL(NO_HOST).host ? undefined : host.replace(/^www\./, ""), path };
}

/** Whether a link leads to the page at an old address, or to one below it that is not the API's page here. */
function findOldPage(link: string, old: string, own: string, origin?: string): "same" | "below" | undefined {
  const [to, was] = [pagePath(link), pagePath(old)];
  if (isRelative(link)) return to.path && was.path.endsWith(to.path) ? "same" : undefined;
  if (to.host && to.host !== (was.host ?? (origin && pagePath(origin).host))) return undefined;
  if (to.path === was.path) return "same";
  return was.path && to.path.startsWith(`${was.path}/`) && !to.path.startsWith(own) ? "below" : undefined;
}

/** For a link into the reference that an API had before, the link to ours, from the site's base. */
export async function judgeOld(link: string, loader: Loader): Promise<Verdict | undefined> {
  const { apis, base, origin } = loader.site;
  const pages = apis.flatMap(({ id, oldAddresses = [] }) =>
    oldAddresses.map((old) => ({ id, page: findOldPage(link, old, base + id, origin) })).filter(({ page }) => page),
  );
  if (!pages.length) return undefined;
  const url = new URL(link, NO_HOST);
  const official = await judgeOfficial(url, loader);
  if (official) return official;
  const isPlaced = /[^#/]/.test(url.hash) || pages.some(({ page }) => page === "same");
  const found = (await newestReleases(loader))
    .filter(({ api }) => pages.some(({ id }) => id === api.id))
    .flatMap(({ api, release, releases }) => {
      const last = releases.findLast((one) => readAnchor(url.hash, one, releases));
      const target = last && readAnchor(url.hash, last, releases);
      if (!target) return [];
      const root = { base: "", api: api.id, release: last === release ? LATEST : last.name };
      return { suggestion: address(root, target.item), isClear: target.isClear && last === release && isPlaced };
    });
  const clear = found.filter(({ isClear }) => isClear);
  const { suggestion } = clear[0] ?? found[0] ?? {};
  const verdict = linksElsewhere("old-reference", "the old reference", suggestion, clear.length === 1);
  // Without the site's host, a link from elsewhere cannot be given an address that works.
  return verdict.fixable && pagePath(link).host && !origin
    ? { ...verdict, message: `${verdict.message} Give the site's address with --site.`, fixable: false }
    : verdict;
}
