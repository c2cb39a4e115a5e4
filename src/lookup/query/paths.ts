import { type Catalog, heldNames, isKind, targetShape, typesByName } from "../../model/catalog.ts";
import { type FieldPath, pathOfType } from "../../model/field-paths.ts";
import { follow, type Progress } from "../../model/follow.ts";
import { groupBy } from "../../model/memo.ts";
import { displayPath, joinPath } from "../../model/segments.ts";
import { fold, resemblance } from "../../model/spelling.ts";
import { editDistance } from "../../model/suggest.ts";
import { type Suggestion, suggestPaths } from "../../model/suggest-path.ts";
import { typesNamed, versionLabel } from "../../model/type-names.ts";
import type { Type } from "../../model/types.ts";
import { typeVersion } from "../../model/versions.ts";
import { declarationsByName, hasKinds, type Types, toFieldPath } from "../declarations.ts";
import { rateImportance } from "../importance.ts";
import { type Answer, BANDS } from "./answer.ts";
import type { PathQuery } from "./path-query.ts";

export const pathTitle = ({ type, path }: FieldPath) => joinPath(type.title, displayPath(path));

function noteOn({ fault, fieldPath, typed, at }: Suggestion["corrections"][number]): string {
  return fault === "misplaced"
    ? `“${typed}” does not belong in ${pathTitle(at)}. Did you mean ${displayPath(fieldPath.path)}?`
    : `${pathTitle(at)} has no field “${typed}”. Did you mean “${fieldPath.field?.name}”?`;
}

function toAnswer({ fieldPath, rest: [left], corrections, cost }: Suggestion): Answer {
  const last = corrections.at(-1);
  if (!last && left === undefined) return { ...fieldPath, score: 0 };
  const isCompleted = last?.fault === "unfinished" && last.fieldPath.path === fieldPath.path;
  const leftOver = left === undefined ? [] : [`${pathTitle(fieldPath)} has no field “${left}”.`];
  return {
    ...fieldPath,
    score: -cost,
    guess: left !== undefined ? "partial" : isCompleted ? "completed" : "corrected",
    note: [...corrections.map(noteOn), ...leftOver].join(" "),
    unknown: corrections[0]?.typed ?? left,
  };
}

/** A name that differs from a field's only in its case convention, which is a fault where a server has refused it. */
function recased({ fieldPath: at, rest }: Progress, catalog: Catalog): Suggestion["corrections"] {
  const [typed = ""] = rest;
  const { fieldPath } = follow(at, rest.slice(0, 1), catalog);
  return fieldPath === at ? [] : [{ at, typed, fieldPath, fault: "misspelt", cost: 0 }];
}

/** The answers for a path that was followed as far as it exists. Their scores are 0, less the cost of any corrections. */
export function answersAlong(progress: Progress, release: Types, mayMove = true): Answer[] {
  const { fieldPath, rest } = progress;
  const catalog = typesByName(release);
  const lacking = heldNames(targetShape((fieldPath.field ?? fieldPath.type).shape, catalog)).find(
    (name) => !catalog.has(name),
  );
  if (lacking && rest.length) {
    const note = `${pathTitle(fieldPath)} holds ${lacking}, which this reference does not describe. “${rest.join(".")}” may be a field of that.`;
    return [{ ...fieldPath, score: 0, guess: "undescribed", note }];
  }
  return suggestPaths(fieldPath, rest, catalog, { mayMove }).map((one) =>
    toAnswer({ ...one, corrections: [...recased(progress, catalog), ...one.corrections] }),
  );
}

const isInVersion = (type: Type, apiVersion: string) =>
  [versionLabel(type), typeVersion(type), `${type.group}/${type.version}`].includes(apiVersion);

/** Of the versions of a kind, those of the API version that was asked for, if there are any. */
export function inVersion(types: Type[], apiVersion: string | undefined): Type[] {
  const asked = types.filter((type) => apiVersion && isInVersion(type, apiVersion));
  return asked.length ? asked : types;
}

interface Start extends Progress {
  score: number;
  /** The path begins with a type's name. */
  isNamed: boolean;
}

function findStarts({ names, apiVersion }: PathQuery, release: Types): Start[] {
  const catalog = typesByName(release);
  const start = (fieldPath: FieldPath, rest: string[], bonus: number, isNamed: boolean) => {
    const progress = follow(fieldPath, rest, catalog);
    const end = rateImportance(release, { type: progress.fieldPath.owner, field: progress.fieldPath.field });
    return { ...progress, score: bonus + 0.7 * rateImportance(release, fieldPath) + 0.3 * end, isNamed };
  };
  const [first = ""] = names;
  const fromTypes = names.slice(0, 12).flatMap((_, at) => {
    const typed = names.slice(0, at + 1).join(".");
    // Folded, `Pod.spec` would also spell the type `PodSpec`.
    const isSpelt = ({ title }: Type) => !at || title.includes(".") || fold(title) !== fold(typed);
    const types = inVersion(typesNamed(typed, release).filter(isSpelt), apiVersion);
    // `securityContext.runAsUser` begins with a field, and `SecurityContext.runAsUser` with a type.
    const bonus = (type: Type) =>
      isKind(type) ? 4 : at || type.title === first || /^[A-Z]/.test(first) ? 3 : hasKinds(release) ? -0.5 : 1;
    return types.map((type) => start(pathOfType(type), names.slice(at + 1), bonus(type), true));
  });
  const fromFields = names.slice(0, 6).flatMap((_, at) => {
    const typed = names.slice(0, at + 1).join(".");
    const declarations = declarationsByName(release).get(fold(typed)) ?? [];
    return declarations
      .filter(({ field, name }) => field && (!at || name === typed))
      .map((declaration) => {
        const level = !declaration.parent?.field
          ? isKind(declaration.type)
            ? 2.5
            : 0
          : -declaration.path.split(".").length / 50;
        return start(toFieldPath(declaration), names.slice(at + 1), level, false);
      });
  });
  return [...fromTypes, ...fromFields];
}

