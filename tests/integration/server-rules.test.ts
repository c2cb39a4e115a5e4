import { join } from "node:path";
import { expect, test } from "vitest";
import { readServerRules } from "../../scripts/load/kubernetes/server-rules.ts";
import { isError, pathText } from "../../src/check/finding.ts";
import { checkValue } from "../../src/check/value.ts";
import { typesByName } from "../../src/model/catalog.ts";
import { refTo } from "../../src/model/members.ts";
import { startApiServer } from "../commands/api-server.ts";
import { folderOf, load } from "../load/workspace.ts";
import { listCases, listMistakes } from "../rules/edits.ts";

const { FIELDBOOK_KUBE_BIN: bin, FIELDBOOK_KUBERNETES_DATA: data } = process.env;

/** These refuse a pod for what the cluster lacks or forbids, which no manifest can tell. */
const FLAGS = { "allow-privileged": true, "disable-admission-plugins": "ServiceAccount,Priority,RuntimeClass" };

const serverRules = (type) => type.notes?.flatMap(({ rules }) => rules) ?? [];

function createPath({ group, version, plural, scope }) {
  const namespace = scope === "Namespaced" ? "namespaces/default/" : "";
  return `${group ? `/apis/${group}` : "/api"}/${version}/${namespace}${plural}?dryRun=All&fieldValidation=Strict`;
}

test.skipIf(!bin)("the API server refuses a manifest for each rule, and accepts it one edit away", async () => {
  const { kubectl, refusal } = await startApiServer(bin, FLAGS);
  // The server's own Swagger lists no enums, so every rule is in force.
  const { release } = await load({
    sources: [folderOf({ "swagger.json": await kubectl("get", "--raw", "/openapi/v2") })],
  });
  const mistakes = listMistakes(release);
  const cases = [...listCases(release), ...mistakes];
  const waiting = [...cases];
  async function judge() {
    for (let one = waiting.pop(); one; one = waiting.pop()) {
      const answer = refusal(createPath(one.type.resource), one.manifest);
      one.errors = checkValue(one.manifest, refTo(one.type), typesByName(release), { milliseconds: 60_000 }).filter(
        isError,
      );
      one.refusal = await answer;
    }
  }
  await Promise.all([judge(), judge(), judge(), judge()]);

  const describe = ({ type, keys, value }) =>
    `${type.title} ${pathText(keys)} = ${JSON.stringify(value)}`.slice(0, 200);
  expect(cases.filter(({ base }) => !base).flatMap((one) => one.refusal ?? [])).toEqual([]);
  const accepted = cases.filter((one) => !one.refusal);
  expect(accepted.flatMap((one) => one.errors.map(({ message }) => `${describe(one)}: ${message}`))).toEqual([]);
  expect(mistakes.filter((one) => one.base && !(one.refusal && one.errors.length)).map(describe)).toEqual([]);

  const refused = cases.filter((one) => one.refusal);
  const byRulesAlone = refused.filter(({ errors }) => errors.every(({ rule }) => rule));
  const proven = new Set(byRulesAlone.flatMap(({ errors }) => errors.map(({ rule }) => rule)));
  const unproven = release.types.flatMap((type) =>
    serverRules(type).flatMap((rule) => (proven.has(rule) ? [] : `${type.title} ${JSON.stringify(rule)}`)),
  );
  expect(unproven).toEqual([]);
  const caught = refused.filter(({ errors }) => errors.length).length;
  console.log(`${proven.size} rules; ${caught} of ${refused.length} refused and none of ${accepted.length} accepted`);
  expect(caught / refused.length).toBeGreaterThan(0.95);
});

test.skipIf(!data)("each rule is about a field that some release has", async () => {
  const placed = new Set();
  for (const minor of [28, 31, 36]) {
    const { release } = await load({ sources: [join(data, `1.${minor}.json.gz`)] });
    for (const type of release.types) for (const { field } of serverRules(type)) placed.add(`${type.name} ${field}`);
  }
  const written = [...(await readServerRules())].flatMap(([name, notes]) =>
    notes.flatMap(({ rules }) => rules.flatMap((rule) => (rule.enum ? [] : `${name} ${rule.field}`))),
  );
  expect(written.length).toBeGreaterThan(500);
  expect(written.filter((place) => !placed.has(place))).toEqual([]);
});
