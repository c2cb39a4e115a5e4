import { obtain } from "../../../src/model/memo.ts";
import { decodeText } from "../../../src/model/segments.ts";
import { closest } from "../../../src/model/suggest.ts";
import { InputError } from "../../errors.ts";
import { isMapping, toLiteral } from "../../input/parse.ts";
import type { Source } from "../../input/source.ts";
import type { Files } from "./files.ts";
import { enclosingResource, findAnchor, identifierAt, locate, splitReference } from "./identifiers.ts";
import { JsonNode, readWord, readWords } from "./json-node.ts";

/** A field may be named `$ref`, but then its value is a schema. */
export function referenceAt({ keys }: JsonNode): string | undefined {
  const reference = keys.$ref ?? keys.$dynamicRef ?? keys.$recursiveRef;
  return typeof reference === "string" ? reference : undefined;
}

const unescapeKey = (key: string) => key.replaceAll("~1", "/").replaceAll("~0", "~");

/** The node that a fragment names, or the cure if there is none. */
function descend(resource: JsonNode, fragment: string): JsonNode | string {
  if (fragment && !decodeText(fragment).startsWith("/")) {
    const cure = `no schema has the anchor "${fragment}". Add it as an $anchor, or write a pointer, which begins "#/".`;
    return findAnchor(resource, decodeText(fragment)) ?? cure;
  }
  let node = resource;
  for (const written of (fragment.startsWith("/") ? fragment : decodeText(fragment)).split("/").slice(1)) {
    const key = unescapeKey(decodeText(written));
    const next = node.slot(key) ?? node.slot(unescapeKey(written));
    if (!next) {
      const [near] = closest(key, Object.keys(node.keys), (name) => name, 1);
      const cure = near === undefined ? "Define it there, or correct the reference." : `Did you mean "${near}"?`;
      return `${node.source.name} has no "${key}" under ${node.pointer}. ${cure}`;
    }
    node = next;
  }
  return node;
}

