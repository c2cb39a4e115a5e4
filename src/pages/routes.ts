/** Every page of a site. To add a kind of page, list it here and give it a component in `[...address].astro`. */
import { subpagesByTag } from "../describe/subpages.ts";
import { goneTypes } from "../history/gone-types.ts";
import {
  address,
  apiAddress,
  checkAddress,
  FEED_FILE,
  NOT_FOUND,
  searchAddress,
  shortAddress,
  type Target,
} from "../model/addresses.ts";
import { newestRelease } from "../model/catalog.ts";
import { listPublished } from "../model/published.ts";
import { tagSegment } from "../model/slugs.ts";
import { tagPages } from "../model/tags.ts";
import type { Api, Release, Site, Type } from "../model/types.ts";

type ReleasePage =
  | { kind: "index" | "changes" | "search" }
  | { kind: "type" | "removed-type"; type: Type }
  | { kind: "tag"; tag: string }
  | { kind: "subpage"; tag: string; subpage: number };

/** `address` is relative to the site's root, and `release` is the name in it, which may be `latest`. */
export type Page = { address: string } & (
  | { kind: "home" | "site-search" | "check" | "not-found" }
  | { kind: "api" | "short-link" | "feed"; api: Api }
  | (ReleasePage & { api: Api; release: string })
);

function releasePages(api: Api, release: Release, name: string): Page[] {
  const root = { base: "", api: api.id, release: name };
  const at = (target: Target | undefined, page: ReleasePage) => ({
    ...page,
    api,
    release: name,
    address: address(root, target),
  });
  const pagesOfTag = (tag: string) => {
    const tagSlug = tagSegment(api.releases, tag);
    const subpages = subpagesByTag(release).get(tag) ?? [];
    return [
      at({ tagSlug }, { kind: "tag", tag }),
      ...subpages.map((_, index) => at({ tagSlug, subpage: index + 1 }, { kind: "subpage", tag, subpage: index + 1 })),
    ];
  };
  return [
    at({ page: "changes" }, { kind: "changes" }),
    at({ page: "search" }, { kind: "search" }),
    at(undefined, { kind: "index" }),
    ...[...tagPages(release).keys()].flatMap(pagesOfTag),
    ...release.types.map((type) => at({ type }, { kind: "type", type })),
    ...[...goneTypes(api, name).values()].map((type) => at({ type }, { kind: "removed-type", type })),
  ];
}

function apiPages(api: Api): Page[] {
  const root = { base: "", api: api.id };
  return [
    { kind: "api", api, address: apiAddress(root) },
    { kind: "short-link", api, address: shortAddress(root) },
    ...listPublished(api).flatMap(({ release, names }) => names.flatMap((name) => releasePages(api, release, name))),
    { kind: "feed", api, address: apiAddress(root, FEED_FILE) },
  ];
}

export function listPages({ apis }: Pick<Site, "apis">): Page[] {
  return [
    { kind: "home", address: "" },
    { kind: "not-found", address: NOT_FOUND },
    { kind: "site-search", address: searchAddress("") },
    { kind: "check", address: checkAddress({ base: "", apis }) },
    ...apis.flatMap(apiPages),
  ];
}

/** Whether a page documents something, at the address that search engines should keep. */
export function isCanonical(page: Page): boolean {
  if (!("release" in page)) return page.kind === "home";
  return ["index", "type", "tag"].includes(page.kind) && page.release !== newestRelease(page.api).name;
}
