import { memoize } from "../../../src/model/memo.ts";
import type { JsonNode } from "./json-node.ts";
import { mappingsIn } from "./walk.ts";

/** Splits a reference into the address of its file, which is empty for its own, and its fragment. */
export function splitReference(reference: string): [address: string, fragment: string] {
  const at = reference.indexOf("#");
  return at < 0 ? [reference, ""] : [reference.slice(0, at), reference.slice(at + 1)];
}

function resolveUrl(address: string, base: URL): URL | undefined {
  return URL.canParse(address, base.href) ? new URL(address, base) : undefined;
}

/** Until draft 2019-09, a schema with a `$ref` is nothing else. */
export const ignoresSiblings = (root: JsonNode) => /draft-0[3-7]/.test(root.word("$schema") ?? "");

function readIdentifier(node: JsonNode): string {
  const { $id, $self, id, $ref } = node.keys;
  if (($id ?? id) && typeof $ref === "string" && node.parent && ignoresSiblings(node.root)) return "";
  const isOldDraft = typeof id === "string" && /draft-0[34]/.test(node.root.word("$schema") ?? "");
  const identifier = isOldDraft ? id : ($id ?? $self);
  return typeof identifier === "string" ? identifier : "";
}

/** The nearest schema with an `$id` of its own, else the file: what `#` means at a node. */
export function enclosingResource(node: JsonNode): JsonNode {
  if (!node.parent) return node;
  const identifier = readIdentifier(node);
  return identifier && !identifier.startsWith("#") ? node : enclosingResource(node.parent);
}

function findBase(node: JsonNode): URL {
  const resource = enclosingResource(node);
  const outer = resource.parent ? findBase(resource.parent) : resource.source.location;
  return resolveUrl(splitReference(readIdentifier(resource))[0], outer) ?? outer;
}

/** A file's nodes by their `$id`, and by that with each of their anchors. */
const identified = memoize((root: JsonNode) => {
  const nodes = new Map<string, JsonNode>();
  for (const node of mappingsIn(root)) {
    const anchors = [node.word("$anchor"), node.word("$dynamicAnchor"), splitReference(readIdentifier(node))[1]];
    const keys = anchors.filter(Boolean).map((anchor) => `${findBase(node).href}#${anchor}`);
    if (enclosingResource(node) === node) keys.push(findBase(node).href);
    for (const key of keys) if (!nodes.has(key)) nodes.set(key, node);
  }
  return nodes;
});

export function findAnchor(resource: JsonNode, anchor: string): JsonNode | undefined {
  return identified(resource.root).get(`${findBase(resource).href}#${anchor}`);
}

/** The `$id` that an address stands for at a node. */
export function identifierAt(address: string, from: JsonNode): string {
  return resolveUrl(address, findBase(from))?.href ?? address;
}

/** The `$id` of a whole file, if it has one. */
export function fileIdentifier(root: JsonNode): string | undefined {
  return readIdentifier(root) ? findBase(root).href : undefined;
}

/** What an address names: a schema of the same file that has it as its `$id`, else a file to open. */
export function locate(address: string, from: JsonNode): JsonNode | URL | undefined {
  const { root, source } = from;
  const url = resolveUrl(address, findBase(from));
  const embedded = url && identified(root).get(url.href);
  if (embedded) return embedded;
  // An `$id` says where a schema is published. The schemas published beside it are the files beside it.
  const folder = resolveUrl(".", findBase(root))?.href;
  const isBeside = folder && url?.href.startsWith(folder);
  return resolveUrl(isBeside ? `./${url?.href.slice(folder.length)}` : address, source.location);
}
