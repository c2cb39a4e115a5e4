/** How well search ranks, with the site's own code and index but no browser. */
import { readdirSync, readFileSync } from "node:fs";
import { resolveConfig } from "../../scripts/config/index.ts";
import { loadModel } from "../../scripts/load/index.ts";
import { createLog } from "../../scripts/log.ts";
import { catalogOf } from "../../src/model/catalog.ts";
import { groupBy } from "../../src/model/memo.ts";
import { resolvePath } from "../../src/model/paths.ts";
import { search } from "../../src/search/search.ts";
import { indexFiles, libraryOf } from "../search/library.ts";
import { configOf } from "./inputs.ts";
import { table } from "./measure.ts";

const QUERIES = new URL("../search/queries/", import.meta.url);

/** The answers that a result satisfies: `Type`, `Type#path` as linked, and `Owner.field`. */
function answersOf({ target: { type, path } }, catalog) {
  if (!type || !path) return [type?.title];
  const last = resolvePath(catalog.get(type.name), path, catalog).steps.at(-1);
  return last ? [`${type.title}#${path}`, `${last.owner.title}.${last.field.name}`] : [];
}

const mean = (all) => (all.reduce((sum, { score }) => sum + score, 0) / all.length).toFixed(2);

export async function ranking({ releases }) {
  const config = await resolveConfig({ config: configOf(releases) });
  const [api] = (await loadModel(config, createLog({ quiet: true }))).apis;
  const library = libraryOf(api, await indexFiles([api]));
  const release = api.releases.at(-1);
  const rows = [];
  for (const file of readdirSync(QUERIES)) {
    const scored = [];
    for (const line of readFileSync(new URL(file, QUERIES), "utf8").trim().split("\n")) {
      const { kind, query, answers } = JSON.parse(line);
      const hits = (await search(query, library, release.name)).slice(0, 10);
      const found = await Promise.all(hits.map(async (hit) => answersOf(await hit.load(), catalogOf(release))));
      const rank = found.findIndex((all) => all.some((one) => answers.includes(one))) + 1;
      if (rank !== 1) console.error(`${file}: rank ${rank || "none"}: ${query} (first: ${found[0]?.at(-1)})`);
      scored.push({ kind, score: rank && 1 / rank });
    }
    const byKind = groupBy(scored, ({ kind }) => kind);
    const kinds = ["name", "path", "error", "text", "ask"].map((kind) => [kind, mean(byKind.get(kind))]);
    rows.push({ Queries: `${file} (${scored.length})`, all: mean(scored), ...Object.fromEntries(kinds) });
  }
  table("Ranking: MRR@10", rows);
}
