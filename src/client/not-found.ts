import { address, LATEST, type ReleaseRoot } from "../model/addresses.ts";
import { decodeText, pathOfFragment } from "../model/segments.ts";
import { closest } from "../model/suggest.ts";
import { element } from "./dom.ts";
import { fetchOutline } from "./fetch.ts";
import { page } from "./page.ts";

/** A tag that has lost all its operations has no page, but an earlier release has. */
async function lastWithTag(tagSlug: string, root: ReleaseRoot, releases: string[]): Promise<Element | undefined> {
  for (const release of releases.toReversed()) {
    const href = address({ ...root, release }, { tagSlug: encodeURIComponent(tagSlug) });
    const response = await fetch(href, { method: "HEAD" }).catch(() => undefined);
    if (!response?.ok) continue;
    const link = element("a", { href: href + location.hash }, `Read them in ${release}`);
    return element("p", { class: "notice", "data-removed": "" }, `This release has no ${tagSlug} operations. `, link);
  }
  return undefined;
}

/** Offers the pages that a wrong address may have meant. */
export async function suggestPages(box: Element): Promise<void> {
  const [apiId = "", releaseName = "", ...rest] = location.pathname
    .slice(page.base.length)
    .split("/")
    .filter(Boolean)
    .map(decodeText);
  const api = closest(apiId, page.apis, ({ id }) => id, 1)[0] ?? (page.apis.length === 1 ? page.apis[0] : undefined);
  if (!api) return;
  const release = api.releases.find((name) => name === releaseName || `v${name}` === releaseName) ?? LATEST;
  const root = { base: page.base, api: api.id, release };
  const wanted = rest.at(-1) ?? (releaseName || apiId);
  const notice = rest[0] === "operations" && rest[1] && (await lastWithTag(rest[1], root, api.releases));
  if (notice) return box.append(notice);
  const { types } = await fetchOutline(root).catch(() => ({ types: [] }));
  const byTitle = closest(wanted.slice(wanted.lastIndexOf(".") + 1), types, ({ title }) => title, 5);
  const near = [...new Set([...closest(wanted, types, ({ name }) => name, 1), ...byTitle])];
  const path = pathOfFragment(location.hash);
  const links = [
    ...near.map((type) => element("a", { href: address(root, { type, path }) }, type.name)),
    element(
      "a",
      { href: `${address(root, { page: "search" })}?q=${encodeURIComponent(wanted)}` },
      `Search for “${wanted}”`,
    ),
  ];
  box.append(
    element("h2", {}, `In ${api.title} ${release}, you may have meant`),
    element("ul", { class: "plain entries" }, ...links.map((link) => element("li", {}, link))),
  );
}
