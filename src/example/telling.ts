import { type Catalog, targetShape } from "../model/catalog.ts";
import type { Field, ObjectShape, Shape } from "../model/types.ts";
import { lastWord } from "./scalars.ts";

const BOILERPLATE = new Set(["apiVersion", "kind", "metadata", "status"]);
const SET_BY_SERVER = /\bRead-only\.|\bPopulated by the system\b|\bOutput only\./;

export function isReadOnly({ shape, text }: Field, catalog: Catalog): boolean {
  return (
    Boolean(shape.rules?.readOnly ?? targetShape(shape, catalog).rules?.readOnly) ||
    SET_BY_SERVER.test(text?.source ?? "")
  );
}

/** Optional fields without which an object is hardly ever written. */
function isExpected({ name, shape }: Field, catalog: Catalog): boolean {
  const { kind } = targetShape(shape, catalog);
  return kind === "scalar"
    ? name === "name" || name === "image"
    : name === "spec" || (name === "template" && kind === "object");
}

function shapeWorth(shape: Shape, catalog: Catalog): number {
  const target = targetShape(shape, catalog);
  const held = target.kind === "list" ? targetShape(target.item, catalog) : target;
  if (held.kind === "scalar") return held.type === "boolean" ? -2 : held.rules?.enum ? 2 : 1;
  if (held.kind === "map") return 1;
  if (held.kind === "object") return held.fields.some((field) => field.required) ? 1 : 0;
  return held.kind === "choice" ? 0 : -3;
}

/** The fields that an API began with tend to have the shortest names, and its refinements longer ones. */
function worth({ name, shape, marks }: Field, catalog: Catalog): number {
  const words = 1 + (name.match(/[_-]|[a-z][A-Z]/g)?.length ?? 0);
  const offered = shape.rules?.examples ? 4 : shape.rules?.default ? 0.5 : 0;
  const unsettled = marks?.stage || marks?.featureGates ? 4 : 0;
  return offered + shapeWorth(shape, catalog) - 2 * words - name.length / 100 - unsettled;
}

/**
 * The fields of an object that an example shows, in their own order: the required and expected ones and, if those are
 * fewer than `wanted`, the most telling of the rest.
 */
export function tellingFields(
  object: ObjectShape,
  wanted: number,
  usable: (field: Field) => boolean,
  catalog: Catalog,
): Field[] {
  const chosen = new Set(object.fields.filter((field) => field.required));
  const taken = (name: string | undefined) => [...chosen].some((field) => field.name === name);
  const clashes = ({ name }: Field) =>
    object.rules?.unions?.some(
      ({ discriminator, members }) =>
        name === discriminator ||
        (members.some(({ field }) => field === name) && (discriminator || members.some(({ field }) => taken(field)))),
    );
  const optional = object.fields.filter(
    (field) => !field.required && !field.marks?.deprecated && field.shape.kind !== "never",
  );
  for (const field of optional) if (isExpected(field, catalog) && !clashes(field) && usable(field)) chosen.add(field);
  if (chosen.size < wanted && !taken("spec")) {
    const ranked = optional
      .filter((field) => !BOILERPLATE.has(field.name))
      .map((field) => ({ field, worth: worth(field, catalog) }))
      .sort((a, b) => b.worth - a.worth);
    // Two objects, or names such as `data` and `binaryData`, are often alternatives, though few schemas say so.
    const sortOf = ({ name, shape }: Field) =>
      targetShape(shape, catalog).kind === "object" ? "{}" : (lastWord(name) || name).toLowerCase();
    for (const { field } of ranked) {
      if (chosen.size >= wanted) break;
      if (!clashes(field) && ![...chosen].map(sortOf).includes(sortOf(field)) && usable(field)) chosen.add(field);
    }
  }
  return object.fields.filter((field) => chosen.has(field));
}
