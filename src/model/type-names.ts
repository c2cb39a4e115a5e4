import { formatApiVersion, isKind } from "./catalog.ts";
import { memoize, obtain } from "./memo.ts";
import { fold, pluralize } from "./spelling.ts";
import type { Release, Type } from "./types.ts";

/** The names by which `kubectl` knows a kind, folded; for any other type, its title. */
export function callingNames(type: Type): string[] {
  const title = fold(type.title);
  if (!isKind(type)) return [title];
  return [title, type.resource.plural ?? pluralize(title), ...(type.resource.shortNames ?? [])].map(fold);
}

/** Those, and `deployments.apps`, `deployments.v1.apps`, `apps/v1/Deployment`, `v1.Deployment` and the whole name. */
const allNames = memoize((type: Type): Set<string> => {
  const calling = callingNames(type);
  const [group, version] = [fold(type.resource?.group ?? type.group ?? ""), fold(type.version ?? "")];
  const qualified = calling.flatMap((name) => [name + group, name + version + group, group + version + name]);
  return new Set([...calling, fold(type.name), ...qualified, group + calling[0], version + calling[0]]);
});

/** Whether a type goes by a name, in any case convention. No slip is forgiven. */
export const goesBy = (type: Type, name: string) => allNames(type).has(fold(name));

const typesByName = memoize((release: Pick<Release, "types">) => {
  const named = new Map<string, Type[]>();
  for (const type of release.types) for (const name of allNames(type)) obtain(named, name, () => []).push(type);
  return named;
});

/** The types of a release that go by a name. */
export function typesNamed(name: string, release: Pick<Release, "types">): Type[] {
  return typesByName(release).get(fold(name)) ?? [];
}

/** The API version that a type is in, as a manifest would write it. */
export function versionLabel({ resource, group, version }: Type): string | undefined {
  return resource ? formatApiVersion(resource) : version && [group, version].filter(Boolean).join("/");
}
