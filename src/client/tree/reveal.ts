import { address } from "../../model/addresses.ts";
import { catalogOf } from "../../model/catalog.ts";
import { layoutOf } from "../../model/members.ts";
import { resolvePath } from "../../model/paths.ts";
import { joinPath, splitPath } from "../../model/segments.ts";
import { fetchOutline } from "../fetch.ts";
import { page, rootOf } from "../page.ts";
import { fetchPage, fill, slotFor, slotsOfFold } from "./slots.ts";

/** Asks for every page along a path at once, so that a deep link does not pay a round trip for each level. */
async function prefetch(path: string): Promise<void> {
  const catalog = catalogOf(await fetchOutline(rootOf()));
  const type = catalog.get(page.type ?? "");
  if (!type) return;
  const { steps } = resolvePath(type, path, catalog);
  const isLoaded = (at: number) => document.getElementById(joinPath(...splitPath(path).slice(0, at + 1)));
  const last = steps.at(-1);
  const below = last
    ? layoutOf(last.field.shape, catalog).flatMap((one) => (one.kind === "fields" && one.owner) || [])
    : [];
  const needed = [...steps.filter((_, at) => !isLoaded(at)).map(({ owner }) => owner), ...below];
  await Promise.all(needed.map((owner) => fetchPage(address(rootOf(), { type: owner }))));
}

export interface Found {
  /** The row that the path names or, failing that, its nearest ancestor. */
  row?: HTMLElement;
  outcome: "found" | "missing" | "failed";
  /** What must be unfolded to show the row, or the message of a failure. */
  show: Element[];
}

/** Loads the rows down to a path, and those under it, but leaves them folded so that nothing moves yet. */
export async function loadPath(tree: Element, path: string): Promise<Found> {
  // The walk below meets any failure again, and reports it where it happens.
  if (page.type && path && !document.getElementById(path)) prefetch(path).catch(() => undefined);
  let row: HTMLElement | undefined;
  for (const segment of splitPath(path)) {
    const id = joinPath(row?.id, segment);
    const slot = document.getElementById(id) ? undefined : slotFor(row, tree, segment);
    if (slot && !(await fill(slot))) return { row, outcome: "failed", show: [slot] };
    const next = document.getElementById(id);
    if (!next) return { row, outcome: "missing", show: await loadFolds(row) };
    row = next;
  }
  return { row, outcome: "found", show: await loadFolds(row) };
}

async function loadFolds(row: HTMLElement | undefined): Promise<Element[]> {
  if (!row) return [];
  const folds = [...row.querySelectorAll(":scope > .under, :scope > .body > .under")];
  await Promise.all(folds.flatMap(slotsOfFold).map(fill));
  return [row, ...folds];
}

export function unfoldTo(inner: Element): void {
  for (let fold = inner.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null)
    fold.open = true;
}