/** The path with its first name corrected, as that of a type or field. */
function respelt(query: PathQuery, release: Types): PathQuery[] {
  const [first = "", ...rest] = query.names;
  return [...declarationsByName(release)]
    .filter(([folded]) => /typo|plural/.test(resemblance(fold(first), folded, folded)?.likeness ?? ""))
    .map(([folded]) => ({ ...query, names: [folded, ...rest] }));
}

/** `io.k8s.api.apps.v1.Deploymnt`, or a right title under a wrong group. */
function misspeltTypes({ names }: PathQuery, release: Types): Answer[] {
  const [typed, last = ""] = [names.join("."), names.at(-1)];
  if (names.length < 2) return [];
  return release.types.flatMap((type): Answer[] => {
    const end = type.name.slice(type.name.lastIndexOf(".") + 1);
    if (end === type.name || !/same|typo/.test(resemblance(fold(last), end)?.likeness ?? "")) return [];
    const distance = editDistance(typed, type.name);
    const isNear = distance < typed.length / 2 || /^[A-Z]/.test(last);
    return isNear
      ? [{ ...pathOfType(type), named: true, guess: "corrected", score: BANDS.guess - Math.min(distance, 20) / 2 }]
      : [];
  });
}

/**
 * With no type named, the last names are a key only if no field has them, and most fields of that name are maps:
 * `labels.app` ends in a key, but `spec.schedule` does not, though some kind's `spec` is free-form.
 */
function withoutStrayKeys(starts: Start[]): Start[] {
  const loose = starts.filter(({ isNamed }) => !isNamed);
  const isField = loose.some(({ key, rest }) => key === undefined && !rest.length);
  const stray = [...groupBy(loose, ({ fieldPath }) => fieldPath.field?.name).values()].flatMap((alike) => {
    const keyed = alike.filter(({ key }) => key !== undefined);
    return isField || keyed.length < alike.length / 2 ? keyed : [];
  });
  return starts.filter((one) => !stray.includes(one));
}

/** An answer from another API version than the one that was asked for is a guess. */
export function inOtherVersion(answer: Answer, apiVersion: string | undefined): Answer {
  const { type } = answer;
  if (!apiVersion || isInVersion(type, apiVersion)) return answer;
  const note = `This release has no ${type.title} in ${apiVersion}. This is that of ${versionLabel(type) ?? type.name}.`;
  return { ...answer, guess: "corrected", note };
}

/** A key such as `nvidia.com/gpu` was split into names, and joined again with dots. */
function asTyped(key: string, { text = "" }: PathQuery): string {
  const at = text.replace(/[/#]/g, ".").lastIndexOf(key);
  return at < 0 ? key : text.slice(at, at + key.length);
}

const MOST_CORRECTED = 8;

/** The places that a path names: from a type, from the top of any kind, or from any field of its first name. */
export function resolvePathQuery(query: PathQuery, release: Types, mayRespell = true): Answer[] {
  // `kubectl get -o jsonpath` puts `items` before the path of each object.
  const [first, ...names] = query.names;
  const listed = first === "items" && names.length ? resolvePathQuery({ ...query, names }, release, false) : [];
  if (listed.some(({ type, guess }) => isKind(type) && !guess)) return listed;

  const starts = withoutStrayKeys(findStarts(query, release));
  const whole = starts.filter(({ rest }) => !rest.length);
  const exact = whole.map(({ fieldPath, key, score, isNamed }): Answer => {
    const note = key && `“${asTyped(key, query)}” is a key of ${pathTitle(fieldPath)}, not a field.`;
    const answer = { ...fieldPath, key, note, named: isNamed, score: BANDS.exact + score };
    return isNamed ? inOtherVersion(answer, query.apiVersion) : answer;
  });
  // A kind that was named is meant, even if some other type happens to have the whole path.
  const broken = starts.filter(
    ({ rest, isNamed, fieldPath }) => rest.length && (!whole.length || (isNamed && isKind(fieldPath.type))),
  );
  if (whole.some(({ isNamed }) => isNamed) || (whole.length && !broken.length)) return exact;

  const furthest = broken
    .sort((a, b) => b.score - a.score + 2 * (a.rest.length - b.rest.length))
    .slice(0, MOST_CORRECTED);
  const guessed = furthest.flatMap((start) =>
    answersAlong(start, release, start.isNamed || start.rest.length < query.names.length - 1).flatMap((answer) => {
      const found = query.names.length - start.rest.length;
      // So little of it exists that it may be no path at all, but a label or a host name from a description.
      const isDoubtful = answer.guess === "partial" ? found < 2 : !start.isNamed && found < 2 && answer.score < -2.5;
      const score = (isDoubtful ? BANDS.doubt : BANDS.guess) + start.score + answer.score;
      return [{ ...answer, score, note: answer.guess === "completed" ? undefined : answer.note }];
    }),
  );
  if (!mayRespell || exact.length) return [...exact, ...guessed];
  const corrected = respelt(query, release)
    .flatMap((other) => resolvePathQuery(other, release, false))
    .filter((answer) => !answer.guess)
    .map((answer): Answer => ({ ...answer, score: answer.score - BANDS.exact + BANDS.guess - 2, guess: "corrected" }));
  return [...guessed, ...corrected, ...misspeltTypes(query, release)];
}
