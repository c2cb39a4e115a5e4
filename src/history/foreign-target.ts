import { type Call, callPath } from "../lookup/calls.ts";
import { operationPath, type Target } from "../model/addresses.ts";
import type { ForeignLink } from "../model/foreign-links.ts";
import type { Loader } from "../model/loader.ts";
import { tagSegment } from "../model/slugs.ts";
import { INTRODUCTION, tagsWithoutOperations } from "../model/tags.ts";
import { headingSlug, sectionId } from "../text/anchors.ts";

/** Each tool replaces the spaces and signs in a name in its own way. */
const letters = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

function find<Item>(wanted: string | undefined, items: Item[], ...names: ((item: Item) => string)[]): Item | undefined {
  if (wanted === undefined) return undefined;
  const exact = items.find((item) => names.some((name) => name(item) === wanted));
  return exact ?? items.find((item) => names.some((name) => letters(name(item)) === letters(wanted)));
}

/** The operation that a link names, and its parameter. Swagger UI names one that has no id by its method and path. */
export function findForeignCall(link: ForeignLink, operations: Call["operation"][]): Call | undefined {
  const { route, field } = link;
  const operation = find(
    route ? `${route.method.toUpperCase()} ${route.path}` : link.operation,
    operations,
    ({ id }) => id,
    ({ method, path }) => `${method} ${path}`,
  );
  return operation && { operation, parameter: operation.parameters.find(({ name }) => name === field) };
}

/** Where a link that was made for Redoc, Scalar or Swagger UI leads in a release, by default the newest. */
export async function findForeignTarget(
  link: ForeignLink,
  loader: Loader,
  api: string,
  name?: string,
): Promise<Target | undefined> {
  const pick = <One extends { name: string }>(all: One[]) => all.find((one) => one.name === name) ?? all.at(-1);
  if (link.type) {
    const type = find(link.type, pick(await loader.outlines(api))?.types ?? [], (one) => one.name);
    return type && { type };
  }
  const releases = await loader.operations(api);
  const release = pick(releases);
  if (!release) return undefined;
  const { section } = link;
  const call = findForeignCall(link, release.operations);
  if (call) return { tagSlug: tagSegment(releases, call.operation.tag), path: callPath(call) };
  const tags = [...new Set(release.operations.map(({ tag }) => tag)), ...tagsWithoutOperations(release)];
  const tag = find(link.tag ?? (section && INTRODUCTION), tags, String);
  if (tag === undefined) return undefined;
  // The tag's page says what became of an operation that is gone.
  const path = link.operation ? operationPath({ id: link.operation }) : section && sectionId(headingSlug(section));
  return { tagSlug: tagSegment(releases, tag), path };
}
