import { groupBy } from "../model/memo.ts";
import { displayPath } from "../model/segments.ts";
import type { Content, Field, Operation, Parameter, Response, SecurityRequirement } from "../model/types.ts";
import { BOTH_ROLES, type Edit, type Pairing, pairUp, type Role, ruleEdit, type Sides, without } from "./edits.ts";
import { additionOf, forRoles, type Shaped, shapeEdits } from "./shape-edits.ts";
import { descriptionEdits, markEdits } from "./text-edits.ts";

/** An edit of an operation, or of one of its parameters. */
export interface OperationEdit {
  parameter?: Parameter;
  edit: Edit;
}

const PLACEHOLDER = /\{[^{}]*\}/g;

/** What a request has to match. The names of a path's placeholders are not sent. */
const routeOf = ({ outgoing, method, path }: Operation) =>
  `${outgoing ?? ""} ${method} ${path.replace(PLACEHOLDER, "{}")}`;

/** Pairs operations by route, and what is left by id, so that a change of either alone is told as a change. */
export function pairOperations(before: Operation[], after: Operation[]): Partial<Sides<Operation>>[] {
  const earlier = new Map<Operation, Operation>();
  const unpaired = new Set(before);
  for (const keyOf of [(one: Operation) => `${routeOf(one)} ${one.id}`, routeOf, (one: Operation) => one.id]) {
    const candidates = groupBy(unpaired, keyOf);
    for (const operation of after) {
      const match = earlier.has(operation) ? undefined : candidates.get(keyOf(operation))?.shift();
      if (match && unpaired.delete(match)) earlier.set(operation, match);
    }
  }
  return [
    ...after.map((one) => ({ before: earlier.get(one), after: one })),
    ...[...unpaired].map((one) => ({ before: one })),
  ];
}

const inPart = (part: string, edits: Edit[]): Edit[] =>
  edits.map((edit) => ({ ...edit, within: [part, edit.within].filter(Boolean).join(", ") || undefined }));

/** The edits of a value and of the fields below it, which have no address of their own in an operation. */
function valueEdits(sides: Sides<Shaped>, pairing: Pairing): Edit[] {
  return shapeEdits(sides, pairing).flatMap(({ path, edit }) => inPart(path && `field ${displayPath(path)}`, [edit]));
}

function fieldEdits({ before, after }: Partial<Sides<Field>>, pairing: Pairing): Edit[] {
  if (before && after) return valueEdits({ before, after }, pairing);
  return [after ? additionOf(after, pairing) : { aspect: "removed", breaks: BOTH_ROLES }];
}

function contentEdits(before: Content[], after: Content[], pairing: Pairing): Edit[] {
  const [was = [], is = []] = [before, after].map((contents) => contents.flatMap(({ mediaTypes }) => mediaTypes));
  const accepts = (mediaType: string) => is.includes("*/*") || is.includes(mediaType.replace(/\/.*/, "/*"));
  const shapes = after.flatMap(({ mediaTypes, shape }) => {
    const match = before.find((one) => one.mediaTypes.some((mediaType) => mediaTypes.includes(mediaType)));
    const old = (match ?? (before.length === 1 && after.length === 1 ? before[0] : undefined))?.shape;
    return old && shape ? valueEdits({ before: { shape: old }, after: { shape } }, pairing) : [];
  });
  const hasLostBody = before.some(({ shape }) => shape) && !after.some(({ shape }) => shape);
  return [
    ...without(was, is).flatMap((one) => ruleEdit("media type", one, undefined, accepts(one) ? undefined : BOTH_ROLES)),
    ...without(is, was).flatMap((one) => ruleEdit("media type", undefined, one)),
    ...(hasLostBody ? inPart("schema", [{ aspect: "removed", breaks: ["receives"] }]) : []),
    ...shapes,
  ];
}

function requestEdits({ request: before }: Operation, { request: after }: Operation, pairing: Pairing): Edit[] {
  const shape = { kind: "any" } as const;
  const edits =
    before || after
      ? fieldEdits(
          { before: before && { ...before, name: "", shape }, after: after && { ...after, name: "", shape } },
          pairing,
        )
      : [];
  return inPart("request body", [
    ...edits,
    ...(before && after ? contentEdits(before.contents, after.contents, pairing) : []),
  ]);
}

