import { declaredFields, mapShapes, someShape } from "../model/rewrite.ts";
import type { Field, Shape, Type } from "../model/types.ts";
import { withoutPatching } from "./schemas.ts";

const OBJECT_META = "io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta";

const isEmbedded = (shape: Shape) => shape.rules?.embeddedResource === true;

function linkField(field: Field, objectMeta: Type): Field {
  const { shape } = field;
  if (field.name !== "metadata" || (shape.kind !== "object" && shape.kind !== "any")) return field;
  if (shape.kind !== "object" || shape.fields.length === 0) {
    return { ...field, shape: { kind: "ref", name: objectMeta.name, rules: shape.rules } };
  }
  // A CRD may restrict `name`. A reference would lose that, so the other fields are set beside it.
  const standard = new Map(
    declaredFields(objectMeta.shape).map((one) => [one.name, { ...one, shape: withoutPatching(one.shape) }]),
  );
  const own = shape.fields.map((one) => ({ ...one, text: one.text ?? standard.get(one.name)?.text }));
  for (const { name } of own) standard.delete(name);
  return { ...field, text: field.text ?? objectMeta.text, shape: { ...shape, fields: [...own, ...standard.values()] } };
}

/** A CRD leaves `metadata` undescribed, at its root and in embedded resources, because it is always an ObjectMeta. */
export function withObjectMeta(types: Type[]): Type[] {
  const objectMeta = types.find(({ name }) => name === OBJECT_META);
  if (!objectMeta) return types;
  const link = (shape: Shape): Shape =>
    shape.kind === "object" ? { ...shape, fields: shape.fields.map((field) => linkField(field, objectMeta)) } : shape;
  return types.map((type) => {
    const embedded = someShape(type.shape, isEmbedded)
      ? mapShapes(type.shape, (shape) => (isEmbedded(shape) ? link(shape) : shape))
      : type.shape;
    return { ...type, shape: type.resource ? link(embedded) : embedded };
  });
}
