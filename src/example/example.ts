import { kubernetesExample } from "../kubernetes/examples.ts";
import { aliasChain, type Catalog, isKind, targetShape } from "../model/catalog.ts";
import { listMembers, refTo } from "../model/members.ts";
import { memoize, obtain } from "../model/memo.ts";
import { resolvePath } from "../model/paths.ts";
import type { Example, Release, Shape, Text, Type } from "../model/types.ts";
import type { Purpose } from "./draft.ts";
import { generate } from "./generate.ts";
import { parseLiteral, toJson, toYaml, type Value } from "./value.ts";

export type Direction = Purpose["direction"];

export interface Sample {
  title?: string;
  text?: Text;
  value: Value;
  /** Written by the API's authors; generated, and valid by `check`; or generated, with no valid value found. */
  origin: "written" | "generated" | "skeleton";
}

/** What is said beside an example that its API's authors did not write. */
export const ORIGIN_NOTICES = {
  written: undefined,
  generated: "Generated from the schema.",
  skeleton: "This is a skeleton: it shows the structure, but does not meet every rule.",
};

export const writtenSample = ({ title, text, value }: Example): Sample => ({
  title,
  text,
  value: parseLiteral(value),
  origin: "written",
});

/** A schema's example serves both directions, so it may have fields that are sent only in the other. */
function withoutUnsent(value: Value, shape: Shape, catalog: Catalog, direction: Direction): Value {
  if (typeof value === "string" || !direction) return value;
  if (Array.isArray(value)) return value.map((item) => withoutUnsent(item, shape, catalog, direction));
  const isMap = targetShape(shape, catalog).kind === "map";
  const left = new Map<string, Value>();
  for (const [key, inner] of value) {
    const field = isMap ? undefined : listMembers(shape, catalog).find((one) => one.field.name === key)?.field;
    const rules = field && { ...targetShape(field.shape, catalog).rules, ...field.shape.rules };
    if (rules?.[direction === "request" ? "readOnly" : "writeOnly"]) continue;
    left.set(key, field ? withoutUnsent(inner, field.shape, catalog, direction) : inner);
  }
  return left;
}

/** A type also has the examples of the bodies that are of it. Those are of one request or response, and fit no other. */
function writtenExamples(shape: Shape, catalog: Catalog, direction?: Direction): Example[] {
  const ofSchema = (one: Shape) => one.rules?.examples?.map((value) => ({ value })) ?? [];
  const ofTypes = aliasChain(shape, catalog).flatMap((type) => [
    direction && !isKind(type) ? [] : (type.examples ?? []),
    ofSchema(type.shape),
  ]);
  return [ofSchema(shape), ...ofTypes].find((examples) => examples.length) ?? [];
}

function makeSamples(shape: Shape, catalog: Catalog, purpose: Purpose): Sample[] {
  const written = writtenExamples(shape, catalog, purpose.direction);
  if (written.length)
    return written
      .map(writtenSample)
      .map((one) => ({ ...one, value: withoutUnsent(one.value, shape, catalog, purpose.direction) }));
  const [known] = aliasChain(shape, catalog).map(kubernetesExample);
  if (known) return [{ value: parseLiteral(JSON.stringify(known)), origin: "generated" }];
  const { value, isSkeleton } = generate(shape, catalog, purpose);
  return [{ value, origin: isSkeleton ? "skeleton" : "generated" }];
}

// Many operations take or return one type, and its page and its Markdown show it too.
const cachedSamples = memoize((_: Catalog) => new Map<string, Sample[]>());

/** The examples written for a shape or the type that it names, else a generated one. */
export function listSamples(shape: Shape, catalog: Catalog, purpose: Purpose = {}): Sample[] {
  const type = shape.kind === "ref" && !shape.rules && !purpose.name ? catalog.get(shape.name) : undefined;
  if (!type) return makeSamples(shape, catalog, purpose);
  // A manifest is the same whoever sends it.
  const direction = isKind(type) ? undefined : purpose.direction;
  return obtain(cachedSamples(catalog), `${direction} ${type.name}`, () => makeSamples(shape, catalog, { direction }));
}

const isEmpty = (value: Value): boolean =>
  value instanceof Map ? !value.size : Array.isArray(value) && value.every(isEmpty);

function worthShowing(shape: Shape, catalog: Catalog, name?: string): Sample[] {
  const hasFields = listMembers(shape, catalog).length > 0 || aliasChain(shape, catalog).some((type) => type.resource);
  if (!hasFields && !writtenExamples(shape, catalog).length) return [];
  return listSamples(shape, catalog, { name }).filter(({ value, origin }) => origin === "written" || !isEmpty(value));
}

/** What a type's page shows: its sample manifests, else its schema's examples, else a generated one if it has fields. */
export const typeSamples = (type: Type, catalog: Catalog) => worthShowing(refTo(type), catalog);

export type Notation = "yaml" | "json";

/** JSON for an API that is called over HTTP, and YAML for one of manifests or of settings. */
export const chooseNotation = memoize(
  ({ types, operations }: Pick<Release, "types" | "operations">): Notation =>
    operations.length && !types.some((type) => type.resource) ? "json" : "yaml",
);

export type Snippet = Omit<Sample, "value"> & Record<Notation, string>;

/** The examples of a type, or of the value of its field at a path, as text. A bare scalar gets no made-up example. */
export function writeExamples(type: Type, catalog: Catalog, path?: string): Snippet[] {
  const { steps, missing } = resolvePath(type, path, catalog);
  const field = steps.at(-1)?.field;
  const samples = missing.length ? [] : worthShowing(field?.shape ?? refTo(type), catalog, field?.name);
  return samples.map(({ value, ...sample }) => ({ ...sample, yaml: toYaml(value), json: toJson(value) }));
}
