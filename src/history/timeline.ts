/** What happened to a path. It reads only outlines, so the build, the commands and the browser all ask here. */
import { type Catalog, heldNames, typesByName } from "../model/catalog.ts";
import type { Changelog, Edit, HistoryEvent } from "../model/changelog.ts";
import { listMembers, refTo } from "../model/members.ts";
import { memoize, obtain } from "../model/memo.ts";
import type { OperationsOutline } from "../model/operation-outline.ts";
import type { Outline } from "../model/outline.ts";
import { presence } from "../model/presence.ts";
import { joinPath, splitPath } from "../model/segments.ts";
import type { Field, Parameter, Place, Shape } from "../model/types.ts";
import { type Inherited, inheritedMarks } from "./inherited.ts";

export interface OperationPlace {
  operation: string;
  parameter?: Pick<Parameter, "name" | "in">;
}

/** A path's timeline as seen from one release. A run is an unbroken row of releases that have the whole path. */
export interface Timeline {
  /** All that have the path, oldest first. */
  releases: string[];
  /** Where this release's run began, unless its type or operation is no older, or no release is. */
  since?: string;
  /**
   * Where this release's run ends, or else the last run before it. `withHolder` is set if the field's type, or the
   * parameter's operation, went too.
   */
  removed?: { last: string; gone: string; withHolder: boolean };
  /** Where neither this release nor an earlier one has the path: the first that does. */
  arrives?: string;
  /** Of the outermost deprecated thing on the path: how many fields lead to it, and since when it has been so. */
  deprecated?: { depth: number; since: string };
  inherited: Inherited[];
  /** Newest first. Without a changelog, only that it was added or removed. */
  events: HistoryEvent[];
}

/** A path in one release that has the type or operation at which it begins. */
interface State {
  /** That type or operation, and then the fields along the path, as far as it exists. */
  along: Pick<Field, "name" | "marks">[];
  exists: boolean;
  /** The same field as a path from each named type on the way, the innermost first. */
  places: Required<Place>[];
  /** What the field holds. */
  shape?: Shape;
}

/** The named types with no fields that a shape holds, such as an enum in a list. Their rules are the field's own. */
export function valueTypes(shape: Shape, catalog: Catalog): string[] {
  const names = new Set(heldNames(shape));
  for (const name of names) for (const held of heldNames(catalog.get(name)?.shape ?? shape)) names.add(held);
  return [...names].filter((name) => !listMembers(refTo({ name }), catalog).length);
}

const bySegment = memoize(
  (members: ReturnType<typeof listMembers>) => new Map(members.map((one) => [one.segment, one])),
);

function followPath(name: string, segments: string[], catalog: Catalog): State | undefined {
  const type = catalog.get(name);
  if (!type) return undefined;
  const along: State["along"] = [type];
  let places = [{ type: name, path: "" }];
  let shape = refTo(type);
  for (const segment of segments) {
    const member = bySegment(listMembers(shape, catalog)).get(segment);
    if (!member) return { along, exists: false, places: [] };
    const { field, owner } = member;
    places = places.map((place) => ({ type: place.type, path: joinPath(place.path, segment) }));
    if (owner) {
      // Only where variants share a name has a field another segment on its own type's page.
      const own = segment.includes("~") && listMembers(refTo(owner), catalog).find((one) => one.field === field);
      places.unshift({ type: owner.name, path: own ? own.segment : segment });
    }
    along.push(field);
    shape = field.shape;
  }
  return { along, exists: true, places, shape: segments.length ? shape : type.shape };
}

const operationsById = memoize(({ operations }: OperationsOutline) => new Map(operations.map((one) => [one.id, one])));

/** Where the changelog has the events of an operation or parameter: under no type's name. */
export const loggedAs = ({ operation, parameter }: OperationPlace) => ({
  type: "",
  path: parameter ? `${operation} ${parameter.in} ${parameter.name}` : operation,
});

function findOperation(place: OperationPlace, release: OperationsOutline): State | undefined {
  const { operation: id, parameter } = place;
  const operation = operationsById(release).get(id);
  if (!operation) return undefined;
  const own = parameter && operation.parameters.find((one) => one.name === parameter.name && one.in === parameter.in);
  const holder = { name: id, marks: operation.marks };
  return { along: own ? [holder, own] : [holder], exists: !parameter || Boolean(own), places: [loggedAs(place)] };
}

