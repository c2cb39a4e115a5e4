import type { JsonNode } from "../refs/json-node.ts";
import { pascalCase } from "../schema/names.ts";
import type { Warnings } from "../schema/warnings.ts";

export interface Endpoint {
  node: JsonNode;
  method: string;
  path: string;
}

/** Gives each endpoint an id of its own: the one under `keyword`, else one such as `getPetsByPetId`. */
export function withIds<One extends Endpoint>(
  endpoints: One[],
  keyword: string,
  warnings?: Warnings,
): (One & { id: string })[] {
  const written = new Set(endpoints.map(({ node }) => node.word(keyword)));
  const owners = new Map<string, JsonNode>();
  const counts = new Map<string, number>();
  return endpoints.map((endpoint) => {
    const { node, method, path } = endpoint;
    const given = node.word(keyword) || undefined;
    const wanted = given ?? method.toLowerCase() + pascalCase(path.replaceAll("{", " by "));
    let id = wanted;
    while (owners.has(id) || (id !== given && written.has(id))) {
      counts.set(wanted, (counts.get(wanted) ?? 1) + 1);
      id = `${wanted}-${counts.get(wanted)}`;
    }
    // Two paths may share one path item, and with it the id.
    if (given && id !== given && owners.get(given) !== node) {
      warnings?.add(
        "id",
        node,
        `the ${keyword} "${given}" is taken, so this one is "${id}". Give each operation its own.`,
      );
    }
    owners.set(id, node);
    return { ...endpoint, id };
  });
}
