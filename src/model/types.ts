/** The model that every reader produces. Named types refer to each other by name, so JSON can hold it. */

/** A value as JSON text, such as `"Always"` with its quotes, so that a 64-bit integer keeps every digit. */
export type Literal = string;

export interface Text {
  source: string;
  dialect: "plain" | "markdown";
}

export const LIMITS = [
  "minimum",
  "exclusiveMinimum",
  "maximum",
  "exclusiveMaximum",
  "multipleOf",
  "minLength",
  "maxLength",
  "minItems",
  "maxItems",
  "minProperties",
  "maxProperties",
] as const;

export type Limit = (typeof LIMITS)[number];

export interface EnumValue {
  value: Literal;
  text?: Text;
}

/** A CEL rule. */
export interface Validation {
  rule: string;
  message?: string;
}

/** Fields of one object of which at most one may be set. */
export interface Union {
  discriminator?: string;
  /** Each member, with the discriminator's value that selects it where that is known. */
  members: { field: string; value?: string }[];
}

/** What a schema says of a value besides its structure. Exclusive bounds are numbers, as in OpenAPI 3.1. */
export interface Rules extends Partial<Record<Limit, Literal>> {
  format?: string;
  default?: Literal;
  /** A constant is an enum of one value. */
  enum?: EnumValue[];
  patterns?: string[];
  examples?: Literal[];
  uniqueItems?: true;
  nullable?: true;
  readOnly?: true;
  writeOnly?: true;
  /** No fields are allowed but the listed ones. */
  closed?: true;
  listType?: string;
  listKeys?: string[];
  mapType?: string;
  patchStrategy?: string;
  patchMergeKey?: string;
  unions?: Union[];
  validations?: Validation[];
  preservesUnknown?: true;
  embeddedResource?: true;
  /** Keywords that have no plain wording (`not`, `if`, `dependentRequired`…), kept as written. */
  other?: Record<string, Literal>;
}

interface ShapeBase {
  rules?: Rules;
  /** Only on an inner shape (an item, a map's value, a variant). The outermost text is its field's or type's. */
  text?: Text;
}

export interface ScalarShape extends ShapeBase {
  kind: "scalar";
  /** `string`, `integer`, `number`, `boolean`, `null` or `file`. */
  type: string;
}

/** A named type. A name that the release lacks, such as that of a missing Go import, is shown without a link. */
export interface RefShape extends ShapeBase {
  kind: "ref";
  name: string;
}

export interface ListShape extends ShapeBase {
  kind: "list";
  item: Shape;
}

export interface TupleShape extends ShapeBase {
  kind: "tuple";
  /** One field for each position, named "0", "1" and so on. */
  items: Field[];
  rest?: Shape;
}

export interface MapShape extends ShapeBase {
  kind: "map";
  value: Shape;
  keyPattern?: string;
}

export interface ObjectShape extends ShapeBase {
  kind: "object";
  fields: Field[];
  /** `oneOf` and `anyOf` written beside the fields. */
  choices?: ChoiceShape[];
  /** Keys beyond the listed fields. */
  others?: MapShape[];
}

export interface Variant {
  /** Unique in its choice: the named type's title, else the schema's title, else the position from 1. */
  name: string;
  shape: Shape;
  /** The discriminator's values that select it. */
  values?: string[];
  /** Fields of the enclosing object that this variant requires. */
  requires?: string[];
}

export interface ChoiceShape extends ShapeBase {
  kind: "choice";
  mode: "one" | "any";
  variants: Variant[];
  discriminator?: string;
  /** The variants are no alternatives: each holds under the condition that its name gives ("when kind is card"). */
  conditional?: true;
}

export interface AnyShape extends ShapeBase {
  /** `never` is the schema `false`: no value is allowed. */
  kind: "any" | "never";
}

export type Shape = ScalarShape | RefShape | ListShape | TupleShape | MapShape | ObjectShape | ChoiceShape | AnyShape;

/** Facts about a field, type or operation, from a keyword, a marker or a plain statement in its description. */
export interface Marks {
  deprecated?: true;
  stage?: "alpha" | "beta";
  featureGates?: string[];
  /** A default that only the description gives, as written there. */
  statedDefault?: string;
  protobufNumber?: number;
}

