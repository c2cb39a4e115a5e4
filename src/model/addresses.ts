import { encodeSegment, fragmentOfPath } from "./segments.ts";
import type { Operation, Type } from "./types.ts";

export const LATEST = "latest";

/** The folder of the site's styles and scripts. No API's id begins with an underscore. */
export const ASSETS = "_fieldbook";

/** What an address names inside a release. With none of these, it is the release's index. */
export type Target =
  | { type: Pick<Type, "name" | "slug">; path?: string }
  | { tagSlug: string; path?: string }
  | { page: "search" | "changes" }
  | { file: string };

export interface ReleaseRoot {
  /** Begins and ends with a slash; or, for an absolute address, has the site's origin before it. */
  base: string;
  api: string;
  /** A release's name, or `latest`. */
  release: string;
}

export function slugOf(type: Pick<Type, "name" | "slug">): string {
  return type.slug ?? type.name;
}

/** A target's address relative to its release's index. */
export function addressInRelease(target?: Target): string {
  if (!target) return "";
  if ("file" in target) return target.file;
  if ("page" in target) return `${target.page}/`;
  const folder = "type" in target ? slugOf(target.type) : `operations/${target.tagSlug}`;
  return target.path ? `${folder}/#${fragmentOfPath(target.path)}` : `${folder}/`;
}

export function address({ base, api, release }: ReleaseRoot, target?: Target): string {
  return `${base}${api}/${release}/${addressInRelease(target)}`;
}

/** The short link that leads to whatever a query names in `latest`. */
export function shortAddress({ base, api }: Omit<ReleaseRoot, "release">, query = ""): string {
  return `${base}${api}/go/${query && `#${encodeURI(query)}`}`;
}

/** The `id` of an operation on its tag's page. */
export function operationPath(operation: Pick<Operation, "id">): string {
  return encodeSegment(operation.id);
}

/** The `id` of each of an operation's parameters, in order. A name that repeats is qualified by where it is sent. */
export function parameterPaths(operation: Operation): string[] {
  return operation.parameters.map((parameter, at) => {
    const isFirst = operation.parameters.findIndex(({ name }) => name === parameter.name) === at;
    const variant = isFirst ? "" : `~${encodeSegment(parameter.in)}`;
    return `${operationPath(operation)}.${encodeSegment(parameter.name)}${variant}`;
  });
}
