import { groupBy } from "../../../src/model/memo.ts";
import type { Type } from "../../../src/model/types.ts";
import { renamed } from "../../readers/code/shapes.ts";
import { createNamer } from "./go-names.ts";

/** A CRD has these written out in full, and so they stay. */
const KUBERNETES_OWN = /^io\.k8s\.(?:api|apimachinery|apiextensions-apiserver)\./;

export const groupVersionKind = ({ resource }: Type) =>
  resource && `${resource.group}/${resource.version}/${resource.kind}`;

/**
 * All the types, with one kind for each version of a CRD and the Go type that it was generated from. `schemas` names
 * those among `others` that do not come from code.
 */
export function withCrds(crds: Type[], others: Type[], schemas: Set<string>): Type[] {
  const code = others.filter(({ name }) => !schemas.has(name));
  const [byKind, byName] = [groupBy(code, groupVersionKind), groupBy(code, ({ name }) => name)];
  const findTwins = (kind: Type) => [
    ...new Set([byKind.get(groupVersionKind(kind)), byName.get(kind.name)].flatMap((some) => some ?? [])),
  ];
  const names = new Map(crds.flatMap((kind) => findTwins(kind).map((go) => [go.name, kind.name])));
  if (!names.size) return [...crds, ...others];
  const free = code.filter(({ name }) => !names.has(name) && !KUBERNETES_OWN.test(name));
  const { unite, named } = createNamer(new Map(free.map((type) => [type.name, type])));
  const kinds = crds.map((kind) => findTwins(kind).reduce(unite, kind));
  const rest = others
    .filter(({ name }) => !names.has(name))
    .map((type) => named.get(type.name) ?? { ...type, shape: renamed(type.shape, (name) => names.get(name) ?? name) });
  return [...kinds, ...rest];
}
