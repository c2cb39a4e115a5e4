import { groupBy } from "../model/memo.ts";
import type { Type } from "../model/types.ts";
import { byPreference, familyKey } from "../model/versions.ts";
import { type Change, isRemoval } from "./compare.ts";

/** A change as it is in the preferred one of the API versions in which it was made. */
export interface MergedChange extends Change {
  /** The preferred one first. Empty for a change to an operation. */
  versions: Type[];
  /** Of a kind that is removed: how many operations went with it. */
  operations?: number;
}

const changedTypes = ({ subject }: Change) => ("type" in subject ? [subject.type] : []);

function toKey(change: Change): unknown {
  const { subject, edit, successor } = change;
  if (!("type" in subject)) return change;
  // Why it is harmless may differ, as where one version is not served.
  const told = edit.breaks ? edit : { ...edit, reason: undefined };
  return JSON.stringify([familyKey(subject.type), subject.path, told, successor?.type.name, successor?.path]);
}

/** Makes one change of those that differ only in their type's API version, and of a kind's removal and its operations'. */
export function mergeChanges(changes: Change[]): MergedChange[] {
  const removedKind = (change: Change) => {
    const { subject } = change;
    return isRemoval(change.edit) && "type" in subject && !subject.path && subject.type.resource ? [subject.type] : [];
  };
  const operations = new Map(changes.flatMap(removedKind).map((kind) => [kind, 0]));
  const own = changes.filter((change) => {
    const { subject, kinds } = change;
    const [kind] =
      isRemoval(change.edit) && "operation" in subject && !subject.parameter && kinds.length === 1 ? kinds : [];
    const count = kind && operations.get(kind);
    if (kind && count !== undefined) operations.set(kind, count + 1);
    return count === undefined;
  });
  return [...groupBy(own, toKey).values()].flatMap((alike) => {
    const versions = alike.flatMap(changedTypes).sort(byPreference);
    const preferred = alike.find((change) => changedTypes(change)[0] === versions[0]);
    if (!preferred) return [];
    const kinds = alike.length > 1 ? [...new Set(alike.flatMap((change) => change.kinds))] : preferred.kinds;
    const gone = alike.flatMap(removedKind).reduce((sum, kind) => sum + (operations.get(kind) ?? 0), 0);
    const releases = preferred.releases && [...new Set(alike.flatMap((change) => change.releases ?? []))];
    return [{ ...preferred, kinds, versions, releases, operations: gone || undefined }];
  });
}
