/** What a type's page says of the type, apart from its markup. */
import { apiVersionOf } from "../model/catalog.ts";
import { groupBy, memoize } from "../model/memo.ts";
import { byApiVersion } from "../model/order.ts";
import type { Release, Type } from "../model/types.ts";
import { firstSentence } from "../text/plain.ts";
import { type Badge, badgesOf } from "./rows.ts";

const familyKey = (type: Type) => JSON.stringify([type.group, type.title, type.version ? "" : type.name]);

/** A release's types, with the API versions of one type together, the preferred version first. */
export const familiesOf = memoize((release: Release) =>
  groupBy(
    release.types.toSorted((a, b) => byApiVersion(a.version, b.version)),
    familyKey,
  ),
);

export function versionsOf(type: Type, release: Release): Type[] {
  return familiesOf(release).get(familyKey(type)) ?? [type];
}

/** The group and version that tell a type from others of its title. */
export function qualifierOf({ resource, group, version }: Type): string {
  return resource ? apiVersionOf(resource) : version ? [group, version].filter(Boolean).join("/") : "";
}

export function badgesOfType({ resource, marks }: Type, since: string | undefined): Badge[] {
  const badges: Badge[] = [];
  if (resource?.scope) badges.push({ label: resource.scope === "Cluster" ? "Cluster-wide" : "Namespaced" });
  if (resource?.served !== undefined)
    badges.push(resource.served ? { label: "served" } : { label: "not served", tone: "bad" });
  if (resource?.storage) badges.push({ label: "storage version" });
  if (since) badges.push({ label: `since ${since}`, tone: "good" });
  return [...badges, ...badgesOf(marks)];
}

/** One sentence for search engines and link previews. */
export function blurbOf(type: Type, apiTitle: string): string {
  return (type.text && firstSentence(type.text)) || `The fields of ${type.title} in ${apiTitle}.`;
}
