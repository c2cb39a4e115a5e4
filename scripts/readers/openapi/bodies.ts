import { obtain } from "../../../src/model/memo.ts";
import type { Content, RequestBody, Response, Text } from "../../../src/model/types.ts";
import { ifAny } from "../lists.ts";
import type { JsonNode } from "../refs/json-node.ts";
import { isInternal } from "../schema/marks.ts";
import { toText } from "../schema/prose.ts";
import type { SchemaContext } from "../schema/scope.ts";
import { exampleParagraphs, examplesAt, examplesByMediaType } from "./examples.ts";
import type { InlineTypes } from "./inline-types.ts";
import { linksAt } from "./links.ts";
import { describeThrough, fieldAt, wordingKey } from "./parameters.ts";
import { encodingsAt } from "./serialization.ts";

/** A body that several operations can share is named after its component. */
function nameBody(node: JsonNode, suffix: string, fallback: () => string): () => string {
  const isComponent = /^#(\/components)?\/(responses|requestBodies|parameters)\/[^/]+$/.test(node.pointer);
  if (!isComponent) return fallback;
  return () => (node.key.toLowerCase().endsWith(suffix.toLowerCase()) ? node.key : node.key + suffix);
}

/** Reads request bodies and responses, of OpenAPI 3 (`content`) and of Swagger 2.0 (`schema`). */
export class Bodies {
  readonly #responses = new Map<string, Response>();

  constructor(
    private readonly scope: SchemaContext,
    private readonly inline: InlineTypes,
    private readonly operationIds: Map<JsonNode, string>,
  ) {}

  request(written: JsonNode, mediaTypes: string[], name: string): RequestBody {
    const node = this.scope.references.end(written);
    const contents = this.#contents(
      node,
      mediaTypes,
      nameBody(node, "Request", () => name),
    );
    return {
      ...(node.flag("required") && { required: true }),
      text: this.#describe(written, node),
      contents,
    };
  }

  response(written: JsonNode, mediaTypes: string[], name: () => string): Response {
    const key = `${written.key} ${mediaTypes} ${wordingKey(written)}`;
    const known = this.#responses.get(key);
    if (known) return known;
    const { references } = this.scope;
    const node = references.end(written);
    let isShared = true;
    const nameAfterOperation = () => {
      isShared = node !== written;
      return name();
    };
    const contents = this.#contents(node, mediaTypes, nameBody(node, "Response", nameAfterOperation));
    const headers = references
      .entries(written.at("headers") ?? node.at("headers"))
      .map((one) => fieldAt(one, references.end(one), one.key, this.scope));
    const links = linksAt(node, this.operationIds, this.scope);
    const text = this.#describe(written, node);
    const response: Response = { status: written.key, text, contents, ...(headers.length > 0 && { headers }) };
    if (links) response.links = links;
    if (isInternal(references.chain(written), this.scope.options)) response.internal = true;
    if (isShared) this.#responses.set(key, response);
    return response;
  }

  #describe(written: JsonNode, node: JsonNode): Text | undefined {
    const { scope } = this;
    const media = scope.references.entries(node.at("content")).map((entry) => scope.references.end(entry));
    const paragraphs = [
      written.word("summary") ?? node.word("summary") ?? node.word("x-summary"),
      describeThrough(written, scope)?.source,
      ...media.flatMap((one) => [one.word("description"), ...exampleParagraphs(one, scope)]),
    ];
    return toText(paragraphs, scope);
  }

  #contents(node: JsonNode, mediaTypes: string[], name: () => string): Content[] {
    const { references } = this.scope;
    const schema = node.at("schema");
    if (schema) {
      const examples = examplesByMediaType(node);
      const shape = this.inline.withExamples(this.inline.readShape(schema, name), examples);
      return [{ mediaTypes, shape, examples: ifAny(examples) }];
    }
    const bySchema = new Map<string, JsonNode[]>();
    for (const entry of references.entries(node.at("content"))) {
      if (isInternal(references.chain(entry), this.scope.options)) continue;
      const { keys } = references.end(entry);
      obtain(bySchema, JSON.stringify([keys.schema, keys.itemSchema]), () => []).push(entry);
    }
    const examples = bySchema.size ? [] : examplesByMediaType(node);
    if (examples.length) return [{ mediaTypes, examples }];
    return [...bySchema.values()].flatMap((entries) => this.#media(entries, name));
  }

  /** Media types that carry the same schema. A stream has a schema for each item, and may have one for the whole. */
  #media(entries: JsonNode[], name: () => string): Content[] {
    const mediaTypes = entries.map(({ key }) => key);
    const nodes = entries.map((entry) => this.scope.references.end(entry));
    const examples = nodes.flatMap((node, at) =>
      examplesAt(node, this.scope).map((example) => ({ ...example, mediaType: mediaTypes[at] })),
    );
    const encodings = encodingsAt(
      nodes
        .find((node) => node.at("encoding"))
        ?.at("encoding")
        ?.entries() ?? [],
    );
    const [whole, item] = ["schema", "itemSchema"].map((keyword) => {
      const schema = nodes[0]?.at(keyword);
      return schema && this.inline.readShape(schema, name);
    });
    const stream: Content[] = item ? [{ mediaTypes, shape: { kind: "list", item } }] : [];
    if (whole && encodings) this.inline.noteEncodings(whole, encodings);
    const shape = whole ? this.inline.withExamples(whole, examples) : stream.pop()?.shape;
    return [{ mediaTypes, shape, examples: ifAny(examples), encodings }, ...stream];
  }
}
