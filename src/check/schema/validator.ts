/**
 * The one adapter to the validator. It would run a source's patterns with JavaScript's backtracking engine, so each
 * becomes a `format`, which is the validator's way to call out. It follows every `$ref` through our clock.
 */
import { format, type OutputUnit, validate } from "@cfworker/json-schema";
import { shapeAsRead } from "../../kubernetes/crd-schemas.ts";
import { isQuantityType, QUANTITY } from "../../kubernetes/quantity.ts";
import type { Catalog } from "../../model/catalog.ts";
import { memoize, obtain } from "../../model/memo.ts";
import { LIMITS, type Shape } from "../../model/types.ts";
import type { Tick } from "../limits.ts";
import { type ExportOptions, exportSchema } from "./export.ts";
import { allOf, HOLD_LIST, HOLD_NAMED, HOLD_ONE, mapValues, referenceTo, type Schema } from "./keywords.ts";

/** What the validator asks of the check that runs it. */
export interface Questions {
  matches(pattern: string, text: string): boolean;
  hasFormat(format: string, text: string): boolean;
  /** Every key of the document. */
  keys(): Iterable<string>;
  tick: Tick;
}

export const PATTERN = "pattern ";
export const FORMAT = "format ";

/** Stands for `false` under the keywords for further keys, since the validator does not tell where a `false` was. */
export const NO_OTHER_KEYS: Schema = { not: {} };

/** The validator compares each item with every other. Longer lists are left to `repeatedItems`. */
export const MOST_COMPARED_ITEMS = 100;

let asked: Questions | undefined;

/** Adds a format to the validator's table. Its name has a space, so it is none that another user of the table has. */
function addFormat(kind: typeof PATTERN | typeof FORMAT, name: string): string {
  const question = kind === PATTERN ? "matches" : "hasFormat";
  format[kind + name] ??= (text) => asked?.[question](name, text) ?? true;
  return kind + name;
}

/** In place of `patternProperties`, the keys of the document at hand that match are declared as fields. */
function withMatchingKeys({ patternProperties = {}, properties, ...schema }: Schema): Schema {
  const fieldsFor = memoize((questions: Questions) => {
    const fields = new Map<string, Schema | boolean>(Object.entries(properties ?? {}));
    for (const [pattern, value] of Object.entries(patternProperties)) {
      for (const key of questions.keys()) {
        const known = fields.get(key);
        if (questions.matches(pattern, key)) fields.set(key, known ? { allOf: [Object(known), value] } : value);
      }
    }
    return Object.fromEntries(fields);
  });
  const get = () => {
    asked?.tick();
    return asked && fieldsFor(asked);
  };
  return Object.defineProperty(schema, "properties", { get, enumerable: true });
}

const NO_KEYWORDS: Schema = Object.fromEntries(
  [
    ...["$ref", "type", "enum", "required", "format", "uniqueItems", "minContains", "maxContains"],
    ...[...LIMITS, ...HOLD_ONE, ...HOLD_LIST, ...HOLD_NAMED],
  ].map((keyword) => [keyword, undefined]),
);

/** The validator reads every keyword of every schema, which is three times as quick if all have the same keys. */
function withAllKeywords(schema: Schema): Schema {
  const given = Object.keys(schema);
  if (!given.length) return schema;
  const all = { ...NO_KEYWORDS };
  for (const keyword of given) if (Object.hasOwn(all, keyword)) all[keyword] = schema[keyword];
  return all;
}

function adapt(exported: Schema | boolean): Schema {
  if (typeof exported === "boolean") return exported ? {} : NO_OTHER_KEYS;
  const { pattern, uniqueItems, ...own } = exported;
  for (const keyword of Object.keys(own)) {
    if (HOLD_ONE.includes(keyword)) own[keyword] = adapt(own[keyword]);
    if (HOLD_LIST.includes(keyword)) own[keyword] = own[keyword].map(adapt);
    if (HOLD_NAMED.includes(keyword)) own[keyword] = mapValues(own[keyword], adapt);
  }
  if (own.format) own.format = addFormat(FORMAT, own.format);
  const schema = allOf(
    own,
    pattern === undefined ? {} : withAllKeywords({ format: addFormat(PATTERN, pattern) }),
    uniqueItems ? { if: { minItems: MOST_COMPARED_ITEMS + 1 }, else: { uniqueItems } } : {},
  );
  return schema.patternProperties ? withMatchingKeys(schema) : withAllKeywords(schema);
}

type Options = Pick<ExportOptions, "direction" | "partial">;

/** The adapted schemas of a catalog. Each is made when it is first needed. */
function adaptCatalog(catalog: Catalog, options: Options) {
  const adapted = memoize((shape: Shape) => adapt(exportSchema(shape, catalog, { ...options, tagsFirst: true })));
  const referred = new Map<string, Schema>();
  const resolve = (reference: string): Schema => {
    asked?.tick();
    return obtain(referred, reference, () => {
      const type = catalog.get(names.get(reference) ?? "");
      return type ? adapted(isQuantityType(type) ? QUANTITY : shapeAsRead(type)) : {};
    });
  };
  const names = new Map([...catalog.keys()].map((name) => [referenceTo(name), name]));
  const lookup: Record<string, Schema> = {};
  for (const reference of names.keys()) Object.defineProperty(lookup, reference, { get: () => resolve(reference) });
  return { adapted, resolve, lookup };
}

const madeFor = memoize((_: Catalog) => new Map<string, ReturnType<typeof adaptCatalog>>());

export interface Validation {
  errors: OutputUnit[];
  schema: Schema;
  resolve(reference: string): Schema;
}

/** Validates a value against a shape's export, and gives the outcome to `read` while its schemas still hold. */
export function validated<Result>(
  value: unknown,
  { shape, catalog, direction, partial }: Options & { shape: Shape; catalog: Catalog },
  questions: Questions,
  read: (validation: Validation) => Result,
): Result {
  const { adapted, resolve, lookup } = obtain(madeFor(catalog), `${direction} ${partial}`, () =>
    adaptCatalog(catalog, { direction, partial }),
  );
  const schema = adapted(shape);
  const outer = asked;
  asked = questions;
  try {
    return read({ errors: validate(value, schema, "2020-12", lookup, false).errors, schema, resolve });
  } finally {
    asked = outer;
  }
}
