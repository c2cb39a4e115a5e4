import { obtain } from "../model/memo.ts";
import { type PassagesFile, SHELF_SIZE, TERM_END } from "./index-files.ts";

/** Asks Pagefind for one word: the shelves that have it, and where. */
export type Lookup = (word: string) => Promise<{ id: string; words: number[] }[]>;

/** For each passage that has a term, its positions there. */
export type Hits = Map<number, number[]>;

export interface FullText extends Pick<PassagesFile, "lengths" | "leads"> {
  find(term: string): Promise<Hits>;
  findBeginning(prefix: string): Promise<Hits>;
}

export function fullText({ shelves, lengths, leads }: PassagesFile, lookup: Lookup): FullText {
  const shelfOf = new Map(shelves.map((id, shelf) => [id, shelf]));
  async function hitsOf(word: string): Promise<Hits> {
    const hits: Hits = new Map();
    for (const { id, words } of await lookup(word)) {
      const shelf = shelfOf.get(id);
      if (shelf === undefined) continue;
      let passage = shelf * SHELF_SIZE;
      let start = 0;
      for (const position of words) {
        for (; position >= start + (lengths[passage] ?? Infinity); passage += 1) start += lengths[passage] ?? 0;
        obtain(hits, passage, () => []).push(position - start);
      }
    }
    return hits;
  }
  return { lengths, leads, find: (term) => hitsOf(term + TERM_END), findBeginning: hitsOf };
}
