import { type Catalog, targetShape } from "../model/catalog.ts";
import { membersOf, refTo } from "../model/members.ts";
import type { Example, Type } from "../model/types.ts";
import { generate } from "./generate.ts";
import { toJson, toYaml, type Value, valueOfLiteral } from "./value.ts";

export interface Snippet {
  title?: string;
  /** Whether it was made up from the schema, rather than written by the API's authors. */
  generated: boolean;
  yaml: string;
  json: string;
}

const written = (value: Value) => ({ yaml: toYaml(value), json: toJson(value) });

function ownExamples(type: Type, catalog: Catalog): Example[] {
  if (type.examples?.length) return type.examples;
  const literals = type.shape.rules?.examples ?? targetShape(type.shape, catalog).rules?.examples ?? [];
  return literals.map((value) => ({ value }));
}

/** A type's sample manifests, else its schema's examples, else a generated one if the type has fields to show. */
export function exampleOf(type: Type, catalog: Catalog): Snippet[] {
  const own = ownExamples(type, catalog);
  if (own.length)
    return own.map(({ title, value }) => ({ title, generated: false, ...written(valueOfLiteral(value)) }));
  if (!type.resource && membersOf(refTo(type), catalog).length === 0) return [];
  const snippet = written(generate(type, catalog));
  return /[\p{L}\d]/u.test(snippet.json) ? [{ generated: true, ...snippet }] : [];
}
