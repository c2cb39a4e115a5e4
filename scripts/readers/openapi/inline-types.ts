import { obtain } from "../../../src/model/memo.ts";
import type { Content, Example, Field, RequestBody, Shape, Type } from "../../../src/model/types.ts";
import type { JsonNode } from "../refs/json-node.ts";
import { innerShape } from "../schema/fields.ts";
import { gather, hasStructure } from "../schema/parts.ts";
import { own, type SchemaContext } from "../schema/scope.ts";
import { readSimpleShape } from "../schema/simple.ts";
import { withContentTypes } from "./serialization.ts";

const MOST_EXAMPLES = 3;
const CONTAINERS = ["items", "additionalProperties"];

/** Whether a schema has more to show than a label such as `Pet[]` can. */
function needsPage(schema: JsonNode, scope: SchemaContext): boolean {
  if (readSimpleShape([own(schema)], scope)) return false;
  const nodes = new Set([schema]);
  for (const node of nodes) {
    const { parts, bases } = gather([own(node)], scope, "local");
    if (bases.size > 1) return true;
    for (const { node: part } of parts) {
      if (hasStructure(part, CONTAINERS) || Array.isArray(part.keys.items)) return true;
      for (const keyword of CONTAINERS) for (const inner of part.list(keyword)) nodes.add(inner);
    }
  }
  return false;
}

/** What operations add to the types: the schemas written inside them, and their examples. */
export class InlineTypes {
  readonly #forms = new Map<string, Field[]>();
  readonly #examples = new Map<string, Map<string, Example>>();
  readonly #contentTypes = new Map<string, Map<string, string>>();

  constructor(private readonly scope: SchemaContext) {}

  /** The shape of a body. `name` is asked for only if the schema becomes a type. */
  readShape(schema: JsonNode, name: () => string): Shape {
    const { names } = this.scope;
    const known = names.declared(schema) ?? (needsPage(schema, this.scope) ? names.declare(schema, name()) : undefined);
    return known === undefined ? innerShape([own(schema)], this.scope) : { kind: "ref", name: known };
  }

  /** Before OpenAPI 3, the fields of a form are written as parameters. */
  addForm(
    fields: Field[],
    wanted: string,
    consumes: string[],
    encodings?: Content["encodings"],
  ): RequestBody | undefined {
    if (!fields.length) return undefined;
    const name = this.scope.names.add(wanted, []);
    this.#forms.set(name, fields);
    const mediaTypes = consumes.length ? consumes : ["application/x-www-form-urlencoded"];
    const contents: Content[] = [{ mediaTypes, shape: { kind: "ref", name }, encodings }];
    return { ...(fields.some((field) => field.required) && { required: true }), contents };
  }

  /** Gives a body's examples to its type, or if it has none to the shape itself. */
  withExamples(shape: Shape, all: Example[]): Shape {
    // An example of an XML or text body is a string, and no example of the type's fields.
    const examples = all.filter(({ value }) => /^[[{]/.test(value)).map(({ mediaType: _, ...example }) => example);
    if (!examples.length) return shape;
    if (shape.kind !== "ref")
      return { ...shape, rules: { ...shape.rules, examples: examples.map(({ value }) => value) } };
    const known = obtain(this.#examples, shape.name, () => new Map<string, Example>());
    for (const example of examples) if (known.size < MOST_EXAMPLES) obtain(known, example.value, () => example);
    return shape;
  }

  /** The media types of a form's parts are shown on the rows of its type. */
  noteEncodings(shape: Shape, encodings: NonNullable<Content["encodings"]>): void {
    if (shape.kind !== "ref") return;
    const known = obtain(this.#contentTypes, shape.name, () => new Map<string, string>());
    for (const { field, contentType } of encodings) if (contentType) obtain(known, field, () => contentType);
  }

  complete(type: Type): Type {
    const fields = this.#forms.get(type.name);
    const examples = this.#examples.get(type.name);
    const contentTypes = this.#contentTypes.get(type.name);
    return {
      ...type,
      ...(contentTypes && { shape: withContentTypes(type.shape, contentTypes) }),
      ...(fields && { shape: { kind: "object", fields } }),
      ...(examples && { examples: [...examples.values()] }),
    };
  }
}
