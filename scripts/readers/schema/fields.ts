import { obtain } from "../../../src/model/memo.ts";
import type { Field, Shape } from "../../../src/model/types.ts";
import { type JsonNode, readWords } from "../refs/json-node.ts";
import { readText } from "./prose.ts";
import { type Outcome, type Part, type SchemaContext, under } from "./scope.ts";

/** A required name that has no row, as a key of a map has none, is kept as a rule. */
export function wholeShape({ shape, requires }: Outcome): Shape {
  return requires.length ? { ...shape, rules: { ...shape.rules, required: requires } } : shape;
}

export function toField(name: string, schemas: Part[], isRequired: boolean, scope: SchemaContext): Field {
  const outcome = scope.convert(schemas);
  const text = readText(outcome.parts, name, scope);
  return { name, required: isRequired || undefined, text, shape: wholeShape(outcome), marks: outcome.marks };
}

/** The shape of an item or a map's value, which carries its own text. */
export function innerShape(schemas: Part[], scope: SchemaContext): Shape {
  if (!schemas.length) return { kind: "any" };
  const outcome = scope.convert(schemas);
  const [shape, text] = [wholeShape(outcome), readText(outcome.parts, "", scope)];
  return text ? { ...shape, text } : shape;
}

export function requiredNames(parts: Part[]): Set<string> {
  const namesAt = (node: JsonNode) => {
    const { required } = node.keys;
    // YAML reads the name `null` as a value.
    if (Array.isArray(required)) return readWords(required.map((name) => name ?? "null"));
    return typeof required === "string" && node.flag("required") === undefined ? [required].filter(Boolean) : [];
  };
  return new Set(parts.flatMap(({ node }) => namesAt(node)));
}

/** The schemas under each name of a keyword such as `properties`, from all the parts. */
export function declarations(parts: Part[], keyword: string, scope: SchemaContext): Map<string, Part[]> {
  const declared = new Map<string, Part[]>();
  for (const { node: map, inherited } of under(parts, keyword)) {
    if (!map.isMapping && Object.keys(map.value ?? {}).length) {
      throw map.fault(`${keyword} must map each name to its schema. Write "name: { type: string }", with no dash.`);
    }
    for (const node of scope.references.entries(map)) obtain(declared, node.key, () => []).push({ node, inherited });
  }
  return declared;
}

export function readFields(parts: Part[], required: Set<string>, scope: SchemaContext): Field[] {
  return [...declarations(parts, "properties", scope)].map(([name, schemas]) => {
    const marked = schemas.find(({ node }) => node.flag("required"))?.node;
    const isRequired = required.has(name) || Boolean(marked && scope.options.marksRequired);
    if (marked && !isRequired) {
      const cure = `List "${name}" under "required" in the schema that holds it.`;
      scope.warnings.add("required", marked, `"required: true" has no effect on a property. ${cure}`);
    }
    return toField(name, schemas, isRequired, scope);
  });
}
