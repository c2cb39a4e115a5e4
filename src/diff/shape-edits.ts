import { aliasChain, type Catalog, targetShape } from "../model/catalog.ts";
import { membersOf, refTo } from "../model/members.ts";
import { obtain } from "../model/memo.ts";
import { encodeSegment, joinPath } from "../model/segments.ts";
import type { Field, Resource, Shape, Type } from "../model/types.ts";
import { BOTH_ROLES, type Edit, flagEdit, type Pairing, pairUp, type Role, ruleEdit, type Sides } from "./edits.ts";
import { ruleEdits } from "./rule-edits.ts";
import { descriptionEdits, markEdits } from "./text-edits.ts";
import { typeEdits } from "./type-edits.ts";

/** An edit, and the path of the field that it concerns; empty for what the comparison began at. */
export interface PlacedEdit {
  path: string;
  edit: Edit;
}

/** A field, or anything else that has a shape. */
export type Shaped = Omit<Field, "name"> & { name?: string };

interface Position {
  path: string;
  within?: string;
  /** Narrowed by each `readOnly` and `writeOnly` on the way here. */
  roles: readonly Role[];
  /** The shapes of the field at `path`, which give the fields below it their segments. */
  holder: Sides<Shape>;
  /** The pairs of shapes compared since the two sides began to hold different types. Each is compared once. */
  entered?: Map<Shape, Set<Shape>>;
}

/** The shape at the end of a chain of references, with the rules of the whole chain. */
function resolved(shape: Shape, catalog: Catalog): Shape {
  const chain = [shape, ...aliasChain(shape, catalog).map((type) => type.shape)];
  const rules = Object.assign({}, ...chain.map((one) => one.rules).reverse());
  return { ...(chain.at(-1) ?? shape), text: shape.text, rules };
}

/** The roles that are left for a field that may be read-only or write-only. */
export function rolesAt({ shape: { rules } }: Pick<Field, "shape">, roles: readonly Role[]): readonly Role[] {
  if (!rules?.readOnly && !rules?.writeOnly) return roles;
  return roles.filter((role) => role === (rules.readOnly ? "receives" : "sends"));
}

/** The edit, as it is for clients in these roles only. */
export function forRoles(edit: Edit, roles: readonly Role[]): Edit {
  const breaks = edit.breaks?.filter((role) => roles.includes(role));
  return { ...edit, breaks: breaks?.length ? breaks : undefined };
}

export function additionOf(field: Pick<Field, "required" | "shape">, { lacks }: Pairing): Edit {
  if (!field.required || lacks.has("required")) return { aspect: "added" };
  return { aspect: "added", required: true, breaks: field.shape.rules?.default === undefined ? ["sends"] : undefined };
}

/**
 * The edits between two versions of something that has a shape, and of the fields below it. A named type that both
 * hold is left to its own comparison; where they hold different ones, those are compared with each other.
 */
