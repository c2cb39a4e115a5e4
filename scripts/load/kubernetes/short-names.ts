import { BUILT_IN_SHORT_NAMES, qualifiedKind } from "../../../src/kubernetes/short-names.ts";
import { formatApiVersion } from "../../../src/model/catalog.ts";
import type { Resource, Type } from "../../../src/model/types.ts";
import type { Discovered } from "../../readers/objects.ts";
import type { ApiLoad } from "../edits.ts";
import { configKey } from "../places.ts";

function withDiscovered(resource: Resource, found: Discovered | undefined): Resource {
  if (!found) return resource;
  return {
    ...resource,
    plural: found.plural,
    scope: found.isNamespaced ? "Namespaced" : "Cluster",
    shortNames: found.shortNames ?? resource.shortNames,
    categories: found.categories ?? resource.categories,
  };
}

/** Gives kinds their short names: from their source, else from the table, and those of the config besides. */
export function withShortNames(types: Type[], discovered: Discovered[], { api, config, places }: ApiLoad): Type[] {
  const byKind = new Map(discovered.map((one) => [`${one.apiVersion} ${one.kind}`, one]));
  const kinds = types.flatMap(({ resource }) => (resource ? [resource.kind, qualifiedKind(resource)] : []));
  for (const { kind } of api.shortNames) places.expect(configKey(config, "shortNames"), kind, kinds);
  return types.map((type) => {
    if (!type.resource) return type;
    const resource = withDiscovered(
      type.resource,
      byKind.get(`${formatApiVersion(type.resource)} ${type.resource.kind}`),
    );
    const qualified = qualifiedKind(resource);
    const configured = api.shortNames.filter(({ kind }) => kind === resource.kind || kind === qualified);
    const known = resource.shortNames ?? BUILT_IN_SHORT_NAMES.get(qualified) ?? [];
    const shortNames = [...new Set([...known, ...configured.flatMap(({ names }) => names)])];
    return { ...type, resource: shortNames.length ? { ...resource, shortNames } : resource };
  });
}
