/**
 * Holds the Go and protobuf readers to the CRDs or the Swagger file that were generated from the same code.
 * usage: tsx tools/go-agreement.ts GENERATED CODE…
 *
 * Fields of packages that are not among the sources are left out. The rules are defaults, enums, patterns, limits and CEL.
 * The figures in docs/sources/go.md are of `api/v1` in fluxcd/source-controller at 39b711b and in cloudnative-pg at
 * a95a534, and of Kubernetes 1.36, whose protobuf has no `apiVersion`, `kind` or inlined fields.
 */
import { resolveConfig } from "../scripts/config/index.ts";
import { loadModel } from "../scripts/load/index.ts";
import { createLog } from "../scripts/log.ts";
import {
  aliasChain,
  type Catalog,
  customName,
  innerShapes,
  newestRelease,
  targetShape,
  typesByName,
} from "../src/model/catalog.ts";
import { canonicalJson } from "../src/model/json.ts";
import { listMembers } from "../src/model/members.ts";
import { type Field, LIMITS, type Rules, type Shape } from "../src/model/types.ts";

async function read(sources: string[]): Promise<Catalog> {
  const { apis } = await loadModel(await resolveConfig({ sources }), createLog({ write: () => {} }));
  return typesByName(apis.map(newestRelease)[0] ?? { types: [] });
}

const [document = "", ...code] = process.argv.slice(2);
const [generated, ours] = [await read([document]), await read(code)];

/** Nothing for a type that is not at hand. */
function nameType(shape: Shape, catalog: Catalog): string | undefined {
  const held = targetShape(shape, catalog);
  if (held.kind === "list") return nameType(held.item, catalog)?.concat("[]");
  if (held.kind === "map") return nameType(held.value, catalog)?.concat("{}");
  return held.kind === "ref" ? undefined : held.kind === "scalar" ? held.type : held.kind;
}

function listRules(shape: Shape, catalog: Catalog): string {
  const chain = [shape, ...aliasChain(shape, catalog).map((type) => type.shape)];
  const rules: Rules = Object.assign({}, ...chain.map((one) => one.rules).reverse());
  const cel = new Set(chain.flatMap((one) => one.rules?.validations?.map(({ rule }) => rule) ?? []));
  const values = rules.enum?.map(({ value }) => value).sort();
  return canonicalJson([
    JSON.parse(rules.default ?? "null"),
    rules.patterns,
    values,
    [...cel].sort(),
    LIMITS.map((limit) => rules[limit]),
  ]);
}

const FACTS: Record<string, (field: Field, catalog: Catalog) => unknown> = {
  type: ({ shape }, catalog) => nameType(shape, catalog),
  required: ({ required }) => required,
  rules: ({ shape }, catalog) => listRules(shape, catalog),
};

const counts = new Map<string, number>();
const count = (name: string) => counts.set(name, (counts.get(name) ?? 0) + 1);

function embedsAbsent(shape: Shape): boolean {
  const held = targetShape(shape, ours);
  return Boolean(held.rules?.unevaluatedProperties) || innerShapes(held).some(embedsAbsent);
}

function compare(theirs: Shape, own: Shape, path: string): void {
  const known = new Map(listMembers(own, ours).map(({ field }) => [field.name, field]));
  // A named type is compared once, under its own name.
  for (const { field } of listMembers(theirs, generated).filter(({ owner }) => !owner)) {
    const found = known.get(field.name);
    if (found ? !nameType(found.shape, ours) : embedsAbsent(own)) continue;
    count("fields");
    if (!found) console.error(`  ${path}.${field.name}: missing`);
    if (!found) continue;
    count("same name");
    for (const [name, fact] of Object.entries(FACTS)) {
      const [wanted, got] = [fact(field, generated), fact(found, ours)];
      if (wanted === got) count(`same ${name}`);
      else console.error(`  ${path}.${field.name}: ${name} ${got}, not ${wanted}`);
    }
    compare(field.shape, found.shape, `${path}.${field.name}`);
  }
}

for (const type of ours.values()) {
  const theirs = generated.get(type.name) ?? (type.resource && generated.get(customName(type.resource)));
  if (theirs) compare(theirs.shape, type.shape, type.title);
}
console.log([...counts].map((pair) => pair.join(" ")).join(", "));
