import { isKind, typesByName } from "../model/catalog.ts";
import type { Role } from "../model/changelog.ts";
import { memoize } from "../model/memo.ts";
import { childShapes } from "../model/rewrite.ts";
import type { Release, Shape, Type } from "../model/types.ts";
import { BOTH_ROLES, type Client } from "./edits.ts";
import type { Audience } from "./impact.ts";
import { shapesByRole } from "./kinds.ts";
import { rolesAt } from "./schemas/fields.ts";

/** The types that these shapes lead to, in a role if one is given. */
function reachableTypes(roots: Shape[], release: Release, role?: Role): Set<string> {
  const catalog = typesByName(release);
  const names = new Set<string>();
  const queue = [...new Set(roots)];
  for (const shape of queue) {
    if (role && (shape.rules || shape.kind === "ref") && !rolesAt(shape, [role], catalog).length) continue;
    for (const part of childShapes(shape)) if (part.kind !== "scalar" || part.rules) queue.push(part);
    if (shape.kind !== "ref" || names.has(shape.name)) continue;
    names.add(shape.name);
    const type = catalog.get(shape.name);
    if (type) queue.push(type.shape);
  }
  return names;
}

const reachableByRole = memoize((release: Release) => {
  const kinds = (isServed: boolean): Shape[] =>
    release.types.flatMap((type) =>
      isKind(type) && (type.resource.served ?? true) === isServed ? [{ kind: "ref", name: type.name }] : [],
    );
  const traffic = release.operations.map(shapesByRole);
  const of = (role: Role) =>
    reachableTypes([...kinds(true), ...traffic.flatMap((shapes) => shapes[role])], release, role);
  return {
    sends: of("sends"),
    receives: of("receives"),
    manifests: reachableTypes(kinds(true), release),
    unserved: reachableTypes(kinds(false), release),
  };
});

/** Who holds values of a type. With a kind, or a type that no operation uses, they may have either role. */
export function findAudience({ name }: Type, release: Release, client?: Client): Audience {
  const reaches = reachableByRole(release);
  const reached = BOTH_ROLES.filter((role) => reaches[role].has(name));
  const roles = reached.length || reaches.unserved.has(name) ? reached : BOTH_ROLES;
  if (client) return { roles: roles.filter((role) => client === "all" || role === client) };
  return { roles, isPresumed: !reached.length, isManifest: reaches.manifests.has(name) && reached.includes("sends") };
}
