import type { Content, Serialization, Shape } from "../../../src/model/types.ts";
import { ifAny } from "../lists.ts";
import type { JsonNode } from "../refs/json-node.ts";

const COLLECTION_STYLES = new Map([
  ["ssv", "spaceDelimited"],
  ["pipes", "pipeDelimited"],
  ["tsv", "tabDelimited"],
]);

/** Before OpenAPI 3, a parameter is its own schema, and a list has commas unless `collectionFormat` says otherwise. */
function collectionAt(node: JsonNode): Serialization {
  if (node.keys.type !== "array" && !node.flag("allowMultiple")) return {};
  const format = node.word("collectionFormat") ?? "csv";
  const style = COLLECTION_STYLES.get(format);
  return { ...(style && { style }), explode: format === "multi" };
}

/** How a parameter, or a field in an `encoding`, is written. */
export function serializationAt(node: JsonNode): Serialization {
  const [style, explode] = [node.word("style"), node.flag("explode")];
  const contentType = node.word("contentType") ?? node.at("content")?.entries()[0]?.key;
  return {
    ...collectionAt(node),
    ...(style && { style }),
    ...(explode !== undefined && { explode }),
    ...(node.flag("allowReserved") && { allowReserved: true }),
    ...(contentType && { contentType }),
  };
}

/** For the entries of an `encoding`, or the form parameters of Swagger 2.0. */
export function encodingsAt(nodes: JsonNode[]): Content["encodings"] {
  const all = nodes.map((node) => ({ field: node.word("name") ?? node.key, ...serializationAt(node) }));
  return ifAny(all.filter((one) => Object.keys(one).length > 1));
}

/** A form's shape, in which each field shows the media types that its encodings give it. */
export function withContentTypes(shape: Shape, contentTypes: Map<string, string>): Shape {
  if (shape.kind !== "object") return shape;
  const fields = shape.fields.map((field) => {
    const contentType = contentTypes.get(field.name);
    if (!contentType) return field;
    const other = { ...field.shape.rules?.other, contentMediaType: JSON.stringify(contentType) };
    return { ...field, shape: { ...field.shape, rules: { ...field.shape.rules, other } } };
  });
  return { ...shape, fields };
}