/** What a release did to a path that it has. It is logged under the innermost type that held the path before too. */
function loggedEdits(before: State, after: State, release: Outline | OperationsOutline, changelog: Changelog): Edit[] {
  const logged = ({ type, path }: Required<Place>) =>
    changelog(type, path).find((event) => event.release === release.name)?.edits ?? [];
  if (!before.exists) return after.places.flatMap(logged).filter(({ aspect }) => aspect === "added");
  const home = after.places.find((one) =>
    before.places.some(({ type, path }) => one.type === type && one.path === path),
  );
  const edits = home ? logged(home).filter(({ aspect, within }) => within || aspect !== "added") : [];
  const heldBefore = before.shape ? heldNames(before.shape) : [];
  const isHeldAlike = after.shape && heldNames(after.shape).some((name) => heldBefore.includes(name));
  const held = after.shape && isHeldAlike && "types" in release ? valueTypes(after.shape, typesByName(release)) : [];
  for (const type of held)
    if (type !== home?.type) edits.push(...logged({ type, path: "" }).filter(({ aspect }) => aspect !== "description"));
  return edits;
}

type AnyOutline = Outline | OperationsOutline;

/** A path in every release that can tell of it. It is the same from whichever of them it is seen. */
interface History {
  rows: { name: string; hasHolder: boolean; exists: boolean; deprecatedDepth: number }[];
  events: HistoryEvent[];
}

function traceHistory(
  outlines: readonly AnyOutline[],
  findState: (outline: AnyOutline) => State | undefined,
  isHeld: boolean,
  changelog?: Changelog,
): History {
  const states = outlines.map(findState);
  const history: History = { rows: [], events: [] };
  for (const [at, outline] of outlines.entries()) {
    const [before, after, { name }] = [states[at - 1], states[at], outline];
    const deprecatedDepth = after?.along.findIndex(({ marks }) => marks?.deprecated) ?? -1;
    history.rows.push({ name, hasHolder: Boolean(after), exists: Boolean(after?.exists), deprecatedDepth });
    // A field that comes or goes with its type has no event of its own.
    if (!at || (isHeld && !(before && after))) continue;
    const logged = changelog && before && after?.exists ? loggedEdits(before, after, outline, changelog) : [];
    const hasFlipped = Boolean(before?.exists) !== Boolean(after?.exists);
    const edits: Edit[] = hasFlipped ? [logged[0] ?? { aspect: after?.exists ? "added" : "removed" }] : logged;
    if (edits.length) history.events.unshift({ release: name, edits });
  }
  return history;
}

/** Every release has a row for a path, so following it through them all for each would cost their number squared. */
const knownHistories = memoize((_: readonly AnyOutline[]) => memoize((_: object) => new Map<string, History>()));

/** The timeline of a type or of a field's whole path. `releases` are all of the API's, oldest first. */
export function timeline(place: Place, release: string, releases: readonly Outline[], changelog?: Changelog): Timeline;
/** Likewise of an operation or parameter. Other releases whose sources leave operations out say nothing. */
export function timeline(
  place: OperationPlace,
  release: string,
  releases: readonly OperationsOutline[],
  changelog?: Changelog,
): Timeline;
export function timeline(
  place: Place | OperationPlace,
  release: string,
  all: readonly AnyOutline[],
  changelog?: Changelog,
): Timeline {
  const isType = "type" in place && place.type !== undefined;
  const segments = isType ? splitPath(place.path) : [];
  const isHeld = segments.length > 0 || ("parameter" in place && Boolean(place.parameter));
  const findState = (one: AnyOutline) => {
    if (isType) return "types" in one ? followPath(place.type, segments, typesByName(one)) : undefined;
    return "operation" in place && "operations" in one ? findOperation(place, one) : undefined;
  };
  const isSilent = (one: AnyOutline) => !isType && "operations" in one && one.lacks?.includes("operations");
  const own = all.find(({ name }) => name === release);
  const trace = () =>
    traceHistory(
      all.filter((one) => one === own || !isSilent(one)),
      findState,
      isHeld,
      changelog,
    );
  const key = isType ? `${place.type}#${place.path ?? ""}` : "operation" in place ? loggedAs(place).path : "";
  const { rows, events } = own && isSilent(own) ? trace() : obtain(knownHistories(all)(changelog ?? all), key, trace);

  const { having, began, ended, arrives } = presence(rows, release, ({ exists }) => exists);
  const result: Timeline = {
    releases: having.map(({ name }) => name),
    since: !isHeld || began?.before.hasHolder ? began?.first.name : undefined,
    removed: ended && { last: ended.last.name, gone: ended.gone.name, withHolder: isHeld && !ended.gone.hasHolder },
    arrives: arrives?.name,
    inherited: [],
    events,
  };
  const here = rows.find(({ name }) => name === release);
  if (!own || !here?.exists) return result;
  if (segments.length > 1) result.inherited = inheritedMarks(findState(own)?.along.slice(1) ?? []);
  const depth = here.deprecatedDepth;
  if (depth < 0) return result;
  const run = presence(rows, release, ({ deprecatedDepth }) => deprecatedDepth >= 0 && deprecatedDepth <= depth);
  return { ...result, deprecated: { depth, since: (run.began?.first ?? rows[0])?.name ?? release } };
}
