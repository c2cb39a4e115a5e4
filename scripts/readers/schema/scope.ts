import type { Marks, Shape, Text } from "../../../src/model/types.ts";
import type { JsonNode } from "../refs/json-node.ts";
import type { References } from "../refs/references.ts";
import type { Names } from "./names.ts";
import type { Warnings } from "./warnings.ts";

/** How the schemas of one format differ from those of the others. */
export interface SchemaOptions {
  dialect: Text["dialect"];
  /** Whether `required: true` on a property marks it, as in Swagger 1.2 and draft 3. */
  marksRequired?: boolean;
  /** Whether a file's type is named by its `title`. */
  titlesFiles?: boolean;
  /**
   * Whether `allOf` is inheritance, as generators of OpenAPI before 3.1 mean it: a later member overrides an earlier
   * one, and a field that any member declares is allowed. Read strictly, such schemas would allow no value at all.
   */
  isLenient?: boolean;
  /** Whether keywords beside a `$ref` decide nothing. They are shown all the same. */
  ignoresSiblings?: boolean;
  /** The vendor extensions to keep, with `*` for any characters. */
  extensions?: string[];
  /** Whether `x-internal` is passed over. */
  publishInternal?: boolean;
  /** Finds a type where references are bare names, as in Swagger 1.2. */
  target?(node: JsonNode): JsonNode | undefined;
}

/** A schema object that has a say about a value. */
export interface Part {
  node: JsonNode;
  /** It was reached through a reference, so its words also stand elsewhere. */
  inherited: boolean;
}

/** What some schemas say of one value. */
export interface Outcome {
  shape: Shape;
  /** The parts that may describe it, innermost first. */
  parts: Part[];
  marks?: Marks;
  /** Names that it requires but does not declare. */
  requires: string[];
}

/** What the converter lends to the readers of each keyword. */
export interface SchemaContext {
  options: SchemaOptions;
  references: References;
  names: Names;
  warnings: Warnings;
  /** Where a schema's reference leads. */
  target(node: JsonNode): JsonNode | undefined;
  /** Reads schemas that all hold for one value. */
  convert(schemas: Part[]): Outcome;
}

export const own = (node: JsonNode): Part => ({ node, inherited: false });

/** What each of the parts has under a keyword. */
export function under(parts: Part[], keyword: string): Part[] {
  const found: Part[] = [];
  for (const { node, inherited } of parts) {
    const inner = node.at(keyword);
    if (inner) found.push({ node: inner, inherited });
  }
  return found;
}
