import { memoize, obtain } from "../../../src/model/memo.ts";
import { JsonNode, readWord, readWords } from "../refs/json-node.ts";
import { gather, hasStructure } from "./parts.ts";
import { own, type SchemaContext } from "./scope.ts";

/** Swagger 2.0 writes only the field's name. */
export function readDiscriminator(node: JsonNode): string | undefined {
  return node.word("discriminator") ?? node.at("discriminator")?.word("propertyName");
}

/** The declared types by name, and the types that directly extend each. */
const findSubtypes = memoize((scope: SchemaContext) => {
  const byName = new Map<string, JsonNode>();
  const children = new Map<string, JsonNode[]>();
  for (const { name, nodes } of scope.names.all.slice()) {
    const [node] = nodes;
    if (!node || scope.names.declared(node) !== name) continue;
    byName.set(name, node);
    const { parts, bases } = gather([own(node)], scope, "local", name);
    if (!parts.some((part) => part.node.keys.allOf || hasStructure(part.node))) continue;
    for (const base of bases.keys()) obtain(children, base, () => []).push(node);
  }
  return { byName, children };
});

/** The schema that an entry of a discriminator names, by its name or by a reference. */
function findMapped(entry: JsonNode, scope: SchemaContext): JsonNode | undefined {
  const written = readWord(entry.value) ?? "";
  const isReference = /[#/]|\.(json|ya?ml)$/i.test(written);
  const found = findSubtypes(scope).byName.get(written) ?? (isReference && scope.references.find(written, entry));
  if (found instanceof JsonNode) return canonical(found, scope);
  scope.warnings.add("mapping", entry, `"${written}" is no schema, so this value is left out. Name a variant.`);
  return undefined;
}

/** The values that a discriminator's `mapping` gives to each schema, and the schema of its `defaultMapping`. */
export function readMapping(node: JsonNode, scope: SchemaContext) {
  const [mapping, fallback] = ["mapping", "defaultMapping"].map((key) => node.at("discriminator")?.at(key));
  const values = new Map<JsonNode, string[]>();
  for (const entry of mapping?.entries() ?? []) {
    const schema = findMapped(entry, scope);
    if (schema) obtain(values, schema, () => []).push(entry.key);
  }
  return { values, fallback: fallback && findMapped(fallback, scope) };
}

/** A component and the file that it stands for are one schema. */
export function canonical(node: JsonNode, scope: SchemaContext): JsonNode {
  return findSubtypes(scope).byName.get(scope.names.declared(node) ?? "") ?? node;
}

/** The types that extend a type, directly or not. */
export function findDescendants(node: JsonNode, scope: SchemaContext): JsonNode[] {
  const found = new Set([canonical(node, scope)]);
  for (const one of found) {
    for (const child of findSubtypes(scope).children.get(scope.names.declared(one) ?? "") ?? []) found.add(child);
  }
  return [...found].slice(1);
}

/** The values that select a variant which no mapping names: those that it fixes itself, else its name. */
export function implicitValues(variant: JsonNode, discriminator: string, scope: SchemaContext): string[] {
  const nodes = gather([own(variant)], scope, "local", scope.names.declared(variant)).parts.map(({ node }) => node);
  const stated = nodes.flatMap((node) => {
    const keys = node.at("properties")?.at(discriminator)?.keys;
    const values = readWords(node.keys["x-discriminator-value"] ?? node.keys["x-ms-discriminator-value"]);
    return values.length ? values : readWords(keys?.const ?? keys?.enum);
  });
  const declared = scope.names.declared(variant);
  const name = declared && scope.names.written(declared);
  // A variant that lists every value shares its field with the others.
  return name !== undefined && (!stated.length || stated.includes(name)) ? [name] : [...new Set(stated)];
}
