import { type Catalog, innerShapes, targetShape } from "./catalog.ts";
import { listMembers, type Member, refTo } from "./members.ts";
import { joinPath } from "./segments.ts";
import type { Field, Shape, Type } from "./types.ts";

/** A way from a type down to one of the fields under it, or just to itself. */
export interface FieldPath {
  type: Type;
  path: string;
  /** The field at its end. */
  field?: Field;
  /** The named type that declares that field. */
  owner: Type;
  /** The path that is one field shorter. */
  above?: FieldPath;
}

export function pathOfType(type: Type): FieldPath {
  return { type, path: "", owner: type };
}

const shapeAt = (fieldPath: FieldPath): Shape => fieldPath.field?.shape ?? refTo(fieldPath.type);

export function membersAt(fieldPath: FieldPath, catalog: Catalog): Member[] {
  return listMembers(shapeAt(fieldPath), catalog);
}

export function extend(above: FieldPath, { segment, field, owner = above.owner }: Member): FieldPath {
  return { type: above.type, path: joinPath(above.path, segment), field, owner, above };
}

/** Whether what stands under a path's end has keys of the user's own choosing. */
export function takesAnyKey(fieldPath: FieldPath, catalog: Catalog): boolean {
  const shape = targetShape(shapeAt(fieldPath), catalog);
  const isOpen = (one: Shape) =>
    one.kind === "map" || one.kind === "any" || (one.kind === "object" && !one.fields.length);
  return isOpen(shape) || innerShapes(shape).some(isOpen);
}

const DEEPEST = 7;
// Of two fields of one name, the one that people write is the likelier.
export const DETOURS = new Map([
  ["spec", 0.2],
  ["status", 2],
  ["metadata", 1.5],
]);

/** The fields at any depth under a path's end, each with the cost of the levels in between. A type is entered once. */
export function pathsBelow(start: FieldPath, catalog: Catalog): { fieldPath: FieldPath; cost: number }[] {
  const found: { fieldPath: FieldPath; cost: number }[] = [];
  const entered = new Set<Type>();
  let level = [{ fieldPath: start, cost: 0 }];
  for (let depth = 0; depth < DEEPEST; depth += 1) {
    const next = level
      .map(({ fieldPath, cost }) => ({
        fieldPath,
        cost: depth && cost + (DETOURS.get(fieldPath.field?.name ?? "") ?? 1),
      }))
      .sort((a, b) => a.cost - b.cost);
    level = next.flatMap(({ fieldPath, cost }) => {
      const members = membersAt(fieldPath, catalog).filter(({ owner }) => !(owner && entered.has(owner)));
      for (const { owner } of members) if (owner) entered.add(owner);
      return members.map((member) => ({ fieldPath: extend(fieldPath, member), cost }));
    });
    for (const one of level) found.push(one);
  }
  return found;
}
