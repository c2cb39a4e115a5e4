import { toast } from "../toast.ts";
import { fill, pageOf, slotsOfFold } from "./slots.ts";

/** Some types have millions of paths. */
const MOST_ROWS = 2000;
/** How many pages are asked for together. */
const BATCH = 12;

const foldAbove = (inner: Element) => inner.parentElement?.closest("details") ?? undefined;

/** The folds of fields directly inside a fold, or directly under the tree's root. */
function foldsIn(tree: Element, fold?: Element): HTMLDetailsElement[] {
  return [...(fold ?? tree).querySelectorAll<HTMLDetailsElement>("details.under:not(.body > *)")].filter(
    (one) => foldAbove(one) === fold,
  );
}

/** Opens the tree level by level, each named type once, until the rows run out or `isStopped` says so. */
export async function expandAll(tree: HTMLElement, opened: Set<string>, isStopped: () => boolean): Promise<void> {
  const queue = foldsIn(tree);
  let rows = 0;
  while (queue.length && rows < MOST_ROWS) {
    const batch = queue.splice(0, BATCH).filter((fold) => {
      const pages = slotsOfFold(fold).map(pageOf);
      if (pages.length && pages.every((one) => opened.has(one))) return false;
      for (const one of pages) opened.add(one);
      return true;
    });
    await Promise.all(batch.flatMap(slotsOfFold).map(fill));
    if (isStopped()) return;
    for (const fold of batch) {
      rows += [...fold.querySelectorAll("[data-field]")].filter((row) => foldAbove(row) === fold).length;
      fold.open ||= rows <= MOST_ROWS;
      queue.push(...foldsIn(tree, fold));
    }
  }
  toast(
    rows > MOST_ROWS || queue.length
      ? `Stopped at about ${MOST_ROWS} rows. Open the rest one by one.`
      : "Each type is open once",
    4,
  );
}
