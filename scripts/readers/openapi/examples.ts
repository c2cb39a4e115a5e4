import type { Example } from "../../../src/model/types.ts";
import { toLiteral } from "../../input/parse.ts";
import type { JsonNode } from "../refs/json-node.ts";
import { isInternal } from "../schema/marks.ts";
import { markdownLink, toText } from "../schema/prose.ts";
import type { SchemaContext } from "../schema/scope.ts";

interface NamedExample extends Partial<Example> {
  title: string;
  /** Where its value is, if that is not among the sources. */
  url?: string;
}

function namedExamples(node: JsonNode, scope: SchemaContext): NamedExample[] {
  const { references, options } = scope;
  return references.entries(node.at("examples")).flatMap((entry) => {
    const chain = references.chain(entry);
    const example = references.end(entry);
    if (isInternal(chain, options)) return [];
    const { dataValue, value, serializedValue } = example.keys;
    const url = example.word("externalValue");
    const external = () => (url ? references.code(example.copyWith({ file: { $ref: url } }), "file") : undefined);
    const given = [dataValue, value, serializedValue].find((one) => one !== undefined) ?? external();
    const title = chain.map((one) => one.word("summary")).find(Boolean) ?? entry.key;
    const text = toText([chain.map((one) => references.prose(one, "description")).find(Boolean)], scope);
    return given === undefined && value !== null
      ? { title, text, url }
      : { title, text, value: toLiteral(given ?? null) };
  });
}

/** The examples of a parameter, header or media type. */
export function examplesAt(node: JsonNode, scope: SchemaContext): Example[] {
  const { example } = node.keys;
  return [
    ...(example === undefined ? [] : [{ value: toLiteral(example) }]),
    ...namedExamples(node, scope).flatMap(({ title, text, value }) => (value ? { title, text, value } : [])),
  ];
}

/** Its examples that have no value at hand, as paragraphs for its description. */
export function exampleParagraphs(node: JsonNode, scope: SchemaContext): (string | undefined)[] {
  return namedExamples(node, scope).flatMap(({ title, text, value, url }) =>
    value || !(url || text) ? [] : [`Example: ${title}${url ? ` (${markdownLink(url, scope)})` : ""}`, text?.source],
  );
}

/** Swagger 2.0 keys a response's examples by media type. Tools do the same for a request, under `x-examples`. */
export function examplesByMediaType(node: JsonNode): Example[] {
  return ((node.at("examples") ?? node.at("x-examples"))?.entries() ?? []).map(({ key, value }) => ({
    value: toLiteral(value),
    ...(key.includes("/") ? { mediaType: key } : { title: key }),
  }));
}
