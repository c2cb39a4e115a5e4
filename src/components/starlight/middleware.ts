/** Starlight's route middleware: gives the sidebar of every page a group for each API. */
import type { APIContext } from "astro";
import { addressInRelease, LATEST, withoutSlash } from "../../model/addresses.ts";
import { tagSegment } from "../../model/slugs.ts";
import { hostedContent } from "../host/content.ts";
import { listedAddress } from "../layout/sidebar.ts";
import { type Scope, scopeIn } from "../scope.ts";
import { apiGroup, type Entry } from "./sidebar.ts";

type Page = App.Locals["fieldbook"]["page"];

function listedAt(page: Page, scope: Scope): string {
  const { api, href, site } = scope;
  if (page.kind === "type") return listedAddress({ type: page.type }, scope);
  if (page.kind === "subpage") return addressInRelease({ tagSlug: tagSegment(api.releases, page.tag) });
  return (site.base + page.address).slice(href().length);
}

/** Puts the groups in place of a link to the reference's home, and says whether there was one. */
function replaceLink(entries: Entry[], isHome: (href: string) => boolean, groups: Entry[]): boolean {
  return entries.some((entry, at) =>
    entry.type === "group"
      ? replaceLink(entry.entries, isHome, groups)
      : isHome(entry.href) && entries.splice(at, 1, ...groups).length > 0,
  );
}

export function onRequest({ locals, url }: APIContext): void {
  const { site, host } = hostedContent(url);
  const page: Page | undefined = locals.fieldbook?.page;
  const own = page && ("api" in page ? page.api : page.kind === "check" && site.apis[0]);
  const groups = site.apis.map((api) => {
    if (!page || api !== own) return apiGroup(scopeIn(site, api, LATEST), host);
    const scope = scopeIn(site, api, "release" in page ? page.release : LATEST);
    return apiGroup(scope, host, { path: site.base + page.address, listedAt: listedAt(page, scope) });
  });
  const { sidebar } = locals.starlightRoute;
  const isHome = (href: string) => withoutSlash(href.replace(/\.html$/, "")) === withoutSlash(site.base);
  if (host.ownPages.includes("") || !replaceLink(sidebar, isHome, groups)) sidebar.push(...groups);
}
