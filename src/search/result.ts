import type { Target } from "../model/addresses.ts";
import { apiVersionOf, catalogOf, isKind } from "../model/catalog.ts";
import { labelOf } from "../model/labels.ts";
import { nameOfSegment, splitPath } from "../model/segments.ts";
import type { Type } from "../model/types.ts";
import type { Piece } from "./excerpt.ts";
import { isCallMatch, type Match } from "./match.ts";

/** What a reader is shown of a match. */
export interface Result extends Pick<Match, "score" | "note" | "release" | "copies"> {
  target: Target;
  /** The path up to its last name, such as `Deployment.spec.`. */
  above: string;
  name: string;
  /** A field's type, or what else the result is. */
  label: string;
  /** An API version, or an operation's method and path. */
  where?: string;
  required?: boolean;
  deprecated?: boolean;
  excerpt: Piece[];
}

export function whereOf({ resource, group, version }: Type): string | undefined {
  return resource ? apiVersionOf(resource) : version && [group, version].filter(Boolean).join("/");
}

export function resultOf({ place, corpus, score, note, release, copies }: Match, excerpt: Piece[]): Result {
  const shared = { score, note, release, copies, excerpt };
  if (isCallMatch(place)) {
    const { operation, parameter, path } = place;
    return {
      ...shared,
      target: { tagSlug: operation.tagSlug, path },
      above: parameter ? `${operation.id}.` : "",
      name: parameter?.name ?? operation.id,
      label: parameter ? `${parameter.label}, in ${parameter.in}` : "operation",
      where: `${operation.method} ${operation.path}`,
      deprecated: operation.deprecated,
    };
  }
  const { type, path, field } = place;
  const names = [type.title, ...splitPath(path).map(nameOfSegment)];
  return {
    ...shared,
    target: { type, path },
    above: names
      .slice(0, -1)
      .map((name) => `${name}.`)
      .join(""),
    name: names.at(-1) ?? "",
    label: field ? labelOf(field.shape, catalogOf(corpus.release)) : isKind(type) ? "kind" : "type",
    where: whereOf(type),
    required: field?.required,
    deprecated: (field ?? type).marks?.deprecated,
  };
}
