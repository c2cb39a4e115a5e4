/** How well search ranks, with the site's own code and index but no browser. */
import { readFileSync } from "node:fs";
import { resolveConfig } from "../../scripts/config/index.ts";
import { loadModel } from "../../scripts/load/index.ts";
import { createLog } from "../../scripts/log.ts";
import { catalogOf } from "../../src/model/catalog.ts";
import { groupBy } from "../../src/model/memo.ts";
import { resolvePath } from "../../src/model/paths.ts";
import { search } from "../../src/search/search.ts";
import { indexFiles, libraryOf } from "../search/library.ts";
import { configOf, publicApi } from "./inputs.ts";
import { table } from "./measure.ts";

/** The answers that a result satisfies: `Type`, `Type#path` as linked, `Owner.field`, or an operation's id. */
function answersOf({ target: { type, path } }, catalog) {
  if (!type || !path) return [type?.title ?? path];
  const last = resolvePath(catalog.get(type.name), path, catalog).steps.at(-1);
  return last ? [`${type.title}#${path}`, `${last.owner.title}.${last.field.name}`] : [];
}

const mean = (all) => (all ? (all.reduce((sum, { score }) => sum + score, 0) / all.length).toFixed(2) : "");

async function searchable(flags) {
  const [api] = (await loadModel(await resolveConfig(flags), createLog({ quiet: true }))).apis;
  return { library: libraryOf(api, await indexFiles([api])), release: api.releases.at(-1) };
}

async function score(name, { library, release }) {
  const lines = readFileSync(new URL(`../search/queries/${name}.jsonl`, import.meta.url), "utf8");
  const scored = [];
  for (const { kind, query, answers } of lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))) {
    const hits = (await search(query, library, release.name)).slice(0, 10);
    const found = await Promise.all(hits.map(async (hit) => answersOf(await hit.load(), catalogOf(release))));
    const rank = found.findIndex((all) => all.some((one) => answers.includes(one))) + 1;
    if (rank !== 1) console.error(`${name}: rank ${rank || "none"}: ${query} (first: ${found[0]?.[0]})`);
    scored.push({ kind, score: rank && 1 / rank });
  }
  const byKind = groupBy(scored, ({ kind }) => kind);
  const kinds = ["name", "path", "error", "text", "ask"].map((kind) => [kind, mean(byKind.get(kind))]);
  return { Queries: `${name} (${scored.length})`, all: mean(scored), ...Object.fromEntries(kinds) };
}

export async function ranking({ releases, crdFile }) {
  const kubernetes = await searchable({ config: configOf(releases) });
  table("Ranking: MRR@10", [
    await score("tuning", kubernetes),
    await score("unseen", kubernetes),
    await score("stripe", await searchable({ sources: [await publicApi("stripe.com.json")] })),
    ...(crdFile ? [await score("prometheus", await searchable({ sources: [crdFile] }))] : []),
  ]);
}
