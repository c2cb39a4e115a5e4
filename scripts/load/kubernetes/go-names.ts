import type { Catalog } from "../../../src/model/catalog.ts";
import { declaredFields } from "../../../src/model/rewrite.ts";
import type { EnumValue, Field, Rules, Shape, Type } from "../../../src/model/types.ts";
import { compact } from "../../readers/code/shapes.ts";
import { withoutAbsentNote } from "../../readers/go/absent.ts";
import { isSame } from "../intern.ts";

/** These say what an object's fields mean, so a reference cannot carry them. */
const OF_STRUCTURE = [
  "closed",
  "untyped",
  "required",
  "preservesUnknown",
  "embeddedResource",
  "unevaluatedProperties",
  "judgedAs",
];

const sortedValues = (values?: EnumValue[]) => values?.map(({ value }) => value).sort();

function isSameRule(key: string, a: Rules, b: Rules): boolean {
  return key === "enum"
    ? isSame(sortedValues(a.enum), sortedValues(b.enum))
    : isSame(Reflect.get(a, key), Reflect.get(b, key));
}

/** A CRD has the rules of a type and of the field that holds it in one place. These are the two apart. */
function split({ validations = [], ...rules }: Rules, ofType: Rules): [type?: Rules, field?: Rules] {
  const [entries, written] = [Object.entries(rules), new Set(ofType.validations?.map(({ rule }) => rule))];
  const [type, field] = [true, false].map((wanted) => {
    const kept = entries.filter(([key]) => (OF_STRUCTURE.includes(key) || isSameRule(key, rules, ofType)) === wanted);
    const checks = validations.filter(({ rule }) => written.has(rule) === wanted);
    return compact<Rules>({ ...Object.fromEntries(kept), validations: checks.length ? checks : undefined });
  });
  return [type, field];
}

/** A CRD has no place for the comments on an enum's constants. */
function withValueTexts(shape: Shape, described?: EnumValue[]): Shape {
  if (!shape.rules?.enum || !described) return shape;
  const texts = new Map(described.map(({ value, text }) => [value, text]));
  const values = shape.rules.enum.map((one) => ({ ...one, text: one.text ?? texts.get(one.value) }));
  return { ...shape, rules: { ...shape.rules, enum: values } };
}

/**
 * Gives the parts of CRDs the names of the Go types that they were generated from. What is valid stays the CRD's to
 * say: Go adds only names, words and marks. `types` has the Go types that may be replaced.
 */
export function createNamer(types: Catalog) {
  /** The Go types, as the CRDs have them. */
  const named = new Map<string, Type>();

  function refer(shape: Shape, type: Type): Shape {
    const described = withValueTexts(shape, type.shape.rules?.enum);
    const known = named.get(type.name);
    const [rules, own] = split(described.rules ?? {}, (known ?? type).shape.rules ?? {});
    const { text, ...bare } = described;
    const body = { ...bare, rules };
    // A patched CRD may have one Go type in two forms. The later stays written out.
    if (known && !isSame(known.shape, body)) return described;
    named.set(type.name, known ?? { ...type, text: withoutAbsentNote(type.text), kubernetes: "custom", shape: body });
    return { kind: "ref", name: type.name, rules: own, text: text?.source === type.text?.source ? undefined : text };
  }

  function merge(shape: Shape, go: Shape, entered: Type[] = []): Shape {
    const type = go.kind === "ref" ? types.get(go.name) : undefined;
    if (type && !entered.includes(type)) {
      const merged = merge(shape, type.shape, [...entered, type]);
      const isAlike = merged.kind === type.shape.kind || type.shape.kind === "ref";
      return isAlike ? refer(merged, type) : merged;
    }
    if (shape.kind === "list" && go.kind === "list") return { ...shape, item: merge(shape.item, go.item) };
    if (shape.kind === "map" && go.kind === "map") return { ...shape, value: merge(shape.value, go.value) };
    if (shape.kind !== "object") return shape;
    const written = new Map(declaredFields(go).map((field) => [field.name, field]));
    const fields = shape.fields.map((field): Field => {
      const other = written.get(field.name);
      if (!other) return field;
      const marks = compact({ ...other.marks, ...field.marks });
      return { ...field, text: field.text ?? other.text, shape: merge(field.shape, other.shape), marks };
    });
    return { ...shape, fields };
  }

  /** One kind from a CRD's version and its Go type. */
  function unite(kind: Type, go: Type): Type {
    const otherNames = go.name === kind.name ? kind.otherNames : [...(kind.otherNames ?? []), go.name];
    const marks = compact({ ...go.marks, ...kind.marks });
    return { ...kind, otherNames, text: kind.text ?? go.text, shape: merge(kind.shape, go.shape), marks };
  }

  return { unite, named };
}
