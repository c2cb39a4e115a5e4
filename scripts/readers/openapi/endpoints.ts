import type { JsonNode } from "../refs/json-node.ts";
import { readWords } from "../refs/json-node.ts";
import type { References } from "../refs/references.ts";
import type { Endpoint } from "./operation-ids.ts";

const METHODS = new Set(["get", "put", "post", "delete", "options", "head", "patch", "trace", "query"]);

export interface PathEndpoint extends Endpoint {
  /** Its path item, after any that this refers to. */
  items: JsonNode[];
  tag?: string;
  outgoing?: true;
  /** Of a callback: where it is named, and the operation that names it. */
  callback?: { written: JsonNode; owner: PathEndpoint };
}

export const isExtension = ({ key }: JsonNode) => key.startsWith("x-");

/** Every operation of a document: under its paths, its webhooks and their callbacks. */
export function listEndpoints(root: JsonNode, references: References): PathEndpoint[] {
  const endpoints: PathEndpoint[] = [];
  const add = (item: JsonNode, outgoing?: true, tag?: string, callback?: PathEndpoint["callback"]) => {
    const items = references.chain(item).reverse();
    const operations = items.flatMap((one) => [
      ...one.entries().filter(({ key }) => METHODS.has(key.toLowerCase())),
      ...(one.at("additionalOperations")?.entries() ?? []),
    ]);
    for (const [method, written] of new Map(operations.map((one) => [one.key.toUpperCase(), one]))) {
      const node = references.end(written);
      const path = item.key;
      endpoints.push({ node, method, path, items, outgoing, callback, tag: readWords(node.keys.tags)[0] || tag });
    }
  };
  const itemsUnder = (...keywords: string[]) => keywords.flatMap((keyword) => references.entries(root.at(keyword)));
  for (const item of itemsUnder("paths", "x-ms-paths")) if (!isExtension(item)) add(item);
  for (const hook of itemsUnder("webhooks", "x-webhooks")) {
    // Before 3.1 made them path items, some wrote webhooks as callbacks.
    for (const item of [hook, ...hook.entries().filter(({ key }) => /[{/]/.test(key))]) add(item, true, "webhooks");
  }
  // A callback may have callbacks of its own, itself among them.
  const seen = new Set<JsonNode>();
  for (const owner of endpoints) {
    for (const written of references.entries(owner.node.at("callbacks"))) {
      const callback = references.end(written);
      if (seen.has(callback)) continue;
      seen.add(callback);
      for (const item of callback.entries()) if (!isExtension(item)) add(item, true, owner.tag, { written, owner });
    }
  }
  return endpoints;
}
