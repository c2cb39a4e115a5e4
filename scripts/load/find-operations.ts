import type { Catalog } from "../../src/model/catalog.ts";
import { groupBy, memoize } from "../../src/model/memo.ts";
import { encodeSegment, splitPath } from "../../src/model/segments.ts";
import { fitsWildcard } from "../../src/model/spelling.ts";
import type { Field, Operation, Tag } from "../../src/model/types.ts";
import { findFields } from "./find.ts";

/** Finds the operations and parameters that a config or notes file names. */

const ROUTE = /^(\S+)\s+(\/.*)$/;

const byId = memoize((operations: Operation[]) => groupBy(operations, ({ id }) => id));

/** By id, as `createOrder` or `operation:create*`; by route, as `POST /orders`; or as `tag:orders`. */
export function findOperations(written: string, operations: Operation[]): Operation[] {
  const exact = byId(operations).get(written);
  if (exact) return exact;
  const [, method, path] = ROUTE.exec(written) ?? [];
  if (method && path)
    return operations.filter((one) => fitsWildcard(method.toUpperCase(), one.method) && fitsWildcard(path, one.path));
  const [, by, pattern = written] = /^(tag|operation):\s*(.*)$/.exec(written) ?? [];
  if (!by && !written.includes("*")) return [];
  const names = ({ id, tag, otherTags = [] }: Operation) => (by === "tag" ? [tag, ...otherTags] : [id]);
  return operations.filter((one) => names(one).some((name) => fitsWildcard(pattern, name)));
}

/** The tags that `tag:admin` names. One may have only prose. */
export function findTags(written: string, tags: Tag[] = []): Tag[] {
  const [, pattern] = /^tag:\s*(.*)$/.exec(written) ?? [];
  return pattern === undefined ? [] : tags.filter(({ name }) => fitsWildcard(pattern, name));
}

/** Its parameters and the headers of its responses. */
export const operationFields = ({ parameters, responses }: Operation): Field[] => [
  ...parameters,
  ...responses.flatMap(({ headers = [] }) => headers),
];

/** The parameters and response headers at a path, or the fields in them. */
export function findParameters(operations: Operation[], path: string, catalog: Catalog): Field[] {
  const all = operations.flatMap(operationFields);
  const [first = "", ...rest] = splitPath(path);
  // A name such as `page.size` is one parameter.
  const whole = all.filter(({ name }) => fitsWildcard(path, name) || fitsWildcard(path, encodeSegment(name)));
  if (whole.length || rest.length === 0) return whole;
  const holders = all.filter(({ name }) => fitsWildcard(first, encodeSegment(name))).map(({ shape }) => shape);
  return findFields(holders, rest.join("."), catalog);
}
