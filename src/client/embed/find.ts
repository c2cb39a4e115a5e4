import { readPageFacts } from "../../components/page-facts.ts";
import { timelineBadges } from "../../history/badges.ts";
import { timeline } from "../../history/timeline.ts";
import { apiAddress, typeAddress } from "../../model/addresses.ts";
import { typesByName } from "../../model/catalog.ts";
import { obtain } from "../../model/memo.ts";
import { unpackOutlines } from "../../model/outline.ts";
import { ownFields, resolvePath, type Step } from "../../model/paths.ts";
import { displayPath, joinPath, parseFragmentPath, splitPath } from "../../model/segments.ts";
import { DATA_FORMAT, dataPath, OUTLINES_FILE, SITE_FILE, type SiteFile } from "../../reference/data-files.ts";
import { inheritRules } from "../tree/inherited-rules.ts";

/** What a link names, as parts of the reference's own pages. */
export interface Excerpt {
  title: string;
  /** The page that the parts are from, against which their links are read. */
  page: string;
  /** Its type and marks. */
  marks: Element[];
  /** The marks that the page does not give it, as they come from its path's timeline. */
  moreMarks?: string[];
  body: Element[];
}

const MOST_KEPT = 40;
const loads = new Map<string, Promise<unknown>>();

function load<Value>(url: string, read: (text: string) => Value): Promise<Value> {
  if (loads.size > MOST_KEPT) loads.clear();
  const start = async () => {
    const response = await fetch(url, { credentials: "omit", referrerPolicy: "no-referrer" });
    if (!response.ok) throw new Error(url);
    return read(await response.text());
  };
  return obtain(loads, url, start) as Promise<Value>;
}

const parse = (html: string) => new DOMParser().parseFromString(html, "text/html");
// Some sites have no trailing slashes, and do not redirect.
const loadPage = (url: string) => load(url, parse).catch(() => load(url.replace(/\/$/, ""), parse));
const selectAll = (root: ParentNode, selector: string) => [...root.querySelectorAll(selector)];

const readRow = (row: Element, marks = "*") => ({
  marks: selectAll(row, `:scope > .head > :is(.type, .mark):is(${marks}), :scope > details > summary > h2 > *`),
  body: selectAll(row, ":scope > .body, :scope[data-operation] > details > div > :first-child"),
});

async function find({ origin, pathname, hash }: URL, base: string): Promise<Excerpt | undefined> {
  const page = origin + pathname.replace(/\/?(?:index\.html)?$/, "/");
  if (!page.startsWith(base) || /\.(?:json|md|xml|inv)$/.test(pathname)) return undefined;
  // A reference may share its host with other pages, which must not be fetched.
  const site = await load<SiteFile>(base + SITE_FILE, JSON.parse);
  const api = site.apis.find(({ id }) => page.startsWith(apiAddress({ base, api: id })))?.id;
  if (!api || site.format !== DATA_FORMAT) return undefined;

  const path = parseFragmentPath(hash.replace(/^#~.*|:~:.*/, ""));
  let source = await loadPage(page);
  const { apis: [summary] = [], release = "", type: name } = readPageFacts(source);
  const title = joinPath(name && source.querySelector("h1")?.textContent, displayPath(path.replace(/\.~[^.]*/g, "")));
  if (!path) {
    const body = selectAll(source, '[id="~about"]');
    return body[0] && { title, page, marks: selectAll(source, "article > .chips > span"), body };
  }
  const subpage = source
    .getElementById(path.split(".")[0] ?? "")
    ?.querySelector("[data-subpage] a")
    ?.getAttribute("href");
  if (subpage) source = await loadPage(new URL(subpage.split("#")[0] ?? "", page).href);
  const served = source.getElementById(path);
  const isPast = summary?.releases.slice(0, -1).includes(release);
  if ((served && !isPast) || !summary || !name) return served ? { title, page, ...readRow(served) } : undefined;

  // The row is on the page of the type that declares it, but its timeline and its rules are those of the whole path.
  // Nor does a row say that a later release removes its whole type.
  const all = await load(base + dataPath(summary, OUTLINES_FILE), (json) => unpackOutlines(JSON.parse(json)));
  const releases = all.map((types, at) => ({ name: summary.releases[at] ?? "", types }));
  const own = releases.find((one) => one.name === release) ?? releases.at(-1);
  const type = own && typesByName(own).get(name);
  if (!type) return undefined;
  const { steps, missing } = resolvePath(type, path, typesByName(own));
  const last = steps.at(-1);
  if (!last || missing.length) return undefined;
  const moreMarks = timelineBadges(timeline({ type: name, path }, own.name, releases)).map(({ label }) => label);
  if (served) return { title, page, moreMarks, ...readRow(served, ":not(.timeline)") };
  const pageOwning = ({ owner }: Step) => typeAddress({ base, api, release }, owner);
  const loadRow = async (step: Step) => {
    const owner = await loadPage(pageOwning(step));
    if (readPageFacts(owner).apis[0]?.build !== summary.build) throw new Error(pageOwning(step));
    const declared = ownFields(step.owner, typesByName(own)).find(({ field }) => field === step.field);
    return owner.getElementById(declared?.path ?? "");
  };
  const rows = await Promise.all(steps.map(loadRow));
  // The page is kept for other cards, so its row is copied.
  const row = rows.pop()?.cloneNode(true);
  if (!(row instanceof Element)) return undefined;
  for (const [at, above] of [...rows.entries()].reverse())
    if (above) inheritRules(row, above, joinPath(...splitPath(path).slice(at + 1)));
  return { title, page: pageOwning(last), moreMarks, ...readRow(row, ":not(.timeline)") };
}

/** Nothing if the link names no type, field, operation or parameter of the site at `base`, or if that is not at hand. */
export async function findExcerpt(href: string, base: string): Promise<Excerpt | undefined> {
  try {
    return await find(new URL(href), base);
  } catch {
    // What was kept may be of a build that has been replaced.
    loads.clear();
    return undefined;
  }
}
