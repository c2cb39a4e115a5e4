import { obtain } from "../../../src/model/memo.ts";
import type { Resource } from "../../../src/model/types.ts";
import type { JsonNode } from "../refs/json-node.ts";
import type { Endpoint } from "./operation-ids.ts";

const RESOURCE_PATH =
  /^(\/api\/[^/]+|\/apis\/[^/]+\/[^/]+)(\/namespaces\/\{namespace\})?\/(\w[^/]*)(?:\/\{name\}(?:\/(\w+))?)?$/;

/** The one group, version and kind of a schema or operation. What serves every group, as DeleteOptions does, has none. */
function kindAt(node: JsonNode): Resource | undefined {
  const [only, another] = node.list("x-kubernetes-group-version-kind");
  const [version, kind] = [only?.word("version"), only?.word("kind")];
  return version && kind && !another ? { group: only?.word("group") ?? "", version, kind } : undefined;
}

const groupVersionKind = ({ group, version, kind }: Resource) => `${group}/${version}/${kind}`;

/** Tells a type's resource from its schemas, with the plural, scope and subresources that the paths show. */
export function resourceFinder(endpoints: Endpoint[]): (schemas: JsonNode[]) => Resource | undefined {
  type Collection = { plural: string; isNamespaced: boolean; subresources: Set<string> };
  const byPath = new Map<string, Collection>();
  const byKind = new Map<string, Collection>();
  for (const { node, path } of endpoints) {
    const [, prefix, namespace, plural, subresource] = RESOURCE_PATH.exec(path) ?? [];
    if (!plural) continue;
    const collection = obtain(byPath, `${prefix}/${plural}`, () => ({
      plural,
      isNamespaced: false,
      subresources: new Set<string>(),
    }));
    collection.isNamespaced ||= Boolean(namespace);
    const kind = kindAt(node);
    if (subresource) collection.subresources.add(subresource);
    else if (kind) byKind.set(groupVersionKind(kind), collection);
  }
  return (schemas) => {
    const kind = schemas.map(kindAt).findLast(Boolean);
    const collection = kind && byKind.get(groupVersionKind(kind));
    if (!kind || !collection) return kind;
    const { plural, isNamespaced, subresources } = collection;
    const scope = isNamespaced ? "Namespaced" : "Cluster";
    return { ...kind, plural, scope, ...(subresources.size > 0 && { subresources: [...subresources].sort() }) };
  };
}
