import { z } from "zod";
import { FACTS, LIMITS, type Limit, type Release, type Shape } from "../../src/model/types.ts";
import { linkUrl } from "../config/parts.ts";

/** The shape of `content.json`. Later versions of format 1 may add keys, so unknown ones are allowed. */

export const CONTENT_FORMAT = 1;

export interface ContentExport {
  format: typeof CONTENT_FORMAT;
  api: { id: string; title: string };
  release: Release;
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

const word = z.string().optional();
const words = z.array(z.string());
const flag = z.literal(true).optional();
const list = <Item extends z.ZodType>(item: Item) => z.array(item).optional();

const literal = z.string().refine(isJson, "expected JSON text").meta({ id: "Literal", description: "JSON text." });
const text = z
  .object({ source: z.string(), dialect: z.enum(["plain", "markdown"]) })
  .meta({ id: "Text" })
  .optional();
const links = list(z.object({ title: z.string(), url: linkUrl }));
const notes = list(z.object({ text, example: word, links }).meta({ id: "Note" }));

const marks = z
  .object({
    deprecated: flag,
    stage: z.enum(["alpha", "beta"]).optional(),
    featureGates: words.optional(),
    statedDefault: word,
    protobufNumber: z.number().optional(),
  })
  .meta({ id: "Marks" })
  .optional();

const limit = literal.optional();
const rules = z
  .object({
    ...(Object.fromEntries(LIMITS.map((name) => [name, limit])) as Record<Limit, typeof limit>),
    format: word,
    default: literal.optional(),
    enum: list(z.object({ value: literal, text })),
    patterns: words.optional(),
    examples: list(literal),
    uniqueItems: flag,
    nullable: flag,
    readOnly: flag,
    writeOnly: flag,
    closed: flag,
    listType: word,
    listKeys: words.optional(),
    mapType: word,
    patchStrategy: word,
    patchMergeKey: word,
    unions: list(z.object({ discriminator: word, members: z.array(z.object({ field: z.string(), value: word })) })),
    validations: list(z.object({ rule: z.string(), message: word })),
    preservesUnknown: flag,
    embeddedResource: flag,
    other: z.record(z.string(), literal).optional(),
  })
  .meta({ id: "Rules" })
  .optional();

const shape: z.ZodType<Shape> = z.lazy(() => shapes);
const fieldKeys = { name: z.string(), required: flag, text, shape, marks, notes };
const fields = z.array(z.object(fieldKeys).meta({ id: "Field" }));

const shapeOf = <const Kind extends string, Keys extends z.ZodRawShape>(kinds: Kind[], keys: Keys) =>
  z.object({ kind: z.literal(kinds), rules, text, ...keys });
const map = shapeOf(["map"], { value: shape, keyPattern: word }).meta({ id: "MapShape" });
const choice = shapeOf(["choice"], {
  mode: z.enum(["one", "any"]),
  variants: z.array(z.object({ name: z.string(), shape, values: words.optional(), requires: words.optional() })),
  discriminator: word,
  conditional: flag,
}).meta({ id: "ChoiceShape" });
const shapes = z
  .discriminatedUnion("kind", [
    shapeOf(["scalar"], { type: z.string() }),
    shapeOf(["ref"], { name: z.string() }),
    shapeOf(["list"], { item: shape }),
    shapeOf(["tuple"], { items: fields, rest: shape.optional() }),
    shapeOf(["object"], { fields, choices: list(choice), others: list(map) }),
    shapeOf(["any", "never"], {}),
    map,
    choice,
  ])
  .meta({ id: "Shape" });

const resource = z.object({
  group: z.string(),
  version: z.string(),
  kind: z.string(),
  plural: word,
  shortNames: words.optional(),
  categories: words.optional(),
  scope: z.enum(["Namespaced", "Cluster"]).optional(),
  served: z.boolean().optional(),
  storage: z.boolean().optional(),
  deprecationWarning: word,
  columns: list(z.object({ name: z.string(), type: z.string(), path: z.string(), description: word })),
  subresources: words.optional(),
});

const type = z.object({
  name: z.string(),
  title: z.string(),
  slug: word,
  group: word,
  version: word,
  resource: resource.optional(),
  text,
  shape,
  marks,
  examples: list(z.object({ title: word, value: literal })),
  notes,
});

const contents = z.array(z.object({ mediaTypes: words, shape: shape.optional() }));
const operation = z.object({
  id: z.string(),
  tag: z.string(),
  method: z.string(),
  path: z.string(),
  outgoing: flag,
  summary: word,
  text,
  marks,
  parameters: z.array(z.object({ ...fieldKeys, in: z.string() })),
  request: z.object({ required: flag, text, contents }).optional(),
  responses: z.array(z.object({ status: z.string(), text, contents, headers: fields.optional() })),
  security: list(z.array(z.object({ scheme: z.string(), scopes: words }))),
});

const scopes = list(z.object({ name: z.string(), description: word }));
const info = z.object({
  title: word,
  version: word,
  text,
  servers: list(z.object({ url: z.string(), text })),
  security: list(z.object({ name: z.string(), summary: z.string(), text, scopes })),
  tags: list(z.object({ name: z.string(), text })),
  links,
});

export const contentSchema = z
  .object({
    format: z.literal(CONTENT_FORMAT),
    api: z.object({ id: z.string(), title: z.string() }),
    release: z.object({
      name: z.string(),
      lacks: list(z.enum(FACTS)),
      info,
      types: z.array(type.meta({ id: "Type" })),
      operations: z.array(operation.meta({ id: "Operation" })),
    }),
  })
  .meta({ title: "Fieldbook content.json" }) satisfies z.ZodType<ContentExport>;
