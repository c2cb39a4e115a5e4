import { address } from "../model/addresses.ts";
import { typesByName } from "../model/catalog.ts";
import type { FieldPath } from "../model/field-paths.ts";
import { resolvePath } from "../model/paths.ts";
import { tagSegment } from "../model/slugs.ts";
import { typesNamed, versionLabel } from "../model/type-names.ts";
import { listVersions } from "../model/versions.ts";
import { type Call, callPath, isCall } from "./calls.ts";
import { hasKinds } from "./declarations.ts";
import type { Guess, Reading, Resolved } from "./query/answer.ts";
import { hasPlace, resolveElsewhere } from "./query/elsewhere.ts";
import { pathTitle } from "./query/paths.ts";
import { resolveQuery } from "./query/resolve.ts";
import { nameReleases } from "./release-names.ts";
import type { ChosenRelease, Outlines } from "./releases.ts";

/** A place that a query may mean: a type or a field of one, or else an operation or a parameter of one. */
export interface Meaning {
  api: string;
  /** A release that has it. With `onlyIn`, this is not the one that was asked. */
  release: string;
  type?: string;
  operation?: string;
  parameter?: { name: string; in: string };
  /** Its `id` on its page; empty for a type. */
  path: string;
  /** As people write it: `Deployment.spec.replicas`, `listPets.limit`. */
  title: string;
  /** From the site's root. */
  address: string;
  /** The query names its type or operation, and not just a field or parameter. */
  named: boolean;
  /** Absent if the query names it exactly. */
  guess?: Guess;
  /** Why it is offered, in words. */
  note?: string;
  /** The releases that have its whole path, where the one that was asked does not. */
  onlyIn?: string[];
}

/** An answer, with the release that gave it. */
export interface Located {
  chosen: ChosenRelease;
  release: Outlines;
  answer: (FieldPath | Call) & Reading;
}

/** Where a place is. `inAddress` stands for the release. */
export function placeAddress(place: FieldPath | Call, { api, releases }: ChosenRelease, inAddress: string): string {
  const target = isCall(place) ? { tagSlug: tagSegment(releases, place.operation.tag), path: callPath(place) } : place;
  return address({ base: "", api: api.id, release: inAddress }, target);
}

function identify({ answer }: Located) {
  if (!isCall(answer)) return { type: answer.type.name, path: answer.path, title: pathTitle(answer) };
  const { operation, parameter } = answer;
  return {
    operation: operation.id,
    parameter: parameter && { name: parameter.name, in: parameter.in },
    path: callPath(answer),
    title: parameter ? `${operation.id}.${parameter.name}` : operation.id,
  };
}

/** Whoever names a kind expects the API version that is in use, so a field that only another has comes with a warning. */
function noteOnVersion({ answer, release }: Located): string | undefined {
  if (isCall(answer) || !answer.named || !answer.type.resource) return undefined;
  const [preferred = answer.type] = listVersions(answer.type, release);
  if (preferred === answer.type || !resolvePath(preferred, answer.path, typesByName(release)).missing.length)
    return undefined;
  return `This field is of ${versionLabel(answer.type)}. The preferred version, ${versionLabel(preferred)}, does not have it.`;
}

export function toMeaning(located: Located): Meaning {
  const { chosen, release, answer } = located;
  const isHere = release === chosen.release;
  const meaning = {
    api: chosen.api.id,
    release: release.name,
    ...identify(located),
    address: placeAddress(answer, chosen, isHere ? chosen.inAddress : release.name),
    named: answer.named ?? false,
    guess: answer.guess,
    note: answer.note ?? noteOnVersion(located),
  };
  if (isHere) return meaning;
  // Where another API version has it here, it is the version that is missing.
  const own = !isCall(answer) && hasPlace(chosen.release, answer) ? answer.type : undefined;
  const has = (one: Outlines) => hasPlace(one, answer) && (!own || typesByName(one).has(own.name));
  const positions = chosen.releases.flatMap((one, at) => (has(one) ? at : []));
  const onlyIn = chosen.api.releases.filter((_, at) => positions.includes(at));
  const only = own ? `Its API version ${versionLabel(own)} is only` : "Only";
  return { ...meaning, onlyIn, note: `${only} in ${nameReleases(positions, chosen.api.releases)}.` };
}

const DOUBT = { mentioned: 0, completed: 5, unfinished: 5, corrected: 10, undescribed: 10, partial: 20 };

/** How one API reads a query, with what only its other releases have. */
export function locate(query: string, chosen: ChosenRelease): Resolved & { located: Located[] } {
  const here = resolveQuery(query, chosen.release);
  const elsewhere = resolveElsewhere(query, here, chosen.release, chosen.releases).map((one) => ({ chosen, ...one }));
  // Every API gives its best answer to a complaint the same score, but another may fit the message better.
  const doubt = here.form === "error" ? Math.min(...here.answers.map(({ guess }) => (guess ? DOUBT[guess] : 0))) : 0;
  const own = [...here.answers, ...here.calls].map((answer) => ({
    chosen,
    release: chosen.release,
    answer: doubt ? { ...answer, score: answer.score - doubt } : answer,
  }));
  const located = [...elsewhere, ...own];
  const [kind] = here.subjects;
  const isLacking = (release: Outlines) => here.subjects.every((name) => !typesNamed(name, release).length);
  // The fields of other kinds are no answer to a message about a kind that the API never had.
  if (here.form === "error" && kind && !located.length && hasKinds(chosen.release) && chosen.releases.every(isLacking))
    return { ...here, located, words: undefined, notice: here.notice ?? `No release here has the kind “${kind}”.` };
  return { ...here, located };
}
