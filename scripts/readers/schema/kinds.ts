import type { EnumValue, Rules, Shape } from "../../../src/model/types.ts";
import { toLiteral } from "../../input/parse.ts";
import { type JsonNode, readWords } from "../refs/json-node.ts";
import { addAlso } from "./rules.ts";
import type { Part, SchemaContext } from "./scope.ts";

const KINDS = ["string", "integer", "number", "boolean", "object", "array", "file", "null"];

function kindsAt(node: JsonNode, { warnings, options }: SchemaContext): string[] {
  if (!node.isMapping && typeof node.value !== "boolean" && node.value !== null) {
    const written = toLiteral(node.value).slice(0, 60);
    warnings.add(
      "schema",
      node,
      `${written} is no schema, so any value is shown. Write one, such as { type: string }.`,
    );
  }
  // Swagger 1.2 is often written with a primitive under `$ref`.
  const type = node.keys.type ?? (options.target && node.keys.$ref);
  if (typeof type === "string" && KINDS.includes(type)) return [type];
  if (type === undefined || options.target?.(node)) return [];
  const kinds = readWords(type).map((kind) => (KINDS.includes(kind.toLowerCase()) ? kind.toLowerCase() : kind));
  if (kinds.some((kind) => kind === "any" || kind === "")) return [];
  for (const kind of kinds.filter((one) => !KINDS.includes(one))) {
    warnings.add("type", node, `"${kind}" is no type, and is shown as written. Use one of ${KINDS.join(", ")}.`);
  }
  const rest = kinds.filter((kind) => kind !== "null");
  return [...new Set(rest.length ? rest : kinds)];
}

const covers = (kinds: string[], kind: string) =>
  kinds.includes(kind) || (kind === "integer" && kinds.includes("number"));

/** Whether some types are given, and all are among others. */
export const isWithin = (kinds: string[], others: string[]) =>
  kinds.length > 0 && kinds.every((kind) => covers(others, kind));

/**
 * The `type`s that all the parts allow, without a null that stands beside others. In a conflict the later is shown, and
 * the earlier is added to the rules.
 */
export function declaredKinds(parts: Part[], scope: SchemaContext, rules: Rules = {}): string[] {
  let kinds: string[] = [];
  for (const { node } of parts) {
    const later = kindsAt(node, scope);
    if (!later.length) continue;
    const earlier = kinds;
    const both = new Set([
      ...later.filter((kind) => covers(earlier, kind)),
      ...earlier.filter((kind) => covers(later, kind)),
    ]);
    if (!both.size && earlier.length && !scope.options.isLenient) addAlso(rules, shapeOfKinds(earlier));
    kinds = both.size ? [...both] : later;
  }
  return kinds;
}

/** A value that is one of some shapes, which exclude each other but for an integer's being a number. */
export function unite(shapes: Shape[]): Shape {
  if (shapes.length < 2) return shapes[0] ?? { kind: "any" };
  const numbers = shapes.filter((shape) => shape.kind === "scalar" && covers(["number"], shape.type));
  const variants = shapes.map((shape, at) => ({ name: String(at + 1), shape }));
  return { kind: "choice", mode: numbers.length > 1 ? "any" : "one", variants };
}

/** Any value of some `type`s. */
export function shapeOfKinds(kinds: string[]): Shape {
  return unite(
    kinds.map((type): Shape => {
      if (type === "array") return { kind: "list", item: { kind: "any" } };
      return type === "object" ? { kind: "object", fields: [] } : { kind: "scalar", type };
    }),
  );
}

function literalKind(literal: string): string {
  const byFirst: Record<string, string> = { '"': "string", "[": "array", "{": "object", t: "boolean", f: "boolean" };
  return byFirst[literal.charAt(0)] ?? (/^-?\d+$/.test(literal) ? "integer" : "number");
}

/** The types of the listed values, for a schema that declares none. */
export function kindsOfValues(values: EnumValue[] = []): string[] {
  const kinds = new Set(values.filter(({ value }) => value !== "null").map(({ value }) => literalKind(value)));
  if (kinds.has("number")) kinds.delete("integer");
  return values.length && !kinds.size ? ["null"] : [...kinds];
}
