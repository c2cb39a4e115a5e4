import { parseTypeName } from "../../../src/kubernetes/type-names.ts";
import { isApiMachinery } from "../../../src/kubernetes/types.ts";
import { heldNames } from "../../../src/model/catalog.ts";
import { groupBy } from "../../../src/model/memo.ts";
import { namesIn, operationShapes } from "../../../src/model/rewrite.ts";
import type { Operation, Type } from "../../../src/model/types.ts";
import { UNTAGGED } from "./tags.ts";

/** Gives types with names like Kubernetes' the API group of the kinds beside them, else the one in the name. */
export function withApiGroups(types: Type[]): Type[] {
  const packageName = (name: string) => parseTypeName(name).home;
  const ofKinds = new Map(
    types.flatMap(({ name, resource }) => (resource ? [[packageName(name), resource.group || "core"]] : [])),
  );
  const apiGroup = (name: string, resource?: Type["resource"]) => {
    const home = packageName(name);
    if (isApiMachinery(name)) return "meta";
    if (resource) return resource.group || "core";
    return home === undefined ? undefined : (ofKinds.get(home) ?? (home.split(".").at(-1) || undefined));
  };
  return types.map((type) => {
    // An old name that is kept as an alias belongs where its type now is.
    const moved =
      type.shape.kind === "ref" && packageName(type.name) !== undefined ? apiGroup(type.shape.name) : undefined;
    const group = type.group ?? (type.resource ? undefined : moved) ?? apiGroup(type.name, type.resource);
    return { ...type, group, version: type.resource?.version ?? type.version };
  });
}

function majority(tags: (string | undefined)[]): string | undefined {
  return [...groupBy(tags, (tag) => tag)].find(([, votes]) => votes.length * 2 > tags.length)?.[0];
}

/** Gives each type without a group the tag that most of its nearest users have: operations, else types. */
export function withTagGroups(types: Type[], operations: Operation[]): Type[] {
  if (new Set(operations.map(({ tag }) => tag)).size < 2) return types;
  const shapes = new Map(types.map(({ name, shape }) => [name, shape]));
  const tags = new Map<string, string | undefined>();
  let votes: { name: string; tag?: string }[] = operations.flatMap((operation) =>
    [...new Set(operationShapes(operation).flatMap(heldNames))].map((name) => ({ name, tag: operation.tag })),
  );
  while (votes.length) {
    const reached = [...groupBy(votes, ({ name }) => name)].filter(([name]) => !tags.has(name));
    votes = reached.flatMap(([name, cast]) => {
      const tag = majority(cast.map((vote) => vote.tag));
      tags.set(name, tag === UNTAGGED ? undefined : tag);
      return [...new Set(namesIn(shapes.get(name) ?? { kind: "any" }))].map((held) => ({ name: held, tag }));
    });
  }
  return types.map((type) => (type.group ? type : { ...type, group: tags.get(type.name) }));
}