/** What a team adds to a type or field in its notes file. */
export interface Note {
  text?: Text;
  example?: string;
  links?: { title: string; url: string }[];
}

export interface Field {
  name: string;
  required?: true;
  text?: Text;
  shape: Shape;
  marks?: Marks;
  notes?: Note[];
}

export interface PrinterColumn {
  name: string;
  type: string;
  path: string;
  description?: string;
}

/** What Kubernetes knows of a type that has a group, version and kind. */
export interface Resource {
  /** Empty for the core group. */
  group: string;
  version: string;
  kind: string;
  plural?: string;
  shortNames?: string[];
  categories?: string[];
  scope?: "Namespaced" | "Cluster";
  served?: boolean;
  storage?: boolean;
  deprecationWarning?: string;
  columns?: PrinterColumn[];
  subresources?: string[];
}

export interface Example {
  title?: string;
  value: Literal;
}

export interface Type {
  name: string;
  /** The short name that readers know: `Deployment`. */
  title: string;
  /** Its segment in addresses, where that is not its name. See `withSlugs`. */
  slug?: string;
  /** Its heading in the index: an API group such as `apps` or `core`, a package, or a tag. */
  group?: string;
  /** Its API version, such as `v1beta1`. */
  version?: string;
  resource?: Resource;
  text?: Text;
  shape: Shape;
  marks?: Marks;
  /** Whole examples from outside the schema, such as sample manifests. */
  examples?: Example[];
  notes?: Note[];
}

export interface Parameter extends Field {
  /** `path`, `query`, `header`, `cookie` or `querystring`. */
  in: string;
}

/** One shape, and the media types that carry it. */
export interface Content {
  mediaTypes: string[];
  shape?: Shape;
}

export interface RequestBody {
  required?: true;
  text?: Text;
  contents: Content[];
}

export interface Response {
  status: string;
  text?: Text;
  contents: Content[];
  headers?: Field[];
}

/** Schemes that must all be satisfied. An empty list means that no credentials are needed. */
export type SecurityRequirement = { scheme: string; scopes: string[] }[];

export interface Operation {
  /** Unique in its release: the `operationId`, else made from the method and path. */
  id: string;
  /** The first of its tags, else `default`. */
  tag: string;
  /** In upper case. */
  method: string;
  path: string;
  /** A webhook or callback, which the API sends rather than receives. */
  outgoing?: true;
  summary?: string;
  text?: Text;
  marks?: Marks;
  parameters: Parameter[];
  request?: RequestBody;
  responses: Response[];
  /** Any one of these will do. */
  security?: SecurityRequirement[];
}

export interface SecurityScheme {
  name: string;
  /** In plain words, such as "API key in the header X-Key". */
  summary: string;
  text?: Text;
  scopes?: { name: string; description?: string }[];
}

export interface Info {
  title?: string;
  version?: string;
  text?: Text;
  servers?: { url: string; text?: Text }[];
  security?: SecurityScheme[];
  tags?: { name: string; text?: Text }[];
  /** Licence, terms, contact and external docs. */
  links?: { title: string; url: string }[];
}

/** Facts that a release's sources may leave out, so that history does not take their absence for a change. */
export const FACTS = ["enum", "default", "required", "limits", "description", "deprecated", "operations"] as const;

export type Fact = (typeof FACTS)[number];

export interface Release {
  name: string;
  lacks?: Fact[];
  info: Info;
  /** Sorted by name, by code point. */
  types: Type[];
  operations: Operation[];
}

/** A type, or a field of it by its path. */
export interface Place {
  type: string;
  path?: string;
}

export interface Api {
  id: string;
  title: string;
  /** Oldest first, and never empty. The last is also `latest`. */
  releases: Release[];
  /** A link to `from`, or to a path below it, leads to `to`. */
  renames?: { from: Place; to: Place }[];
}

export interface Branding {
  /** The logo's file name in the site's asset folder. */
  logo?: string;
  /** As `#rrggbb`. */
  accent?: string;
  links?: { title: string; url: string }[];
  intro?: Text;
}

export interface Site {
  title: string;
  /** Scheme and host, with no trailing slash. */
  origin?: string;
  /** Begins and ends with a slash. */
  base: string;
  branding: Branding;
  apis: Api[];
}
