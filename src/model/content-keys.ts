/** Tells whether two releases say the same of a type or operation. Equal types are one object, so this compares no text. */

import { heldNames, typesByName } from "./catalog.ts";
import { listConstraints } from "./constraints.ts";
import { groupByEach, memoize } from "./memo.ts";
import { inlineShapes, namesIn, operationShapes, shapesIn } from "./rewrite.ts";
import type { Api, Operation, Release, Shape, Type } from "./types.ts";

const namesInConstraints = (shape: Shape): string[] => [
  ...listConstraints(shape).flatMap(namesIn),
  ...shapesIn(shape).flatMap(namesInConstraints),
];

/** A type is made of those that it is a list, alias or choice of, and its rules name others. Its fields lead further. */
const nearNames = memoize(({ shape }: Type) => [...heldNames(shape), ...namesInConstraints(shape)]);
const farNames = memoize(({ shape }: Type) => namesIn(shape));

/** The example of a variant has the value that selects it, which only its union knows. */
const selectedNames = ({ shape }: Type) =>
  inlineShapes(shape).flatMap((one) => (one.kind === "choice" && one.discriminator ? heldNames(one) : []));

/** The names of the types that differ between two releases, and of all that lead to one of those by `listNames`. */
function changedTypes(release: Release, previous: Release, listNames: (type: Type) => string[]): Set<string> {
  const [now, before] = [typesByName(release), typesByName(previous)];
  const differing = [...release.types, ...previous.types].filter(({ name }) => now.get(name) !== before.get(name));
  const changed = new Set(differing.flatMap((type) => [type.name, ...selectedNames(type)]));
  const holders = groupByEach(changed.size ? release.types : [], listNames);
  for (const name of changed) for (const holder of holders.get(name) ?? []) changed.add(holder.name);
  return changed;
}

/** Every request is made with these. */
const requestSettings = ({ info }: Release) => JSON.stringify([info.servers, info.security]);

/** For each release, the position of the last one up to it that changed each type, by name, and each operation. */
const lastChanges = memoize(({ releases }: Api) => {
  let known = { near: new Map<string, number>(), far: new Map<string, number>(), calls: new Map<Operation, number>() };
  return new Map(
    releases.map((release, at) => {
      const previous = releases[at - 1] ?? release;
      const update = (before: Map<string, number>, listNames: (type: Type) => string[]) =>
        new Map([...before, ...[...changedTypes(release, previous, listNames)].map((name) => [name, at] as const)]);
      const calls = requestSettings(release) === requestSettings(previous) ? known.calls : undefined;
      known = {
        near: update(known.near, nearNames),
        far: update(known.far, farNames),
        calls: new Map(release.operations.map((one) => [one, calls?.get(one) ?? at])),
      };
      return [release, known];
    }),
  );
});

const operationNames = memoize((operation: Operation) => ({
  near: operationShapes(operation).flatMap(namesInConstraints),
  far: operationShapes(operation).flatMap(namesIn),
}));

/**
 * The same in two releases only if the subject is equal in both and all between, and so are the types in `shown`, by
 * name. Without `shown`, those are all the types that it leads to, at any depth.
 */
export function contentKey(subject: Type | Operation, api: Api, release: Release, shown?: string[]): number {
  const reach = shown ? "near" : "far";
  const known = lastChanges(api).get(release);
  const isCall = "method" in subject;
  const names = (isCall ? operationNames(subject)[reach] : [subject.name]).concat(shown ?? []);
  const own = (isCall && known?.calls.get(subject)) || 0;
  return names.reduce((last, name) => Math.max(last, known?.[reach].get(name) ?? 0), own);
}
