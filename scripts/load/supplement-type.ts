import { withoutPatching } from "../../src/kubernetes/schemas.ts";
import { type Catalog, targetShape } from "../../src/model/catalog.ts";
import { fold } from "../../src/model/spelling.ts";
import type { Field, Marks, ObjectShape, Rules, Shape, Type } from "../../src/model/types.ts";
import { compact, withoutNumber } from "../readers/code/shapes.ts";

const OPPOSITES = [
  ["minimum", "exclusiveMinimum"],
  ["maximum", "exclusiveMaximum"],
] as const;

function mergeRules(base: Rules = {}, extra: Rules = {}): Rules | undefined {
  const rules = { ...extra, ...compact(base) };
  for (const pair of OPPOSITES)
    if (pair.some((bound) => base[bound])) for (const bound of pair) rules[bound] = base[bound];
  const texts = new Map(extra.enum?.map(({ value, text }) => [value, text]));
  rules.enum = rules.enum?.map((one) =>
    one.text || !texts.get(one.value) ? one : { ...one, text: texts.get(one.value) },
  );
  return compact(rules);
}

const mergeMarks = (base?: Marks, extra?: Marks) => compact({ ...extra, ...compact(base ?? {}) });

/** Finds each field's counterpart: by its name, else by its protobuf number, loose spelling or description. */
function pair(base: Field[], extra: Field[]): Map<Field, Field> {
  const pairs = new Map<Field, Field>();
  const keys: ((field: Field) => unknown)[] = [
    ({ name }) => name,
    ({ name }) => fold(name),
    ({ marks }) => marks?.protobufNumber,
    ({ text }) => text && fold(text.source),
  ];
  const free = new Set(extra);
  for (const keyOf of keys) {
    if (free.size === 0 || pairs.size === base.length) break;
    const byKey = new Map([...free].map((field) => [keyOf(field), field]));
    for (const field of base.filter((one) => !pairs.has(one))) {
      const other = keyOf(field) === undefined ? undefined : byKey.get(keyOf(field));
      if (other && free.delete(other)) pairs.set(field, other);
    }
  }
  return pairs;
}

/**
 * Protobuf cannot inline a struct, so it has a field such as `Volume.volumeSource` that JSON lacks. Such a field is
 * told by its message's fields standing directly in the object, and is replaced by them.
 */
function flattened(extra: Field[], base: Field[], catalog: Catalog): Field[] {
  const names = new Set(base.map(({ name }) => fold(name)));
  const entered = new Set<Shape>();
  function flatten(fields: Field[]): Field[] {
    const beside = new Set(fields.map(({ name }) => fold(name)));
    return fields.flatMap((field) => {
      const held = targetShape(field.shape, catalog);
      if (names.has(fold(field.name)) || held.kind !== "object" || entered.has(held) || entered.size > 64)
        return [field];
      entered.add(held);
      const inner = flatten(held.fields).filter(({ name }) => !beside.has(fold(name)));
      const shared = inner.filter(({ name }) => names.has(fold(name))).length;
      return shared * 2 > inner.length ? inner.map(withoutNumber) : [field];
    });
  }
  return flatten(extra);
}

/** Adds what `extra` knows to `base`, which wins wherever both speak. `catalog` has the types that `extra` refers to. */
export function mergeType(base: Type, extra: Type, catalog: Catalog): Type {
  function mergeFields(object: ObjectShape, extraFields: Field[]): Field[] {
    const offered = flattened(extraFields, object.fields, catalog);
    const pairs = pair(object.fields, offered);
    const fields = object.fields.map((field) => {
      const other = pairs.get(field);
      if (!other) return field;
      return {
        ...field,
        text: field.text ?? other.text,
        shape: mergeShape(field.shape, other.shape),
        marks: mergeMarks(field.marks, other.marks),
      };
    });
    const paired = new Set(pairs.values());
    const isComplete = object.rules?.closed || object.choices?.length;
    return isComplete ? fields : [...fields, ...offered.filter((field) => !paired.has(field))];
  }

  function mergeShape(shape: Shape, given: Shape): Shape {
    if (shape.kind === "any" && !shape.rules) return given;
    // A schema spells out in place what Go and protobuf give a name.
    const other = shape.kind === "ref" ? given : targetShape(given, catalog);
    const differs =
      shape.kind !== other.kind || (shape.kind === "scalar" && other.kind === "scalar" && shape.type !== other.type);
    if (differs && shape.kind !== "ref" && other.kind !== "ref") return shape;
    const rules = mergeRules(
      shape.rules,
      differs ? { ...given.rules, format: undefined } : { ...other.rules, ...given.rules },
    );
    if (shape.kind === "list" && other.kind === "list")
      return { ...shape, rules, item: mergeShape(shape.item, other.item) };
    if (shape.kind === "map" && other.kind === "map")
      return { ...shape, rules, value: mergeShape(shape.value, other.value) };
    if (shape.kind === "object" && other.kind === "object")
      return { ...shape, rules, fields: mergeFields(shape, other.fields) };
    return { ...shape, rules };
  }

  const [kubernetes, shape] = [base.kubernetes ?? extra.kubernetes, mergeShape(base.shape, extra.shape)];
  return {
    ...base,
    resource: base.resource ?? extra.resource,
    kubernetes,
    text: base.text ?? extra.text,
    shape: kubernetes === "custom" ? withoutPatching(shape) : shape,
    marks: mergeMarks(base.marks, extra.marks),
  };
}
