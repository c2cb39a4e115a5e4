/** Which descriptions are shown for a field. Search indexes the same ones. */
import { aliasChain, type Catalog, heldNames } from "../model/catalog.ts";
import { listMembers, refTo } from "../model/members.ts";
import type { Field, Shape, Text, Type } from "../model/types.ts";

type TextAndShape = Pick<Field, "text" | "shape">;

const findItemShape = (shape: Shape) =>
  shape.kind === "list" ? shape.item : shape.kind === "map" ? shape.value : undefined;

/** Its own description, else that of the named type that it holds, through lists and maps. */
export function shownText({ text, shape }: TextAndShape, catalog: Catalog): Text | undefined {
  if (text) return text;
  const item = findItemShape(shape);
  if (item) return item.text ? undefined : shownText({ shape: item }, catalog);
  return aliasChain(shape, catalog).find((type) => type.text)?.text;
}

export interface InnerText {
  label: string;
  text: Text;
}

/** The descriptions written on a body's shape, and on items, values and choices, which have no row of their own. */
export function innerTexts(shape: Shape, label = "Content"): InnerText[] {
  const own = shape.text ? [{ label, text: shape.text }] : [];
  if (shape.kind === "object")
    return [...own, ...(shape.choices ?? []).flatMap(({ text }) => (text ? [{ label: "Variants", text }] : []))];
  const item = findItemShape(shape);
  return item ? [...own, ...innerTexts(item, shape.kind === "list" ? "Each item" : "Each value")] : own;
}

/** The held type that has no fields but a description, such as Quantity, unless that is shown already. */
export function findDescribedScalar(field: TextAndShape, catalog: Catalog): Type | undefined {
  const [name, ...others] = heldNames(field.shape);
  const type = name === undefined || others.length ? undefined : catalog.get(name);
  if (!type?.text || listMembers(refTo(type), catalog).length) return undefined;
  return shownText(field, catalog)?.source === type.text.source ? undefined : type;
}
