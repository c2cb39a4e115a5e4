import { outsideAddress } from "../../src/describe/label.ts";
import { address, addressInRelease, LATEST, type Target } from "../../src/model/addresses.ts";
import { newestRelease } from "../../src/model/catalog.ts";
import { memoize } from "../../src/model/memo.ts";
import { tagSegment } from "../../src/model/slugs.ts";
import { tagPages } from "../../src/model/tags.ts";
import type { Api, Site } from "../../src/model/types.ts";
import { listPages, type Page } from "../../src/pages/routes.ts";
import { COMMONMARK } from "../../src/print/markdown/dialects.ts";
import { writeMarkdown } from "../../src/print/markdown/write.ts";
import type { Folder } from "../../src/print/pages/page.ts";
import { tagPage } from "../../src/print/pages/tag.ts";
import { typePage } from "../../src/print/pages/type.ts";
import { type Element, element } from "../../src/text/tree.ts";
import { printable } from "../log.ts";
import type { Write } from "./output.ts";

const foldersIn = memoize((site: Site) =>
  memoize((api: Api) => {
    const base = (site.origin ?? "") + site.base;
    const onSite = (target?: Target) => address({ base, api: api.id, release: LATEST }, target);
    const folderAt = (up: string): Folder => ({
      api,
      release: newestRelease(api),
      onSite,
      otherApi: (outside) => outsideAddress(outside, base),
      href: (target) =>
        target && "type" in target ? up + addressInRelease({ markdown: target.type }) : onSite(target),
    });
    return { types: folderAt(""), tags: folderAt("../") };
  }),
);

/** A type or tag of `latest` as Markdown, beside the folder of its page. The files are often read in a terminal. */
export function emitPageMarkdown(page: Page, site: Site, write: Write): void {
  if (!("release" in page) || page.release !== LATEST) return;
  const { api } = page;
  const [release, { types, tags }] = [newestRelease(api), foldersIn(site)(api)];
  const put = (target: Target, title: string, blocks: Element[]) =>
    write(
      address({ base: "", api: api.id, release: LATEST }, target),
      `${printable(writeMarkdown([element("h1", [title]), ...blocks], COMMONMARK))}\n`,
    );
  if (page.kind === "type") put({ markdown: page.type }, page.type.title, typePage(page.type, types));
  // A type's former name, such as that of the Go type behind a CRD, keeps its file.
  if (page.kind === "removed-type") {
    const type = release.types.find(({ otherNames }) => otherNames?.includes(page.type.name));
    if (type) put({ markdown: page.type }, type.title, typePage(type, types));
  }
  if (page.kind === "tag") {
    const title = tagPages(release).get(page.tag)?.title ?? page.tag;
    put({ markdown: { tagSlug: tagSegment(api.releases, page.tag) } }, title, tagPage(page.tag, tags));
  }
}

export function emitMarkdown(site: Site, write: Write): void {
  for (const page of listPages(site)) emitPageMarkdown(page, site, write);
}
