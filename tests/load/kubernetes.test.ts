import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { resolveConfig } from "../../scripts/config/index.ts";
import { keep } from "../../scripts/sources/cache.ts";
import { emptyCache } from "../sources/server.ts";
import { load, recordingLog } from "./workspace.ts";

const data = process.env.FIELDBOOK_KUBERNETES_DATA;

test("the default site needs nothing but npm", async () => {
  const [{ id, releases }] = (await resolveConfig({ config: "data/default.yaml" })).apis;
  const outline = releases.map(({ name, sources }) => `${id} ${name} ${sources.map(({ kind }) => kind)}`);
  expect(outline).toEqual(["kubernetes 1.12 npm", "kubernetes 1.13 npm", "kubernetes 1.27-pre npm"]);
});

test.skipIf(!data)("data/kubernetes.yaml loads from a filled cache", { timeout: 180_000 }, async () => {
  emptyCache();
  vi.spyOn(globalThis, "fetch").mockRejectedValue(new Error("a sum in the config matches no file"));
  const types = new Map();
  for (const name of readdirSync(data).filter((one) => one.endsWith(".json.gz"))) {
    const bytes = gunzipSync(readFileSync(join(data, name)));
    await keep(bytes, recordingLog());
    types.set(name.replace(".json.gz", ""), Object.keys(JSON.parse(bytes).definitions).sort());
  }
  const { api, warnings } = await load({ config: "data/kubernetes.yaml" });
  expect(warnings).toEqual([]);
  expect(api.releases).toHaveLength(9);
  for (const release of api.releases) {
    expect(release.types.map(({ name }) => name)).toEqual(types.get(release.name));
    expect(release.lacks).toEqual(JSON.stringify(release.types).includes('"enum":[') ? undefined : ["enum"]);
  }
});
