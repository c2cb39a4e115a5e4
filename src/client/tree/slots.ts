/** A slot is a link to a type's page that stands where that type's rows, or its description, belong. */
import { displayAbove, fragmentOfPath, joinPath } from "../../model/segments.ts";
import { element, part } from "../dom.ts";
import { loader } from "../fetch.ts";
import { page } from "../page.ts";

const SLOT = "[data-rows], [data-about]";

export const fetchPage = loader(async (response) =>
  new DOMParser().parseFromString(await response.text(), "text/html"),
);

export const pageOf = (slot: Element) => part<HTMLAnchorElement>(slot, "a").href;

export const rowAbove = (inner: Element) => inner.parentElement?.closest<HTMLElement>("[data-field]") ?? undefined;

/** The slots that opening a fold brings into view. */
export function slotsOfFold(fold: Element): HTMLElement[] {
  return [...fold.querySelectorAll<HTMLElement>(SLOT)].filter((slot) => slot.closest("details") === fold);
}

/** The segments that a slot takes, each on its type's page and here. With none listed, it takes every row. */
function listed(slot: HTMLElement): { there: string; here: string }[] {
  const entries = slot.dataset.rows ? slot.dataset.rows.split(" ") : [];
  return entries.map((entry) => entry.split("#")).map(([there = "", here = there]) => ({ there, here }));
}

/** The slot directly under a row, or under the tree's root, that would bring a segment's row. */
export function slotFor(row: HTMLElement | undefined, tree: Element, segment: string): HTMLElement | undefined {
  return [...(row ?? tree).querySelectorAll<HTMLElement>("[data-rows]")].find(
    (slot) => rowAbove(slot) === row && (!slot.dataset.rows || listed(slot).some(({ here }) => here === segment)),
  );
}

/** Copies a row of another page, with the rows inside it, to stand at `path` on this one. */
function adopt(row: Element, path: string): Element {
  const copy = document.importNode(row, true);
  for (const one of [copy, ...copy.querySelectorAll("[data-field]")]) {
    one.id = path + one.id.slice(row.id.length);
    const name = part<HTMLAnchorElement>(one, ".name");
    name.href = `#${fragmentOfPath(one.id)}`;
    name.dataset.above = displayAbove(one.id, !page.type) ?? "";
    if (!name.dataset.above) delete name.dataset.above;
  }
  for (const fold of copy.querySelectorAll("details[open]")) fold.removeAttribute("open");
  return copy;
}

function contentFor(slot: HTMLElement, source: Document): Node {
  if (slot.matches("[data-about]")) return document.importNode(part(source, '[id="~about"] > .text'), true);
  const topmost = [...source.querySelectorAll("[data-field]:not([data-field] *)")];
  const taken = slot.dataset.rows ? listed(slot) : topmost.map(({ id }) => ({ there: id, here: id }));
  const rows = taken.map(({ there, here }) => {
    const row = source.getElementById(there);
    if (!row) throw new Error(`The page has no field ${there}.`);
    return adopt(row, joinPath(rowAbove(slot)?.id, here));
  });
  // A host may answer with a page of its own, such as a sign-in form.
  if (!rows.length) throw new Error("The page has no fields.");
  return element("ul", { class: "plain" }, ...rows);
}

/** Replaces a slot with what it stands for. On failure the link stays, with a message, and opening again retries. */
export async function fill(slot: HTMLElement): Promise<boolean> {
  try {
    const source = await fetchPage(pageOf(slot));
    if (slot.isConnected) slot.replaceWith(contentFor(slot, source));
    return true;
  } catch {
    slot.querySelector("[role=alert]")?.remove();
    slot.prepend(element("span", { role: "alert" }, "This could not be loaded. Follow the link instead: "));
    return false;
  }
}
