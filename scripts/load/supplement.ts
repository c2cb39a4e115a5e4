import { groupBy } from "../../src/model/memo.ts";
import { byCodePoint } from "../../src/model/order.ts";
import { withoutPackage } from "../../src/model/outline.ts";
import { namesIn } from "../../src/model/rewrite.ts";
import type { Info, Type } from "../../src/model/types.ts";
import { firstFew } from "../../src/text/counted.ts";
import type { Log } from "../log.ts";
import { compact, renamed } from "../readers/code/shapes.ts";
import type { Reading } from "../readers/reading.ts";
import { mergeGenerated, type Parts } from "./generated-openapi.ts";
import { groupVersionKind, withCrds } from "./kubernetes/crd-kinds.ts";
import { mergeType } from "./supplement-type.ts";

/** Gives a bare Go name the name of the one schema that ends in it, else of the one type with a known package. */
function namer(schemas: Type[], added: Type[], log: Log): (name: string) => string {
  const exact = new Set(schemas.map(({ name }) => name));
  const qualified = new Set(added.map(({ name }) => name).filter((name) => name.includes(".")));
  const endings = [groupBy(exact, withoutPackage), groupBy(qualified, withoutPackage)];
  const candidates = (name: string) => (exact.has(name) ? [] : (endings[0]?.get(name) ?? endings[1]?.get(name) ?? []));
  const unclear = [...new Set(added.map(({ name }) => name))].filter((name) => candidates(name).length > 1);
  if (unclear.length)
    log.notice(
      `Several types end in ${firstFew(unclear)}, so the Go types of these names stand alone. A go.mod would tell which is meant.`,
    );
  return (name) => {
    const [only, second] = candidates(name);
    return only && !second ? only : name;
  };
}

/**
 * Adds what Go and protobuf know to the schema types of a release. Where two speak, the schema wins, then the earlier
 * reading. The result is sorted by name.
 */
function supplementTypes(types: Type[], given: Type[], log: Log): Type[] {
  if (given.length === 0) return types;
  const rename = namer(types, given, log);
  const added = given.map((type) => ({ ...type, name: rename(type.name), shape: renamed(type.shape, rename) }));
  const catalog = new Map(added.toReversed().map((type) => [type.name, type]));
  const crds = new Set(types.filter((type) => type.resource && type.kubernetes === "custom"));
  const merged = new Map(types.filter((type) => !crds.has(type)).map((type) => [type.name, type]));
  const schemas = new Set(merged.keys());
  const kinds = new Set([...merged.values()].map(groupVersionKind));
  for (const one of added) {
    // A schema and its Go type may have different names, but only one page can be the kind's.
    const type = one.resource && kinds.has(groupVersionKind(one)) ? { ...one, resource: undefined } : one;
    const base = merged.get(type.name);
    // A bare Go type may learn its group from protobuf, but a schema keeps its place in the index.
    const place =
      base && !base.group && !schemas.has(type.name)
        ? compact({ group: type.group, version: type.version })
        : undefined;
    merged.set(type.name, base ? { ...mergeType(base, type, catalog), ...place } : type);
  }
  const all = withCrds([...crds], [...merged.values()], schemas).sort((a, b) => byCodePoint(a.name, b.name));
  const present = new Set(all.map(({ name }) => name));
  const absent = new Set(
    all
      .filter(({ name }) => catalog.has(name))
      .flatMap(({ shape }) => namesIn(shape))
      .filter((name) => !present.has(name)),
  );
  if (absent.size)
    log.notice(
      `Not among the sources, and so shown by name only: ${firstFew([...absent].sort(byCodePoint))}. They are linked if another API of the site has them, or the config maps their package under "packages".`,
    );
  return all;
}

/** Adds the types and services of Go and protobuf files to what the schema documents of a release give. */
export function supplement(documents: Parts & { info: Info }, readings: Reading[], log: Log): Parts & { info: Info } {
  const code = {
    types: readings.flatMap(({ types }) => types),
    operations: readings.flatMap(({ operations }) => operations),
  };
  const { types, messages, operations } = mergeGenerated(documents, code);
  const services = readings.flatMap(({ info }) => info?.tags ?? []);
  const isUsed = ({ name }: { name: string }) =>
    !services.length || operations.some(({ tag, otherTags }) => tag === name || otherTags?.includes(name));
  const tags = [
    ...groupBy([...(documents.info.tags ?? []).filter(isUsed), ...services], ({ name }) => name).values(),
  ].flatMap(([first, second]) => (first ? { ...first, text: first.text ?? second?.text } : []));
  return {
    info: services.length ? { ...documents.info, tags } : documents.info,
    types: supplementTypes(types, messages, log),
    operations,
  };
}
