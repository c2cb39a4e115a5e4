import { type Catalog, innerShapes, targetShape } from "../model/catalog.ts";
import { type Member, membersOf, refTo } from "../model/members.ts";
import { joinPath } from "../model/segments.ts";
import type { Field, Shape, Type } from "../model/types.ts";
import type { Entry } from "./entries.ts";

/** A way from a type down to one of the fields under it, or just to itself. */
export interface Trail {
  type: Type;
  path: string;
  /** The field at its end. */
  field?: Field;
  /** The named type that declares that field. */
  owner: Type;
  /** The trail that is one field shorter. */
  above?: Trail;
}

export function trailAt(type: Type): Trail {
  return { type, path: "", owner: type };
}

export function trailTo({ type, path, field, parent }: Entry): Trail {
  return { type, path, field, owner: type, above: parent && trailTo(parent) };
}

const shapeAt = (trail: Trail): Shape => trail.field?.shape ?? refTo(trail.type);

export function membersAt(trail: Trail, catalog: Catalog): Member[] {
  return membersOf(shapeAt(trail), catalog);
}

export function extend(above: Trail, { segment, field, owner = above.owner }: Member): Trail {
  return { type: above.type, path: joinPath(above.path, segment), field, owner, above };
}

/** Whether what stands under a trail's end has keys of the user's own choosing. */
export function takesAnyKey(trail: Trail, catalog: Catalog): boolean {
  const shape = targetShape(shapeAt(trail), catalog);
  const isOpen = (one: Shape) =>
    one.kind === "map" || one.kind === "any" || (one.kind === "object" && !one.fields.length);
  return isOpen(shape) || innerShapes(shape).some(isOpen);
}

const DEEPEST = 7;
// Of two fields of one name, the one that people write is the likelier.
const DETOURS = new Map([
  ["spec", 0.2],
  ["status", 2],
  ["metadata", 1.5],
]);

/** The fields at any depth under a trail's end, each with the cost of the levels in between. A type is entered once. */
export function trailsBelow(start: Trail, catalog: Catalog): { trail: Trail; cost: number }[] {
  const found: { trail: Trail; cost: number }[] = [];
  const entered = new Set<Type>();
  let level = [{ trail: start, cost: 0 }];
  for (let depth = 0; depth < DEEPEST; depth += 1) {
    const next = level
      .map(({ trail, cost }) => ({ trail, cost: depth && cost + (DETOURS.get(trail.field?.name ?? "") ?? 1) }))
      .sort((a, b) => a.cost - b.cost);
    level = next.flatMap(({ trail, cost }) => {
      const members = membersAt(trail, catalog).filter(({ owner }) => !(owner && entered.has(owner)));
      for (const { owner } of members) if (owner) entered.add(owner);
      return members.map((member) => ({ trail: extend(trail, member), cost }));
    });
    for (const one of level) found.push(one);
  }
  return found;
}
