import { memoize, obtain } from "../../../src/model/memo.ts";
import type { Field, Parameter, Rules, Text } from "../../../src/model/types.ts";
import type { JsonNode } from "../refs/json-node.ts";
import { toField } from "../schema/fields.ts";
import { readMarks } from "../schema/marks.ts";
import { describe, toText } from "../schema/prose.ts";
import { keepVerbatim, withRules } from "../schema/rules.ts";
import { own, type SchemaContext } from "../schema/scope.ts";
import { exampleParagraphs, examplesAt } from "./examples.ts";
import { serializationAt } from "./serialization.ts";

/** How a list or object is written into an address or header. */
const SERIALISATION = ["style", "explode", "collectionFormat", "allowMultiple"];

const REFERENCE = new Set(["$ref"]);

/** The words beside a reference replace those of what it leads to. */
export function describeThrough(written: JsonNode, scope: SchemaContext): Text | undefined {
  return scope.references
    .chain(written)
    .reduce<Text | undefined>((text, node) => text ?? describe(node, scope), undefined);
}

/** A key that is the same for objects which are written the same in one file, as generators repeat them. */
export function wordingKey(node: JsonNode): string {
  return `${node.source.name} ${JSON.stringify(node.value)}`;
}

/** A parameter or header as a field. Before OpenAPI 3 it is its own schema. */
export function fieldAt(written: JsonNode, node: JsonNode, name: string, scope: SchemaContext): Field {
  const media = scope.references.entries(node.at("content"))[0];
  const schema = node.at("schema") ?? (media && scope.references.end(media).at("schema"));
  const field = toField(name, [own(schema ?? node)], node.flag("required") === true, scope);
  const said = written === node && !schema ? undefined : describeThrough(written, scope);
  const rules: Rules = { ...field.shape.rules };
  const holders = schema || media ? [node, ...(media ? [scope.references.end(media)] : [])] : [];
  const examples = holders.flatMap((one) => examplesAt(one, scope));
  if (examples.length) rules.examples = [...new Set(examples.map(({ value }) => value))];
  if (media) keepVerbatim(rules, "contentMediaType", media.key);
  for (const keyword of SERIALISATION) {
    const value = node.flag(keyword) ?? node.keys[keyword];
    const matters = keyword === "allowMultiple" ? value : value !== undefined && field.shape.kind !== "scalar";
    if (matters) keepVerbatim(rules, keyword, value);
  }
  if (node.flag("allowEmptyValue")) keepVerbatim(rules, "allowEmptyValue", true);
  const text = schema
    ? toText([said?.source, field.text?.source, ...holders.flatMap((one) => exampleParagraphs(one, scope))], scope)
    : (said ?? field.text);
  const stated = readMarks(scope.references.chain(written), scope.options);
  const marks = field.marks && stated ? { ...field.marks, ...stated } : (field.marks ?? stated);
  const isWorded = examples.some(({ title, value }) => title !== undefined || /^[[{]/.test(value));
  return { ...field, text, shape: withRules(field.shape, rules), marks, ...(isWorded && { examples }) };
}

/** A parameter as it is written in a list, and at the end of any references. */
interface Listed {
  key: string;
  written: JsonNode;
  node: JsonNode;
}

/** Reads parameters, each once however many operations have it. */
export class Parameters {
  readonly #known = new Map<unknown, Parameter>();

  readonly #listedIn = memoize((holder: JsonNode) => {
    const found: Listed[] = [];
    for (const written of holder.list("parameters")) {
      const node = this.scope.references.end(written);
      const location = node.word("in");
      const name = node.word("name");
      if (location === "body") found.push({ key: location, written, node });
      else if (name) found.push({ key: `${location} ${name}`, written, node });
      else this.scope.warnings.add("parameter", node, 'this parameter has no name, and is left out. Give it a "name".');
    }
    return found;
  });

  constructor(private readonly scope: SchemaContext) {}

  /** The parameters of a path and of its operation. One of the same name and location replaces the path's. */
  nodesIn(holders: JsonNode[]): Listed[] {
    const byName = new Map<string, Listed>();
    for (const holder of holders) for (const one of this.#listedIn(holder)) byName.set(one.key, one);
    return [...byName.values()];
  }

  read(written: JsonNode, node: JsonNode): Parameter {
    const key =
      written !== node && written.hasOnly(REFERENCE) ? this.scope.references.target(written) : wordingKey(written);
    return obtain(this.#known, key, () => {
      const field = fieldAt(written, node, node.word("name") ?? "", this.scope);
      const location = node.word("in") ?? "query";
      return { ...field, ...(location === "path" && { required: true }), in: location, ...serializationAt(node) };
    });
  }
}
