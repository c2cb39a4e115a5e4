import { buildReport, type Card, isBreaking, type Row, type Section, totalsSentence } from "../../diff/report.ts";
import { changesIn } from "../../history/release-changes.ts";
import { address, apiAddress } from "../../model/addresses.ts";
import { releasesWithPages } from "../../model/catalog.ts";
import { tagSegment } from "../../model/slugs.ts";
import type { Api, Release, Site } from "../../model/types.ts";
import { type Markup, markup } from "../markup.ts";
import { editMarkup, type Link, linker } from "./report.ts";

const MOST_RELEASES = 20;
const MOST_ROWS = 100;
const MOST_PLACES = 5;

function rowMarkup({ title, detail }: Card, row: Row, link: Link): Markup {
  const places = row.changes
    .slice(0, MOST_PLACES)
    .map(({ subject, side }, at) => [at > 0 && ", ", link(subject, side)]);
  const more = row.changes.length - places.length;
  return markup`<li>${title}${detail && ` (${detail})`}: ${row.parameter && `${row.parameter} in `}${places}
    ${more > 0 && ` and ${more} more`}: ${editMarkup(row, link)}</li>`;
}

function sectionMarkup({ title, cards }: Section, link: Link): Markup {
  const rows = cards.flatMap((card) => card.rows.map((row) => ({ card, row })));
  const shown = rows.slice(0, MOST_ROWS).map(({ card, row }) => rowMarkup(card, row, link));
  return markup`<h2>${title}</h2><ul>${shown}${rows.length > MOST_ROWS && markup`<li>And ${String(rows.length - MOST_ROWS)} more.</li>`}</ul>`;
}

function itemMarkup(api: Api, release: Release, base: string): Markup {
  const root = { base, api: api.id, release: release.name };
  const comparison = changesIn(api, release);
  let summary = markup`<p>The oldest release in this reference.</p>`;
  if (comparison) {
    const sections = buildReport(comparison);
    const link = linker(comparison, {
      root,
      current: release.name,
      tagSegment: (tag) => tagSegment(api.releases, tag),
    });
    const breaking = sections.filter(isBreaking);
    summary = markup`<p>Since ${comparison.before.name}: ${totalsSentence(sections, comparison)}</p>${breaking.map((one) => sectionMarkup(one, link))}`;
  }
  const page = address(root, comparison && { page: "changes" });
  return markup`<item>
    <title>${api.title} ${release.name}</title>
    <link>${page}</link>
    <guid isPermaLink="false">${address(root)}</guid>
    <description>${summary.html}</description>
  </item>`;
}

/** An API's releases, newest first, with what each breaks. It is RSS because Atom needs dates, which releases lack. */
export function feedXml(api: Api, site: Site): string {
  const base = (site.origin ?? "") + site.base;
  const items = releasesWithPages(api)
    .slice(-MOST_RELEASES)
    .toReversed()
    .map((release) => itemMarkup(api, release, base));
  const { html } = markup`<?xml version="1.0" encoding="UTF-8"?><rss version="2.0"><channel>
    <title>${api.title} releases</title>
    <link>${apiAddress({ base, api: api.id })}</link>
    <description>Each release of ${api.title}, with its breaking changes.</description>
    ${items}
  </channel></rss>`;
  // XML has no way to write these, even escaped.
  return `${html.replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, "\uFFFD")}\n`;
}
