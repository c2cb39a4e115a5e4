/**
 * What a site's own Pagefind reads of a page, in place of its rows, which repeat those of other types. Pagefind leads
 * only to headings, so each field has one here, with its row's `id`. The integration takes this out once it is indexed.
 */

import { LATEST, operationPath } from "../../model/addresses.ts";
import { ownFields } from "../../model/paths.ts";
import { displayPath, toFragment } from "../../model/segments.ts";
import { tagPages } from "../../model/tags.ts";
import { versionLabel } from "../../model/type-names.ts";
import type { Text, Type } from "../../model/types.ts";
import { listVersions } from "../../model/versions.ts";
import { shownText } from "../../text/descriptions.ts";
import { plainText } from "../../text/plain.ts";
import { type Markup, markup } from "../markup.ts";
import type { Scope } from "../scope.ts";

export const SEARCH_WORDS = /<div hidden data-search-words>.*?<\/div>/s;

type Page = App.Locals["fieldbook"]["page"];

/** Only the newest release, and only the pages that describe something, so that each thing is found once. */
export function isSearched(page: Page): boolean {
  if (!("release" in page) || page.release !== LATEST) return false;
  return page.kind === "tag" || (page.kind === "type" && !page.type.unlisted);
}

// The weights are under Pagefind's own, so that a guide comes before the hundred fields that mention its subject.
const words = (text: Text | undefined) => text && markup`<p data-pagefind-weight="0.5">${plainText(text)}</p>`;
const heading = (path: string, title: string) =>
  markup`<h3 id="${toFragment(path)}" data-pagefind-weight="2">${title}</h3>`;

function typeWords(type: Type, { release, catalog }: Scope): Markup {
  const title = listVersions(type, release).length > 1 ? `${type.title} (${versionLabel(type)})` : type.title;
  const fields = ownFields(type, catalog).map(({ path, field }) => [
    heading(path, displayPath(path)),
    words(shownText(field, catalog)),
  ]);
  return markup`<p data-pagefind-meta="title" data-pagefind-ignore>${title}</p>${words(type.text)}${fields}`;
}

function tagWords(tag: string, { release }: Scope): Markup {
  const page = tagPages(release).get(tag);
  const operations = (page?.operations ?? []).map((one) => [
    heading(operationPath(one), one.summary || one.id),
    markup`<p>${one.method} ${one.path} ${one.summary && one.id}</p>`,
    words(one.text),
  ]);
  return markup`${words(page?.text)}${operations}`;
}

export function searchWords(page: Page, scope: Scope): Markup | undefined {
  if (!isSearched(page)) return undefined;
  const all = page.kind === "type" ? typeWords(page.type, scope) : page.kind === "tag" && tagWords(page.tag, scope);
  return markup`<div hidden data-search-words>${all}</div>`;
}
