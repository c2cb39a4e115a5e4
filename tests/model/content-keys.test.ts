import { expect, test } from "vitest";
import { contentKey } from "../../src/model/content-keys.ts";
import { loadFiles } from "../load/workspace.ts";

const ref = (name) => ({ $ref: `#/definitions/${name}` });

function release({ cloth = "Linen.", host = "a.example", hasCall = true }) {
  const get = { operationId: "getShip", responses: { 200: { description: "OK", schema: ref("Ship") } } };
  return {
    swagger: "2.0",
    info: { title: "Sea", version: "1" },
    host,
    paths: hasCall ? { "/ship": { get } } : {},
    definitions: {
      Ship: { properties: { mast: ref("Mast"), tender: ref("Ship") } },
      Mast: { properties: { sails: { type: "array", items: ref("Sail") } } },
      Sail: { properties: { cloth: { type: "string", description: cloth } } },
      Buoy: { properties: { colour: { type: "string" } } },
    },
  };
}

test.each([
  ["nothing", [{}, {}], ["Ship", "Buoy", "getShip"]],
  ["a type two levels down", [{}, { cloth: "Hemp." }], ["Buoy"]],
  ["a type, and back again", [{}, { cloth: "Hemp." }, {}], ["Buoy"]],
  ["the server", [{}, { host: "b.example" }], ["Ship", "Buoy"]],
  ["whether the operation is there", [{}, { hasCall: false }, {}], ["Ship", "Buoy"]],
])("when releases differ in %s, only the rest keeps its key", async (_, variants, kept) => {
  const files = Object.fromEntries(variants.map((one, at) => [`${at}.json`, release(one)]));
  const { api } = await loadFiles(files, {
    releases: variants.map((_, at) => ({ name: `r${at}`, sources: `${at}.json` })),
  });
  const keyIn = (one, name) =>
    contentKey(
      [...one.types, ...one.operations].find((subject) => (subject.id ?? subject.name) === name),
      api,
      one,
    );
  const same = ["Ship", "Buoy", "getShip"].filter(
    (name) => keyIn(api.releases[0], name) === keyIn(api.releases.at(-1), name),
  );
  expect(same).toEqual(kept);
});

test("what shows only some types keeps its key until one of those changes", async () => {
  const releases = ["0", "1"].map((name) => ({ name: `r${name}`, sources: `${name}.json` }));
  const { api } = await loadFiles({ "0.json": release({}), "1.json": release({ cloth: "Hemp." }) }, { releases });
  const ship = api.releases[0].types.find(({ name }) => name === "Ship");
  const keys = (shown) => new Set(api.releases.map((one) => contentKey(ship, api, one, shown))).size;
  expect([keys(["Mast"]), keys(["Mast", "Sail"])]).toEqual([1, 2]);
});

const component = (name) => ({ $ref: `#/components/schemas/${name}` });

function harbour({ tag = "sloop", banned = "raft" }) {
  const parameters = [{ name: "hull", in: "query", schema: { type: "string", not: component("Banned") } }];
  const schemas = {
    Banned: { type: "string", enum: [banned] },
    Berth: { properties: { hull: { type: "string", not: component("Banned") } } },
    Boat: {
      oneOf: [component("Sloop"), component("Barge")],
      discriminator: { propertyName: "rig", mapping: { [tag]: component("Sloop").$ref } },
    },
    Sloop: { properties: { rig: { type: "string" } } },
    Barge: { properties: { rig: { type: "string" } } },
  };
  const paths = { "/berths": { get: { operationId: "listBerths", parameters, responses: {} } } };
  return { openapi: "3.0.3", info: { title: "Harbour", version: "1" }, paths, components: { schemas } };
}

test.each([
  ["a type that only a rule names", { banned: "canoe" }, ["Berth", "listBerths"]],
  ["the value that selects a variant", { tag: "cutter" }, ["Sloop"]],
])("a change in %s changes the key of what shows it", async (_, later, changed) => {
  const releases = ["0", "1"].map((name) => ({ name: `r${name}`, sources: `${name}.json` }));
  const { api } = await loadFiles({ "0.json": harbour({}), "1.json": harbour(later) }, { releases });
  const [{ types, operations }] = api.releases;
  for (const shown of [undefined, []]) {
    const differs = (name) => {
      const subject = [...types, ...operations].find((one) => (one.id ?? one.name) === name);
      return new Set(api.releases.map((one) => contentKey(subject, api, one, shown))).size > 1;
    };
    expect(["Berth", "Sloop", "listBerths"].filter(differs)).toEqual(changed);
  }
});
