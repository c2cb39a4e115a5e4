import type { Catalog } from "../model/catalog.ts";
import { labelShape } from "../model/labels.ts";
import { listMembers } from "../model/members.ts";
import { joinPath } from "../model/segments.ts";
import type { Field, Shape, Type } from "../model/types.ts";
import { shownText } from "../text/descriptions.ts";
import { firstSentence } from "../text/plain.ts";
import type { Child } from "./explanation.ts";

export interface Listing {
  catalog: Catalog;
  recursive?: boolean;
  /** Of a path below the shape. */
  since?(path: string): string | undefined;
}

export function describeChild(field: Field, catalog: Catalog): Child {
  const text = shownText(field, catalog);
  return {
    name: field.name,
    shape: labelShape(field.shape, catalog),
    required: Boolean(field.required),
    summary: text ? firstSentence(text) : "",
    deprecated: field.marks?.deprecated,
  };
}

// Beyond this many rows a type is opened only once, as some APIs have millions of paths.
const MOST_ROWS = 5000;
const DEEPEST = 40;

/** The fields under a shape. */
export function listChildren(start: Shape, { catalog, recursive, since }: Listing): Child[] {
  const opened = new Set<Type>();
  let rows = 0;
  function list(shape: Shape, path: string, above: (Type | undefined)[]): Child[] {
    return listMembers(shape, catalog).map(({ field, segment, owner }) => {
      const at = joinPath(path, segment);
      const child = { ...describeChild(field, catalog), since: since?.(at) };
      const below = recursive ? listMembers(field.shape, catalog) : [];
      rows += 1;
      if (!below.length) return child;
      const owners = [...above, owner];
      const held = [...new Set(below.flatMap((member) => member.owner ?? []))];
      const isShown = (type: Type) => owners.includes(type) || (rows > MOST_ROWS && opened.has(type));
      if (held.some(isShown) || owners.length > DEEPEST) return { ...child, repeats: true };
      for (const type of held) opened.add(type);
      return { ...child, fields: list(field.shape, at, owners) };
    });
  }
  return list(start, "", []);
}
