/** A slot is a link to a type's page that stands where that type's rows, or its description, belong; or to an operation's subpage. */

import { readPageFacts } from "../../components/page-facts.ts";
import type { Loader } from "../../model/loader.ts";
import { joinPath } from "../../model/segments.ts";
import { element, part } from "../dom.ts";
import { page, releaseAt } from "../page.ts";
import { copyRows, putRequiredFirst } from "./copy-rows.ts";
import { askThisBuild, fetchPage } from "./pages.ts";
import { ROW, rowAbove } from "./rows.ts";

const SLOT = "[data-rows], [data-about], [data-subpage]";

export const slotAddress = (slot: Element) => part<HTMLAnchorElement>(slot, "a").href;

/** The slots that opening a fold brings into view. */
export function listFoldSlots(fold: Element): HTMLElement[] {
  return [...fold.querySelectorAll<HTMLElement>(SLOT)].filter((slot) => slot.closest("details") === fold);
}

/** The segments that a slot takes, each on its type's page and here. With none listed, it takes the whole tree. */
function parseSlotSegments(slot: HTMLElement): { there: string; here: string }[] {
  const entries = slot.dataset.rows ? slot.dataset.rows.split(" ") : [];
  return entries.map((entry) => entry.split("#")).map(([there = "", here = there]) => ({ there, here }));
}

/** The slots directly under a row, or under the tree's root, that may bring a segment's row. */
export function findSlots(row: HTMLElement | undefined, tree: Element, segment: string): HTMLElement[] {
  return [...(row ?? tree).querySelectorAll<HTMLElement>("[data-rows], [data-subpage]")].filter(
    (slot) =>
      (slot.closest(ROW) ?? undefined) === row &&
      (!slot.dataset.rows || parseSlotSegments(slot).some(({ here }) => here === segment)),
  );
}

function copySlotRows(slot: HTMLElement, source: Document): Element {
  const above = rowAbove(slot)?.id;
  if (!slot.dataset.rows) {
    const tree = copyRows(part(source, '[id="~fields"]'), (path) => joinPath(above, path));
    return element("div", {}, ...tree.children);
  }
  const rows = parseSlotSegments(slot).map(({ there, here }) => {
    const row = source.getElementById(there);
    if (!row) throw new Error(`The page has no field ${there}.`);
    return copyRows(row, (path) => joinPath(above, here) + path.slice(there.length));
  });
  return element("ul", { class: "plain" }, ...rows);
}

/** What gives a slot's rows the timelines of their paths. With one release, only a mark or a rule above them can add to those. */
async function loadHistoryUpdater(slot: Element, loader: Loader): Promise<((rows: Element) => void) | undefined> {
  const { api, names } = releaseAt(slot);
  if (names.length === 1 && !slot.closest("[data-imposes]")) return undefined;
  const [{ applyPathHistory }, releases] = await Promise.all([import("./with-outlines.ts"), loader.outlines(api)]);
  return (rows) => applyPathHistory(rows, releases);
}

/** What is taken as it was served. */
function chooseSourceSelector(slot: Element): string {
  return slot.matches("[data-about]")
    ? '[id="~about"] > .text'
    : `#${CSS.escape(slot.closest(ROW)?.id ?? "")} > details > div`;
}

function putRows(slot: HTMLElement, source: Document, updateHistory?: (rows: Element) => void): void {
  const rows = copySlotRows(slot, source);
  const { type = "" } = readPageFacts(source);
  if (!page.type && !slot.closest("[data-start]")) rows.setAttribute("data-start", type);
  if (slot.closest("[data-required-first]")) putRequiredFirst(rows);
  slot.replaceWith(rows);
  updateHistory?.(rows);
}

/** Replaces a slot with what it stands for. On failure the link stays, with a message, and opening again retries. */
export async function fill(slot: HTMLElement): Promise<boolean> {
  try {
    const isRows = slot.matches("[data-rows]");
    const [source, updateHistory] = await askThisBuild((loader) =>
      Promise.all([fetchPage(slotAddress(slot)), isRows ? loadHistoryUpdater(slot, loader) : undefined]),
    );
    if (!slot.isConnected) return true;
    if (isRows) putRows(slot, source, updateHistory);
    else slot.replaceWith(document.importNode(part(source, chooseSourceSelector(slot)), true));
    return true;
  } catch {
    slot.querySelector("[role=alert]")?.remove();
    slot.prepend(element("span", { role: "alert" }, "This could not be loaded. Follow the link instead: "));
    return false;
  }
}

/** Fills what a fold shows, and the slots that this brings. Resolves to whether all could be loaded. */
export async function fillFold(fold: Element): Promise<boolean> {
  const slots = listFoldSlots(fold);
  return !slots.length || ((await Promise.all(slots.map(fill))).every(Boolean) && fillFold(fold));
}
