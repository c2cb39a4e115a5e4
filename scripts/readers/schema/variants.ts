import { parseTypeName } from "../../../src/kubernetes/type-names.ts";
import type { Field, Shape, Variant } from "../../../src/model/types.ts";
import type { JsonNode } from "../refs/json-node.ts";
import { readText } from "./prose.ts";
import { keepVerbatim } from "./rules.ts";
import { own, type SchemaContext } from "./scope.ts";

/** What the schema around a choice says of the value. */
export interface Surroundings {
  fields: Map<string, Shape>;
  required: Set<string>;
  /** Its one `type`, which variants need not repeat. */
  kind?: string;
}

function inContext(shape: Shape, { fields, required, kind }: Surroundings): { shape: Shape; echoes: Field[] } {
  if (shape.kind === "any" && kind && kind !== "object") {
    const typed: Shape =
      kind === "array" ? { ...shape, kind: "list", item: { kind: "any" } } : { ...shape, kind: "scalar", type: kind };
    return { shape: typed, echoes: [] };
  }
  if (shape.kind !== "object") return { shape, echoes: [] };
  // A CRD must repeat a field, as `{}`, in a variant that requires it.
  const needsAll = shape.rules?.closed || shape.rules?.unevaluatedProperties || shape.others;
  const isEcho = ({ name, text, shape }: Field) =>
    !needsAll && fields.has(name) && shape.kind === "any" && !shape.rules && !text;
  // A variant need not repeat the type of a field that it narrows.
  const typed = (field: Field): Field => {
    const outer = fields.get(field.name);
    const isPlain = outer?.kind === "scalar" && !outer.rules?.nullable && !outer.rules?.judgedAs;
    return isPlain && field.shape.kind === "any"
      ? { ...field, shape: { ...field.shape, kind: "scalar", type: outer.type } }
      : field;
  };
  const kept = shape.fields
    .filter((field) => !isEcho(field))
    .map(
      (field): Field =>
        required.has(field.name) && !fields.has(field.name) ? { ...field, required: true } : typed(field),
    );
  return { shape: { ...shape, fields: kept }, echoes: shape.fields.filter(isEcho) };
}

/** Reads one alternative. Unless it has a title, it goes by `fallback`. */
export function readVariant(node: JsonNode, fallback: string, around: Surroundings, scope: SchemaContext): Variant {
  const outcome = scope.convert([own(node)]);
  const { shape, echoes } = inContext(outcome.shape, around);
  const titled = outcome.parts.filter((part) => !part.inherited || scope.names.declared(part.node) === undefined);
  const title = titled.map((part) => part.node.word("title")?.trim()).findLast(Boolean);
  const name = shape.kind === "ref" ? parseTypeName(scope.names.written(shape.name)).title : (title ?? fallback);
  const text = readText(outcome.parts, name, scope);
  const requires = [...outcome.requires, ...echoes.filter((field) => field.required).map((field) => field.name)];
  const rules = { ...shape.rules };
  if (outcome.marks?.deprecated) keepVerbatim(rules, "deprecated", true);
  return {
    name,
    shape: { ...shape, ...(rules.other && { rules }), ...(text && { text }) },
    ...(requires.length > 0 && { requires }),
    ...(outcome.marks?.internal && { internal: true }),
  };
}

export function withDistinctNames(variants: Variant[]): Variant[] {
  const taken = new Set<string>();
  return variants.map((variant, at) => {
    let { name } = variant;
    while (taken.has(name)) name = `${name}-${at + 1}`;
    taken.add(name);
    return { ...variant, name };
  });
}
