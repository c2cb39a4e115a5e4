import { LATEST } from "../../src/model/addresses.ts";
import type { Api, Site } from "../../src/model/types.ts";
import {
  OPENSEARCH_FILE,
  PASSAGES_FILE,
  type PassagesFile,
  releaseFile,
  SEARCH_FOLDER,
  SHELF_SIZE,
  shelfFile,
  TERM_END,
} from "../../src/search/index-files.ts";
import { termsOf } from "../../src/search/terms.ts";
import type { Write } from "./output.ts";
import { openSearchDescription } from "./search-description.ts";
import { indexWithPagefind } from "./search-pagefind.ts";
import { recordsOf } from "./search-records.ts";

function shelve<Item>(items: Item[]): Item[][] {
  const count = Math.ceil(items.length / SHELF_SIZE);
  return Array.from({ length: count }, (_, shelf) => items.slice(shelf * SHELF_SIZE, (shelf + 1) * SHELF_SIZE));
}

const leadOf = (passage: string) => /^.*?(?:(?<!\b(?:e\.g|i\.e))[.!?](?=\s)|$)/m.exec(passage)?.[0] ?? "";

async function emitIndex(api: Api, write: Write): Promise<void> {
  const { passages, releases } = recordsOf(api);
  const terms = passages.map(termsOf);
  // Pagefind drops a record that has no words, so each ends in one that nothing looks for.
  const records = shelve(terms).map((shelf) => [...shelf.flat(), TERM_END, ""].join(`${TERM_END} `));
  const { ids, files } = await indexWithPagefind(records);

  const listing: PassagesFile = {
    shelves: ids,
    lengths: terms.map(({ length }) => length),
    leads: passages.map((passage) => termsOf(leadOf(passage)).length),
  };
  write(PASSAGES_FILE, JSON.stringify(listing));
  for (const [shelf, texts] of shelve(passages).entries()) write(shelfFile(shelf), JSON.stringify(texts));
  for (const [release, file] of releases) write(releaseFile(release), JSON.stringify(file));
  for (const { path, content } of files) write(path, content);
}

/** Writes each API's search index, and an OpenSearch description for each release. */
export async function emitSearch(site: Site, write: Write): Promise<void> {
  for (const api of site.apis) {
    for (const release of [...api.releases.map(({ name }) => name), LATEST]) {
      write(`${api.id}/${release}/${OPENSEARCH_FILE}`, openSearchDescription(site, api, release));
    }
  }
  await Promise.all(
    site.apis.map((api) => emitIndex(api, (path, content) => write(`${api.id}/${SEARCH_FOLDER}/${path}`, content))),
  );
}