function responseEdits({ before, after }: Partial<Sides<Response>>, pairing: Pairing): Edit[] {
  const part = `response ${(after ?? before)?.status}`;
  if (!before) return inPart(part, [{ aspect: "added" }]);
  if (!after)
    return inPart(part, [{ aspect: "removed", breaks: before.status.startsWith("2") ? BOTH_ROLES : undefined }]);
  const headers = pairUp(before.headers ?? [], after.headers ?? [], ({ name }) => name.toLowerCase());
  return inPart(part, [
    ...contentEdits(before.contents, after.contents, pairing),
    ...headers.flatMap((pair) => inPart(`header ${(pair.after ?? pair.before)?.name}`, fieldEdits(pair, pairing))),
    ...descriptionEdits(before.text, after.text, pairing.lacks),
  ]);
}

function securityEdits(before: SecurityRequirement[] = [], after: SecurityRequirement[] = []): Edit[] {
  const wordsOf = (ways: SecurityRequirement[]) =>
    ways
      .map(
        (way) =>
          way
            .map(({ scheme, scopes }) => [scheme, ...scopes.toSorted()].join(" "))
            .sort()
            .join(" and ") || "none",
      )
      .sort()
      .join(" or ") || "none";
  const satisfies = (held: SecurityRequirement, needed: SecurityRequirement) =>
    needed.every(({ scheme, scopes }) =>
      held.some((one) => one.scheme === scheme && !without(scopes, one.scopes).length),
    );
  const stillWorks = (held: SecurityRequirement) => !after.length || after.some((needed) => satisfies(held, needed));
  const isStricter = !(before.length ? before : [[]]).every(stillWorks);
  return ruleEdit("security", wordsOf(before), wordsOf(after), isStricter ? ["sends"] : undefined);
}

/** A path parameter is known by its position, and a header by its name in any case. */
function parameterKey({ name, in: where }: Parameter, operation: Operation): string {
  const position = where === "path" ? (operation.path.match(PLACEHOLDER)?.indexOf(`{${name}}`) ?? -1) : -1;
  return `${where} ${position >= 0 ? position : where === "header" ? name.toLowerCase() : name}`;
}

export function editsOfOperation(before: Operation, after: Operation, pairing: Pairing): OperationEdit[] {
  if (before === after) return [];
  const [inward, outward]: [Role, Role] = before.outgoing ? ["receives", "sends"] : ["sends", "receives"];
  const [was, is] = [before, after].map(({ method, path }) => `${method} ${path}`);
  const summaryOf = ({ summary = "" }: Operation) => ({ source: summary, dialect: "plain" }) as const;
  const own = [
    ...ruleEdit("route", was, is, routeOf(before) === routeOf(after) ? undefined : BOTH_ROLES),
    ...ruleEdit("operationId", before.id, after.id),
    ...markEdits(before, after, pairing.lacks),
    ...securityEdits(before.security, after.security),
    ...requestEdits(before, after, pairing).map((edit) => forRoles(edit, [inward])),
    ...pairUp(before.responses, after.responses, ({ status }) => status)
      .flatMap((pair) => responseEdits(pair, pairing))
      .map((edit) => forRoles(edit, [outward])),
    ...inPart("summary", descriptionEdits(summaryOf(before), summaryOf(after), pairing.lacks)),
    ...descriptionEdits(before.text, after.text, pairing.lacks),
  ];
  const keyed = (operation: Operation) =>
    operation.parameters.map((parameter) => ({ parameter, key: parameterKey(parameter, operation) }));
  const ofParameters = pairUp(keyed(before), keyed(after), ({ key }) => key).flatMap((pair) => {
    const sides = { before: pair.before?.parameter, after: pair.after?.parameter };
    if (sides.before === sides.after) return [];
    return fieldEdits(sides, pairing).map((edit) => ({
      parameter: sides.after ?? sides.before,
      edit: forRoles(edit, [inward]),
    }));
  });
  return [...own.map((edit) => ({ edit })), ...ofParameters];
}
