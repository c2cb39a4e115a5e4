import { z } from "zod";
import {
  type Field,
  LIMITS,
  type Marks,
  RULE_BOUNDS,
  RULE_CHOICES,
  type Rules,
  type Shape,
} from "../../src/model/types.ts";
import { linkUrl, under } from "../config/parts.ts";

/** The parts of `content.json` that types and operations share: texts, marks, rules, shapes and fields. */

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** A key that the model gains must be listed too. What is marked `internal` is never stored. */
export type AllKeys<Model> = Record<Exclude<keyof Model, "internal">, z.ZodType>;

export const word = z.string().optional();
export const words = z.array(z.string());
export const flag = z.literal(true).optional();
export const list = <Item extends z.ZodType>(item: Item) => z.array(item).optional();

export const literal = z
  .string()
  .refine(isJson, "expected JSON text")
  .meta({ id: "Literal", description: "JSON text." });
export const image = z.string().startsWith("data:image/");

export const text = z
  .object({
    source: z.string(),
    dialect: z.enum(["plain", "markdown"]),
    base: linkUrl.or(z.literal(".")).optional(),
    images: z.record(z.string(), image).optional(),
  })
  .meta({ id: "Text" })
  .optional();
const links = list(z.object({ title: z.string(), url: linkUrl }));

const noteRule = z
  .object({
    ...under(["field", "when", "rule", "message", "pattern", "format", "keyFormat"], word),
    ...under(["required", "forbidden"], flag),
    ...under(RULE_BOUNDS, z.number().optional()),
    ...under([...RULE_CHOICES, "unique"], words.optional()),
    enum: list(literal),
  })
  .meta({ id: "NoteRule" });
export const notes = list(
  z
    .object({
      text,
      example: word,
      type: word,
      keywords: words.optional(),
      links,
      rules: list(noteRule),
      ofServer: flag,
    })
    .meta({ id: "Note" }),
);

export const marks = z
  .object({
    deprecated: flag,
    deprecationMessage: word,
    stage: z.enum(["alpha", "beta"]).optional(),
    featureGates: words.optional(),
    gateIsOff: z.literal(true).optional(),
    statedDefault: word,
    protobufNumber: z.number().optional(),
    protobufType: word,
    protobufName: word,
    badges: words.optional(),
    extensions: z.record(z.string(), literal).optional(),
  } satisfies AllKeys<Marks>)
  .meta({ id: "Marks" })
  .optional();

export const shape: z.ZodType<Shape> = z.lazy(() => shapes);
const union = z.object({
  count: z.enum(["exactly one", "at least one"]).optional(),
  name: word,
  discriminator: word,
  members: z.array(z.object({ field: z.string(), value: word })),
});
const limit = literal.optional();
const rules = z
  .object({
    ...under(LIMITS, limit),
    format: word,
    default: literal.optional(),
    enum: list(z.object({ value: literal, text, name: word, deprecated: flag, protobufNumber: z.number().optional() })),
    patterns: words.optional(),
    examples: list(literal),
    uniqueItems: flag,
    nullable: flag,
    untyped: flag,
    required: words.optional(),
    immutable: flag,
    readOnly: flag,
    writeOnly: flag,
    closed: flag,
    listType: word,
    listKeys: words.optional(),
    mapType: word,
    patchStrategy: word,
    patchMergeKey: word,
    unions: list(union),
    validations: list(
      z.object({ rule: z.string(), message: word, messageExpression: word, fieldPath: word, optionalOldSelf: flag }),
    ),
    preservesUnknown: flag,
    embeddedResource: flag,
    helm: z.object({ alsoRead: words.optional(), others: z.enum(["read", "unknown"]).optional() }).optional(),
    also: list(shape),
    not: list(shape),
    contains: list(z.object({ shape, min: limit, max: limit })),
    propertyNames: shape.optional(),
    unevaluatedProperties: shape.optional(),
    unevaluatedItems: shape.optional(),
    judgedAs: shape.optional(),
    other: z.record(z.string(), literal).optional(),
  } satisfies AllKeys<Rules>)
  .meta({ id: "Rules" })
  .optional();

export const examples = list(z.object({ title: word, text, value: literal, mediaType: word }).meta({ id: "Example" }));
export const fieldKeys = {
  name: z.string(),
  required: flag,
  text,
  shape,
  marks,
  examples,
  notes,
} satisfies AllKeys<Field>;
export const fields = z.array(z.object(fieldKeys).meta({ id: "Field" }));

const shapeSchema = <const Kind extends string, Keys extends z.ZodRawShape>(kinds: Kind[], keys: Keys) =>
  z.object({ kind: z.literal(kinds), rules, text, ...keys });
const map = shapeSchema(["map"], { value: shape, keyPattern: word, keyName: word }).meta({ id: "MapShape" });
const choice = shapeSchema(["choice"], {
  mode: z.enum(["one", "any"]),
  variants: z.array(
    z.object({
      name: z.string(),
      shape,
      values: words.optional(),
      isDefault: flag,
      requires: words.optional(),
      when: shape.optional(),
      unless: shape.optional(),
    }),
  ),
  discriminator: word,
  conditional: flag,
  subtypes: flag,
}).meta({ id: "ChoiceShape" });
const outside = z.union([
  z.object({ title: z.string(), api: z.string(), release: z.string(), slug: z.string() }),
  z.object({ title: z.string(), url: linkUrl }),
]);
const shapes = z
  .discriminatedUnion("kind", [
    shapeSchema(["scalar"], { type: z.string() }),
    shapeSchema(["ref"], { name: z.string(), outside: outside.optional() }),
    shapeSchema(["list"], { item: shape }),
    shapeSchema(["tuple"], { items: fields, rest: shape.optional() }),
    shapeSchema(["object"], { fields, choices: list(choice), others: list(map) }),
    shapeSchema(["any", "never"], {}),
    map,
    choice,
  ])
  .meta({ id: "Shape" });
