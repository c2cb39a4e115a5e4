import { emptyComments } from "../../../src/text/comments.ts";
import { toLiteral } from "../../input/parse.ts";
import { NotOpen } from "./files.ts";
import { JsonNode } from "./json-node.ts";
import type { References } from "./references.ts";

const TEXT_KEYS = new Set(["description", "source"]);

/** A document that has been read, as one JSON file. What stands in another file is copied to where it is first used. */
export function bundle(references: References): string {
  const { root } = references.files;
  const copiedTo = new Map<JsonNode, string>();
  const mappings: { entry: JsonNode; copy: Record<string, unknown> }[] = [];

  /** A reference that no reader followed is data, or in an extension. It stays as it is. */
  function follow<Found>(find: () => Found): Found | undefined {
    try {
      return find();
    } catch (error) {
      if (error instanceof NotOpen) return undefined;
      throw error;
    }
  }
  function addressInCopy(target: JsonNode): string | undefined {
    const pointer = target.root === root ? target.pointer : copiedTo.get(target);
    return pointer && `#${encodeURI(pointer.slice(1).toWellFormed()).replaceAll("#", "%23")}`;
  }

  function copy(node: JsonNode, pointer: string): unknown {
    const { value, key, parent } = node;
    const below = (child: JsonNode) =>
      copy(child, `${pointer}/${child.key.replaceAll("~", "~0").replaceAll("/", "~1")}`);
    if (Array.isArray(value)) return value.map((_, at) => node.at(`${at}`)).map((item) => (item ? below(item) : null));
    if (!node.isMapping) return key === "description" && typeof value === "string" ? emptyComments(value) : value;
    const own = Object.fromEntries(node.entries().map((child) => [child.key, below(child)]));
    if (key === "mapping" && parent?.key === "discriminator")
      mappings.push(...node.entries().map((entry) => ({ entry, copy: own })));
    const fallback = key === "discriminator" && node.at("defaultMapping");
    if (fallback) mappings.push({ entry: fallback, copy: own });
    const { $ref: reference, ...beside } = own;
    if (typeof reference !== "string" || (reference.startsWith("#") && node.root === root)) return own;
    const isText = parent && TEXT_KEYS.has(key) && parent.key !== "properties";
    const target = follow(() => (isText ? references.code(parent, key) : references.find(reference, node)));
    if (!(target instanceof JsonNode))
      return isText && target ? (key === "source" ? target : emptyComments(target)) : own;
    const known = addressInCopy(target);
    if (known) return { ...own, $ref: known };
    copiedTo.set(target, pointer);
    const whole = copy(target, pointer);
    return target.isMapping ? Object.assign({}, whole, beside) : whole;
  }

  const document = copy(root, "#");
  for (const { entry, copy } of mappings) {
    const target = /[/.]/.test(`${entry.value}`) && follow(() => references.find(`${entry.value}`, entry));
    if (target instanceof JsonNode) copy[entry.key] = addressInCopy(target) ?? entry.value;
  }
  return toLiteral(document);
}
