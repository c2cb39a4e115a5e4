/** A large tag's page only lists its operations. They stand in full on subpages, a few on each. */
import { type Catalog, heldNames, typesByName } from "../model/catalog.ts";
import { memoize } from "../model/memo.ts";
import { ownFields } from "../model/paths.ts";
import { tagPages } from "../model/tags.ts";
import type { Operation, Release } from "../model/types.ts";

/** About ten plain operations. A page for each would put nine Kubernetes releases past a host's 20,000 files. */
const ROWS_ON_A_SUBPAGE = 280;
/** What an operation's heading and samples weigh, in rows. */
const ROWS_BESIDE = 12;

function countRows({ parameters, request, responses }: Operation, catalog: Catalog): number {
  const taken = (request?.contents ?? []).flatMap(({ shape }) => (shape ? heldNames(shape) : []));
  const fields = taken.flatMap((name) => catalog.get(name) ?? []).flatMap((type) => ownFields(type, catalog));
  return ROWS_BESIDE + parameters.length + responses.length + fields.length;
}

function divide(operations: Operation[], catalog: Catalog): Operation[][] {
  const subpages: Operation[][] = [];
  let room = 0;
  for (const operation of operations) {
    const rows = countRows(operation, catalog);
    if (rows > room) {
      subpages.push([]);
      room = ROWS_ON_A_SUBPAGE;
    }
    subpages.at(-1)?.push(operation);
    room -= rows;
  }
  return subpages.length > 1 ? subpages : [];
}

/** For each tag, the operations on each of its subpages. A tag whose own page has room for them all has no subpages. */
export const subpagesByTag = memoize(
  (release: Release) =>
    new Map([...tagPages(release)].map(([tag, { operations }]) => [tag, divide(operations, typesByName(release))])),
);
