/**
 * Holds the Helm reader to the tables that helm-docs or Bitnami's generator wrote for real charts, and to the charts'
 * own CI values. usage: tsx tools/chart-tables.ts CHART…
 *
 * The figures in docs/sources/helm.md are of argo-cd, argo-workflows, argo-rollouts, argo-events, ingress-nginx, traefik,
 * kyverno, Bitnami's redis, kafka, keycloak, nginx and postgresql, KEDA's keda and http-add-on, and Grafana's ten charts
 * that have a table.
 */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { resolveConfig } from "../scripts/config/index.ts";
import { readFileSource } from "../scripts/input/file.ts";
import { toLiteral } from "../scripts/input/parse.ts";
import { loadModel } from "../scripts/load/index.ts";
import { createLog } from "../scripts/log.ts";
import { parseValues } from "../scripts/readers/helm/values.ts";
import { isError } from "../src/check/finding.ts";
import { checkValue } from "../src/check/value.ts";
import { VALUES } from "../src/kubernetes/helm.ts";
import { innerShapes, typesByName } from "../src/model/catalog.ts";
import { declaredFields } from "../src/model/rewrite.ts";
import type { Field, Shape } from "../src/model/types.ts";

const listWords = (text: string) => text.match(/[\p{L}\d]+/gu) ?? [];

function listRows(shape: Shape, above = ""): [string, Field][] {
  const own = declaredFields(shape).flatMap((field): [string, Field][] => [
    [above + field.name, field],
    ...listRows(field.shape, `${above}${field.name}.`),
  ]);
  return [...own, ...innerShapes(shape).flatMap((inner) => listRows(inner, above))];
}

function readTable(chart: string): { path: string; description: string }[] {
  const file = ["VALUES.md", "README.md"].map((name) => join(chart, name)).find(existsSync);
  let column = -1;
  return (file ? readFileSync(file, "utf8") : "").split("\n").flatMap((line) => {
    const cells = line
      .split(/(?<!\\)\|/)
      .slice(1, -1)
      .map((cell) => cell.trim());
    if (/^(?:(?:Key|Parameter),Type,Default,Description|Name,Description,Value)$/.test(cells.join()))
      column = cells.indexOf("Description");
    else if (!cells.length) column = -1;
    else if (column > 0 && !line.startsWith("| --") && !line.startsWith("|--")) {
      // A description may have bars of its own.
      const description = cells.slice(column, column === 1 ? -1 : undefined).join(" ");
      return {
        path: cells[0]?.replace(/[`"]|\[\d+\]/g, "") ?? "",
        description:
          column === 1 ? description : description.replace(/^.*?` (?=.)/, (start) => (cells.length > 4 ? "" : start)),
      };
    }
    return [];
  });
}

for (const chart of process.argv.slice(2)) {
  const site = await loadModel(await resolveConfig({ sources: [chart] }), createLog({ quiet: true }));
  const catalog = typesByName(site.apis[0]?.releases[0] ?? { types: [] });
  const rows = new Map(listRows(catalog.get(VALUES)?.shape ?? { kind: "any" }));
  const table = readTable(chart);
  const missed = table.filter(({ path, description }) => {
    const field = rows.get(path);
    const words = new Set(
      listWords([field?.text?.source, ...(field?.notes ?? []).map(({ example }) => example)].join(" ")),
    );
    return !field || !listWords(description).every((word) => words.has(word));
  });
  for (const { path, description } of missed)
    console.error(`  ${path}: ${rows.has(path) ? description.slice(0, 150) : "no row"}`);

  const files = existsSync(join(chart, "ci"))
    ? readdirSync(join(chart, "ci")).filter((name) => /\.ya?ml$/.test(name))
    : [];
  let errors = 0;
  for (const name of ["../values.yaml", ...files]) {
    const { root } = parseValues(await readFileSource(join(chart, "ci", name)));
    const value = JSON.parse(toLiteral(Object.fromEntries([...root.children].map(([key, node]) => [key, node.value]))));
    const faults = checkValue(value, { kind: "ref", name: VALUES }, catalog);
    for (const { severity, message } of faults) console.error(`  ${name}: ${severity}: ${message}`);
    errors += faults.filter(isError).length;
  }
  console.log(
    `${chart}: ${table.length - missed.length} of ${table.length} rows; ${errors} errors in ${files.length + 1} files of values`,
  );
}
