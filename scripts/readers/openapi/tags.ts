import type { Operation } from "../../../src/model/types.ts";

export const UNTAGGED = "default";

/** As many operations as one page holds comfortably. */
const MOST_UNTAGGED = 20;

const isTelling = (segment: string) => /^\p{L}/u.test(segment) && !/[{}]|^(v\d[\w.]*|api|rest)$/i.test(segment);

function segmentsOf({ path }: Operation): string[] {
  const [route = ""] = path.split(/[?#]/);
  return route
    .split("/")
    .map((segment) => segment.replace(/(\.(json|xml|\{\w+\})|:.*)$/, ""))
    .filter(isTelling);
}

/** Where many operations have no tag, gives each the first segment of its path that they do not all share. */
export function withPathTags(operations: Operation[]): Operation[] {
  const isUntagged = ({ tag, outgoing }: Operation) => tag === UNTAGGED && !outgoing;
  const paths = operations.filter(isUntagged).map(segmentsOf);
  if (paths.length <= MOST_UNTAGGED) return operations;
  let depth = 0;
  while (new Set(paths.flatMap((segments) => segments[depth] ?? [])).size === 1) depth += 1;
  return operations.map((operation) => {
    if (!isUntagged(operation)) return operation;
    const segments = segmentsOf(operation);
    return { ...operation, tag: segments[depth] ?? segments.at(-1) ?? UNTAGGED };
  });
}