export function shapeEdits(root: Sides<Shaped>, pairing: Pairing, holder?: Sides<Shape>): PlacedEdit[] {
  const found: PlacedEdit[] = [];
  const { lacks } = pairing;
  const tell = ({ path, within, roles }: Omit<Position, "holder">, edits: Edit[]) => {
    for (const edit of edits) found.push({ path, edit: forRoles(within ? { ...edit, within } : edit, roles) });
  };

  function compareField(before: Shaped, after: Shaped, at: Position) {
    tell(at, typeEdits(before.shape, after.shape, pairing));
    if (before.required !== after.required && !lacks.has("required")) {
      const isSupplied = after.shape.rules?.default !== undefined;
      const breaks: Role[] = isSupplied ? [] : [after.required ? "sends" : "receives"];
      tell(at, [{ aspect: "required", after: Boolean(after.required), breaks }]);
    }
    tell(at, markEdits(before, after, lacks));
    compareShape(before.shape, after.shape, at);
    tell(at, descriptionEdits(before.text, after.text, lacks));
  }

  function compareFields(was: Field[], is: Field[], at: Position) {
    const segmentsIn = (side: keyof Sides<Shape>) =>
      new Map(membersOf(at.holder[side], pairing[side]).map(({ field, segment }) => [field, segment]));
    const segments = new Map([...segmentsIn("before"), ...segmentsIn("after")]);
    for (const { before, after } of pairUp(was, is, (field) => field.name)) {
      const field = after ?? before;
      if (!field || before === after) continue;
      const path = joinPath(at.path, segments.get(field) ?? encodeSegment(field.name));
      const here = { path, roles: rolesAt(before ?? field, at.roles), entered: at.entered };
      if (before && after)
        compareField(before, after, { ...here, holder: { before: before.shape, after: after.shape } });
      else tell(here, [after ? additionOf(after, pairing) : { aspect: "removed", breaks: BOTH_ROLES }]);
    }
  }

  function compareInner(before: Shape, after: Shape, at: Position, part: string) {
    const inner = { ...at, within: at.within ? `${part} of ${at.within}` : part };
    compareShape(before, after, inner);
    tell(inner, descriptionEdits(before.text, after.text, lacks));
  }

  /** Compares the parts that stand beside an object's fields, which its label does not show. */
  function compareBeside(was: Shape[], is: Shape[], at: Position, part: string) {
    for (let index = 0; index < Math.max(was.length, is.length); index += 1) {
      const [before, after] = [was[index], is[index]];
      if (before && after) {
        tell({ ...at, within: part }, typeEdits(before, after, pairing));
        compareShape(before, after, { ...at, within: part });
      } else tell({ ...at, within: part }, [{ aspect: after ? "added" : "removed" }]);
    }
  }

  function compareShape(before: Shape, after: Shape, at: Position) {
    const isSameType = before.kind === "ref" && after.kind === "ref" && before.name === after.name;
    if (!isSameType && (before.kind === "ref" || after.kind === "ref")) {
      const entered = at.entered ?? new Map<Shape, Set<Shape>>();
      const partners = obtain(entered, targetShape(before, pairing.before), () => new Set<Shape>());
      const partner = targetShape(after, pairing.after);
      if (partners.has(partner)) return;
      // A scalar costs nothing to compare again, and each field that holds it may add rules of its own.
      if (partner.kind !== "scalar") partners.add(partner);
      [before, after, at] = [resolved(before, pairing.before), resolved(after, pairing.after), { ...at, entered }];
    }
    tell(at, ruleEdits(before.rules, after.rules, lacks));
    if (before.kind === "list" && after.kind === "list") compareInner(before.item, after.item, at, "items");
    else if (before.kind === "map" && after.kind === "map") compareInner(before.value, after.value, at, "values");
    else if (before.kind === "tuple" && after.kind === "tuple") {
      compareFields(before.items, after.items, at);
      compareBeside(before.rest ? [before.rest] : [], after.rest ? [after.rest] : [], at, "further items");
    } else if (before.kind === "object" && after.kind === "object") {
      compareFields(before.fields, after.fields, at);
      compareBeside(before.choices ?? [], after.choices ?? [], at, "alternatives");
      compareBeside(before.others ?? [], after.others ?? [], at, "other keys");
    } else if (before.kind === "choice" && after.kind === "choice") {
      // Unnamed scalars are known by their type, since their position shifts when one is put before them.
      const pairs = pairUp(before.variants, after.variants, ({ name, shape }) =>
        shape.kind === "scalar" && !shape.rules?.enum && /^\d+$/.test(name) ? shape.type : name,
      );
      for (const { before: was, after: is } of pairs)
        if (was && is && was.shape.kind === is.shape.kind) compareInner(was.shape, is.shape, at, `variant ${is.name}`);
    }
  }

  const shapes = holder ?? { before: root.before.shape, after: root.after.shape };
  compareField(root.before, root.after, { path: "", roles: BOTH_ROLES, holder: shapes });
  return found;
}

function resourceEdits(before?: Resource, after?: Resource): Edit[] {
  if (!before || !after) return [];
  const knows = (fact: keyof Resource) => before[fact] !== undefined && after[fact] !== undefined;
  return [
    knows("served") ? flagEdit("served", before.served, after.served, after.served ? undefined : BOTH_ROLES) : [],
    knows("storage") ? flagEdit("the storage version", before.storage, after.storage) : [],
    knows("scope") ? ruleEdit("scope", before.scope, after.scope, BOTH_ROLES) : [],
    knows("plural") ? ruleEdit("plural", before.plural, after.plural, BOTH_ROLES) : [],
  ].flat();
}

/** The edits between two versions of a named type. */
export function editsOfType(before: Type, after: Type, pairing: Pairing): PlacedEdit[] {
  if (before === after) return [];
  return [
    ...resourceEdits(before.resource, after.resource).map((edit) => ({ path: "", edit })),
    ...shapeEdits({ before, after }, pairing, { before: refTo(before), after: refTo(after) }),
  ];
}
