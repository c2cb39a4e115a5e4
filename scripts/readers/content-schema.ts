import { z } from "zod";
import { FACTS, type Operation, type Release, type Resource, type Type } from "../../src/model/types.ts";
import { linkUrl } from "../config/parts.ts";
import {
  type AllKeys,
  examples,
  fieldKeys,
  fields,
  flag,
  image,
  list,
  marks,
  notes,
  shape,
  text,
  word,
  words,
} from "./content-shapes.ts";

/** The shape of `content.json`. Later versions of format 1 may add keys, so unknown ones are allowed. */

export const CONTENT_FORMAT = 1;

export interface ContentExport {
  format: typeof CONTENT_FORMAT;
  api: { id: string; title: string };
  release: Release;
}

const resource = z.object({
  group: z.string(),
  version: z.string(),
  kind: z.string(),
  plural: word,
  singular: word,
  listKind: word,
  shortNames: words.optional(),
  categories: words.optional(),
  scope: z.enum(["Namespaced", "Cluster"]).optional(),
  served: z.boolean().optional(),
  storage: z.boolean().optional(),
  deprecationWarning: word,
  columns: list(z.object({ name: z.string(), type: z.string(), path: z.string(), description: word })),
  subresources: words.optional(),
  scalePaths: words.optional(),
  conversion: word,
} satisfies AllKeys<Resource>);

const type = z.object({
  name: z.string(),
  title: z.string(),
  slug: word,
  group: word,
  version: word,
  resource: resource.optional(),
  kubernetes: z.enum(["built-in", "custom"]).optional(),
  otherNames: words.optional(),
  unlisted: flag,
  text,
  shape,
  marks,
  examples,
  notes,
} satisfies AllKeys<Type>);

const serialization = { style: word, explode: z.boolean().optional(), allowReserved: flag, contentType: word };
const encodings = list(z.object({ field: z.string(), ...serialization }));
const contents = z.array(z.object({ mediaTypes: words, shape: shape.optional(), examples, encodings }));
const variables = list(z.object({ name: z.string(), default: word, values: words.optional() }));
const servers = list(z.object({ url: z.string(), text, variables }).meta({ id: "Server" }));
const linkParameters = list(z.object({ name: z.string(), value: z.string() }));
const responseLinks = list(
  z.object({ name: z.string(), operation: z.string(), text, parameters: linkParameters, body: word }),
);
const operation = z.object({
  id: z.string(),
  tag: z.string(),
  otherTags: words.optional(),
  method: z.string(),
  path: z.string(),
  otherRoutes: list(z.object({ method: z.string(), path: z.string(), body: word })),
  rpc: z.object({ name: z.string(), streams: z.enum(["request", "response", "both"]).optional() }).optional(),
  outgoing: flag,
  callback: z.object({ name: z.string(), operation: z.string() }).optional(),
  summary: word,
  text,
  marks,
  parameters: z.array(z.object({ ...fieldKeys, ...serialization, in: z.string() })),
  request: z.object({ required: flag, text, contents }).optional(),
  responses: z.array(
    z.object({ status: z.string(), text, contents, headers: fields.optional(), links: responseLinks }),
  ),
  security: list(z.array(z.object({ scheme: z.string(), scopes: words }))),
  servers,
  codeSamples: list(z.object({ language: z.string(), label: word, source: z.string() })),
  notes,
} satisfies AllKeys<Operation>);

const flows = z.array(
  z.object({
    name: z.string(),
    authorizationUrl: word,
    deviceAuthorizationUrl: word,
    tokenUrl: word,
    refreshUrl: word,
  }),
);
const credential = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("apiKey"), in: z.string(), name: z.string() }),
  z.object({ kind: z.literal("http"), scheme: z.string() }),
  z.object({ kind: z.literal("oauth2"), flows, metadataUrl: word }),
  z.object({ kind: z.literal("openIdConnect"), url: word }),
  z.object({ kind: z.literal("mutualTLS") }),
]);

const scopes = list(z.object({ name: z.string(), description: word }));
const info = z.object({
  title: word,
  version: word,
  logo: image.optional(),
  text,
  servers,
  linkBase: linkUrl.optional(),
  security: list(
    z.object({
      name: z.string(),
      summary: z.string(),
      credential: credential.optional(),
      text,
      scopes,
      deprecated: flag,
    }),
  ),
  tags: list(z.object({ name: z.string(), title: word, text, parent: word, group: word })),
  links: list(z.object({ title: z.string(), url: linkUrl.optional() })),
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
