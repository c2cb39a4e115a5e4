import { apiVersionOf, catalogOf, isKind } from "../model/catalog.ts";
import { closest } from "../model/suggest.ts";
import type { Type } from "../model/types.ts";
import { type Answer, BANDS, bestFirst } from "./answer.ts";
import type { Types } from "./entries.ts";
import type { Complaint } from "./error-query.ts";
import { follow } from "./follow.ts";
import { inVersion, mend, resolvePathQuery } from "./paths.ts";
import { fold } from "./spelling.ts";
import { standingOf } from "./standing.ts";
import { trailAt } from "./trail.ts";
import { typesNamed } from "./type-names.ts";

function kindsNamed({ kind = "" }: Complaint, release: Types): Type[] {
  const named = typesNamed(kind, release);
  return named.some(isKind) ? named.filter(isKind) : named;
}

function answerUnknownKind(complaint: Complaint, release: Types): Answer[] {
  const { kind = "", apiVersion } = complaint;
  const named = kindsNamed(complaint, release);
  const types = named.length ? named : closest(kind, release.types.filter(isKind), (type) => type.title, 6);
  return inVersion(types, apiVersion).map((type, at) => {
    const served = type.resource && apiVersionOf(type.resource);
    const note =
      type.title !== kind
        ? `There is no kind “${kind}”. Did you mean “${type.title}”?`
        : served === apiVersion || !apiVersion
          ? `This release has ${kind} in ${served}, so the cluster may be of another release, or not have it installed or enabled.`
          : `This release has no ${kind} in ${apiVersion}. Use apiVersion: ${served}.`;
    const score = named.length ? standingOf(release, { type }) : -at;
    return { ...trailAt(type), score, note, ...(named.length ? {} : { guess: "corrected", unknown: kind }) };
  });
}

const MOST_KINDS = 6;

function answerComplaint(complaint: Complaint, release: Types): Answer[] {
  const { names, kind, owner, isUnknown, apiVersion } = complaint;
  if (!names.length && isUnknown) return answerUnknownKind(complaint, release);
  const named = kindsNamed(complaint, release);
  // The fields of a kind that this release lacks are not those of some other kind.
  if (kind && !named.length) return [];
  const spell = isUnknown ? (name: string) => name : fold;
  const furthest = inVersion(kind ? named : release.types.filter(isKind), apiVersion)
    .map((type) => {
      const progress = follow(trailAt(type), names, catalogOf(release), spell);
      const isOwner = progress.trail.owner.title === owner;
      return { ...progress, score: standingOf(release, { type }) + (isOwner ? 2 : 0) };
    })
    .filter(({ trail }) => kind || trail.path)
    .sort((a, b) => a.rest.length - b.rest.length || b.score - a.score)
    .filter(({ rest }, _, [best]) => rest.length === best?.rest.length);
  if (!furthest.length) return resolvePathQuery({ names: owner ? [owner, ...names] : names }, release);
  return furthest.slice(0, kind || !furthest[0]?.rest.length ? MOST_KINDS : 4 * MOST_KINDS).flatMap((progress) =>
    mend(progress, release).map((answer) => {
      // The server checks its own form of an object, whose paths may differ from those that people write.
      const note = isUnknown
        ? (answer.note ??
          "This release has this field, so the cluster may be of another release, or have its feature gate off.")
        : undefined;
      return { ...answer, note, score: answer.score + progress.score };
    }),
  );
}

/** The best answer to each complaint, in the message's order, and then the other candidates. */
export function resolveComplaints(complaints: Complaint[], release: Types): Answer[] {
  return complaints.flatMap((complaint, at) =>
    bestFirst(answerComplaint(complaint, release))
      .slice(0, MOST_KINDS)
      .map((answer, rank) => ({ ...answer, score: BANDS.error - (rank ? 50 + rank : 0) - at / complaints.length })),
  );
}