/** A reference often has the right name and the wrong way to it, as after a move from Swagger 2.0. */
function hintAt(reference: string, { root }: JsonNode): string {
  const name = reference.split(/[#/]/).at(-1) ?? "";
  const maps = [root.at("components")?.at("schemas"), root.at("definitions"), root.at("$defs")];
  const namesake = maps.map((map) => map?.at(name)).find(Boolean);
  return namesake ? ` A schema of that name is at "${namesake.pointer}".` : "";
}

/** In YAML, an unquoted `Note: text` on a line of its own is a mapping. */
function toLines(value: unknown): string[] {
  if (!isMapping(value)) return readWords(value);
  return Object.entries(value).map(([key, inner]) => `${key}: ${readWord(inner) ?? toLiteral(inner)}`);
}

/** Follows references within and between the files of one document. */
export class References {
  /** For each file or schema with an `$id`, where the references written in it lead. */
  readonly #targets = new Map<JsonNode, Map<string, JsonNode | string>>();

  constructor(readonly files: Files) {}

  #file(url: URL | undefined, from: JsonNode): Source | string {
    if (!url) return "it is not a valid address. Correct the reference.";
    const source = this.files.source({ url, from: from.source });
    if (source instanceof InputError) return source.message;
    return source ?? `there is no such file. Add it, or correct the path, which is relative to ${from.source.name}.`;
  }

  /** Where a reference written at a node leads, or why it leads nowhere. */
  find(reference: string, from: JsonNode): JsonNode | string {
    const [address, fragment] = splitReference(reference.trim());
    if (!address) {
      const resource = enclosingResource(from);
      const found = descend(resource, fragment);
      // Generators put an `$id` on inner schemas, and still write their pointers from the top of the file.
      return typeof found === "string" && resource.parent ? descend(from.root, fragment) : found;
    }
    const located = locate(address, from);
    if (located instanceof JsonNode) return descend(located, fragment);
    const byPath = this.#file(located, from);
    const sibling = typeof byPath === "string" && this.files.withIdentifier(identifierAt(address, from));
    const source = sibling ? this.#file(sibling, from) : byPath;
    if (typeof source === "string") return source;
    const root = this.files.parsed(source);
    return root.value === undefined ? `${source.name} is empty. Put the definition in it.` : descend(root, fragment);
  }

  /** Where the reference at a node leads; nothing if it has none. */
  target(node: JsonNode): JsonNode | undefined {
    const reference = referenceAt(node);
    if (node.keys.$ref === null || reference === "") {
      throw node.fault('the reference is empty. In YAML, put it in quotes, since a bare "#" begins a comment.');
    }
    if (reference === undefined) {
      const { $ref } = node.keys;
      if ($ref === undefined || isMapping($ref)) return undefined;
      throw node.fault(`the reference ${toLiteral($ref)} is no text. Write one address, in quotes.`);
    }
    const known = obtain(this.#targets, enclosingResource(node), () => new Map<string, JsonNode | string>());
    const target = obtain(known, reference, () => this.find(reference, node));
    if (typeof target !== "string") return target;
    throw node.fault(`the reference "${reference}" leads nowhere: ${target}${hintAt(reference, node)}`);
  }

  /** A node and those that its reference passes through. The last has no reference, or is one that `stops`. */
  chain(start: JsonNode, stops?: (node: JsonNode) => boolean): JsonNode[] {
    const chain = new Set<JsonNode>();
    for (let at: JsonNode | undefined = start; at; at = stops?.(at) ? undefined : this.target(at)) {
      if (chain.has(at)) {
        const cure = "Replace one of the references on the way with a definition.";
        throw at.fault(`the reference "${referenceAt(at)}" only leads back to itself. ${cure}`);
      }
      chain.add(at);
    }
    return [...chain];
  }

  /** The node at the end of any references. */
  end(node: JsonNode): JsonNode {
    const target = this.target(node) ?? node;
    return referenceAt(target) === undefined ? target : (this.chain(node).at(-1) ?? node);
  }

  /** The entries of a map of names, which may be kept in another file. */
  entries(node: JsonNode | undefined): JsonNode[] {
    if (!node) return [];
    if (referenceAt(node) === undefined) return node.entries();
    const entries = this.chain(node).flatMap((one) => one.entries());
    return entries.filter(({ key, value }) => key !== "$ref" || typeof value !== "string");
  }

  /** The items of a list under a keyword. The list, and each item, may be a reference. */
  items(holder: JsonNode, keyword: string): JsonNode[] {
    return holder
      .list(keyword)
      .map((written) => this.end(written))
      .flatMap((end) => (Array.isArray(end.value) ? end.value.flatMap((_, at) => end.at(`${at}`) ?? []) : end))
      .map((item) => this.end(item));
  }

  /** Text that may be a reference to a file of any kind. One that is not at hand costs only that text. */
  code(owner: JsonNode, key: string): string | undefined {
    const node = owner.at(key);
    const reference = node && referenceAt(node);
    if (!node || !reference) return owner.word(key);
    const url = reference.includes("#") ? undefined : locate(reference, node);
    const found = url instanceof URL ? this.#file(url, node) : this.find(reference, node);
    if (typeof found === "string") return undefined;
    return found instanceof JsonNode ? readWord(found.value) : found.text;
  }

  /** A description, which may be a reference to another, or to a Markdown file. */
  prose(owner: JsonNode, key: string): string | undefined {
    const node = owner.word(key) === undefined && owner.at(key);
    if (!node) return owner.word(key);
    const reference = referenceAt(node) ?? "";
    const url = /\.(md|markdown|txt)$/i.test(reference) && locate(reference, node);
    const source = url instanceof URL && this.#file(url, node);
    if (typeof source === "object") return source.text;
    const { value } = this.end(node);
    return [value].flat().flatMap(toLines).join("\n") || undefined;
  }
}
