import { isKind, typesByName } from "../model/catalog.ts";
import type { Edit } from "../model/changelog.ts";
import { type Renames, renamedIn } from "../model/renames.ts";
import type { Operation, Parameter, Release, Type } from "../model/types.ts";
import { operationsByType, topLevelByName, usesByHeld } from "../model/usage.ts";
import { listSuccessors } from "../model/versions.ts";
import { findAudience } from "./audience.ts";
import { BOTH_ROLES, type Client, pairUp, type Sides } from "./edits.ts";
import { EVERYONE, withVerdict } from "./impact.ts";
import { operationKinds, typeKinds } from "./kinds.ts";
import { compareOperation } from "./operation-edits.ts";
import { pairOperations } from "./operations/routes.ts";
import { type Pairing, pairReleases } from "./pairing.ts";
import { isProtobuf, lossImpact } from "./services.ts";
import { compareType, isExposed } from "./type-edits.ts";

export interface TypePlace {
  type: Type;
  /** A field's; absent for the type itself. */
  path?: string;
}

export type ChangedPlace = TypePlace | { operation: Operation; parameter?: Parameter };

export interface Change {
  subject: ChangedPlace;
  /** The release that the subject and its kinds are from: the earlier one only for what was removed. */
  side: keyof Sides<Release>;
  edit: Edit;
  /** The top-level types that it affects. */
  kinds: Type[];
  /** What took the place of something removed, in the later release. */
  successor?: TypePlace & { isRename: boolean };
  /** In a comparison that is narrowed to kinds: the same field as a path from each of those that holds it. */
  inKinds?: TypePlace[];
  /** In one of releases that are no neighbours: those in which it happened. */
  releases?: string[];
}

export interface Comparison extends Sides<Release> {
  changes: Change[];
  client?: Client;
  /** The titles of the kinds that it was narrowed to. */
  kinds?: string[];
  /** The files and folders among its sources that were not read, and whether each may well hold types. */
  passedOver?: { name: string; isUnread: boolean }[];
}

interface Context extends Sides<Release> {
  pairing: Pairing;
  renames: Renames;
  client?: Client;
}

const clientRoles = ({ client }: Context) => (client && client !== "all" ? [client] : BOTH_ROLES);
export const isRemoval = (edit: Edit) => edit.aspect === "removed" && !edit.within;

function findRename({ type, path }: TypePlace, { after, renames }: Context): Change["successor"] {
  const to = renamedIn(typesByName(after), { type: type.name, path }, renames);
  const heir = to && typesByName(after).get(to.type);
  return heir && { type: heir, path: to?.path, isRename: true };
}

function changesWithin(types: Sides<Type>, context: Context): Change[] {
  const { pairing, before, client } = context;
  if (types.before === types.after && !isExposed(types.before, pairing)) return [];
  return compareType(types.before, types.after, pairing, findAudience(types.before, before, client)).map(
    ({ path, edit }) => {
      const side = isRemoval(edit) ? "before" : "after";
      const subject = { type: types[side], path: path || undefined };
      return {
        subject,
        side,
        edit,
        kinds: typeKinds(subject.type.name, context[side]),
        successor: isRemoval(edit) ? findRename(subject, context) : undefined,
      };
    },
  );
}

/** A type's name is not sent, so where a field or an operation held the type, it is their change that breaks. */
function standsAlone(type: Type, release: Release): boolean {
  const isHeld = usesByHeld(release)
    .get(type.name)
    ?.some(({ holder }) => holder !== type);
  return isKind(type) || !(isHeld || type.resource || operationsByType(release).has(type.name));
}

function typeRemoved(type: Type, context: Context): Change[] {
  const { before, after } = context;
  const rename = findRename({ type }, context);
  const heir = topLevelByName(before).has(type.name) ? listSuccessors(type, after)[0] : undefined;
  const isMissed = (rename ? isKind(type) : standsAlone(type, before)) && type.resource?.served !== false;
  const impact = isMissed && (isProtobuf(type) ? lossImpact(type, context.pairing) : EVERYONE);
  const removal: Change = {
    subject: { type },
    side: "before",
    edit: withVerdict({ aspect: "removed", impact: impact || undefined }, { roles: clientRoles(context) }),
    kinds: typeKinds(type.name, before),
    successor: rename ?? (heir && { type: heir, isRename: false }),
  };
  return [removal, ...(rename && !rename.path ? changesWithin({ before: type, after: rename.type }, context) : [])];
}

function typeChanges(context: Context): Change[] {
  return pairUp(context.before.types, context.after.types, ({ name }) => name).flatMap(
    ({ before, after }): Change[] => {
      if (!after) return before ? typeRemoved(before, context) : [];
      if (before) return changesWithin({ before, after }, context);
      return [
        {
          subject: { type: after },
          side: "after",
          edit: { aspect: "added" },
          kinds: typeKinds(after.name, context.after),
        },
      ];
    },
  );
}

function operationChanges(context: Context): Change[] {
  if (context.pairing.lacks.has("operations")) return [];
  return pairOperations(context.before.operations, context.after.operations, context.pairing).flatMap((pair) => {
    const whole: Edit = pair.after ? { aspect: "added" } : { aspect: "removed", breaks: clientRoles(context) };
    const edits =
      pair.before && pair.after
        ? compareOperation(pair.before, pair.after, context.pairing, clientRoles(context))
        : [{ edit: whole }];
    return edits.flatMap(({ parameter, edit }): Change[] => {
      const side = isRemoval(edit) ? "before" : "after";
      const operation = pair[side];
      return operation
        ? [{ subject: { operation, parameter }, side, edit, kinds: operationKinds(operation, context[side]) }]
        : [];
    });
  });
}

/** All that differs between two releases: types and their fields by name, then operations and their parameters. */
export function compare(before: Release, after: Release, renames?: Renames, client?: Client): Comparison {
  const context = { before, after, renames, client, pairing: pairReleases(before, after) };
  return {
    before,
    after,
    client,
    changes: [...typeChanges(context), ...operationChanges(context)],
  };
}
