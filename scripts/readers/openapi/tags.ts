import { groupBy, obtain } from "../../../src/model/memo.ts";
import type { Operation, Tag } from "../../../src/model/types.ts";
import { type JsonNode, readWords } from "../refs/json-node.ts";
import { isInternal } from "../schema/marks.ts";
import { readParagraphs, toText } from "../schema/prose.ts";
import type { SchemaContext } from "../schema/scope.ts";

export const UNTAGGED = "default";

/** The tags that a document declares: in the order of its `x-tagGroups`, then in their own. */
export function readTags(root: JsonNode, scope: SchemaContext): Tag[] {
  const tags = new Map<string, Tag>();
  for (const group of scope.references.items(root, "x-tagGroups")) {
    const internal = isInternal([group], scope.options) || undefined;
    for (const name of readWords(group.keys.tags))
      obtain(tags, name, () => ({ name, group: group.word("name"), internal }));
  }
  for (const tag of scope.references.items(root, "tags")) {
    const name = tag.word("name");
    if (!name) continue;
    const known = tags.get(name);
    const [title, summary] = [tag.word("x-displayName"), tag.word("summary")].flatMap((one) => one?.trim() || []);
    tags.set(name, {
      name,
      title: title ?? known?.title,
      text: toText([known?.text?.source, summary, ...readParagraphs(tag, scope)], scope),
      parent: tag.word("parent"),
      group: known?.group,
      internal: isInternal([tag], scope.options) || known?.internal,
    });
  }
  // What stands under an internal tag is internal.
  const internal = new Set([...tags.values()].filter((tag) => tag.internal));
  const children = groupBy([...tags.values()], ({ parent }) => parent);
  for (const { name } of internal)
    for (const child of children.get(name) ?? []) internal.add(Object.assign(child, { internal: true }));
  return [...tags.values()];
}

/** As many operations as one page holds comfortably. */
const MOST_UNTAGGED = 20;

const namesResource = (segment: string) => /^\p{L}/u.test(segment) && !/[{}]|^(v\d[\w.]*|api|rest)$/i.test(segment);

function resourceSegments({ path }: Operation): string[] {
  const [route = ""] = path.split(/[?#]/);
  return route
    .split("/")
    .map((segment) => segment.replace(/(\.(json|xml|\{\w+\})|:.*)$/, ""))
    .filter(namesResource);
}

/** Where many operations have no tag, gives each the first segment of its path that they do not all share. */
export function withPathTags(operations: Operation[]): Operation[] {
  const isUntagged = ({ tag, outgoing }: Operation) => tag === UNTAGGED && !outgoing;
  const paths = operations.filter(isUntagged).map(resourceSegments);
  if (paths.length <= MOST_UNTAGGED) return operations;
  let depth = 0;
  while (new Set(paths.flatMap((segments) => segments[depth] ?? [])).size === 1) depth += 1;
  return operations.map((operation) => {
    if (!isUntagged(operation)) return operation;
    const segments = resourceSegments(operation);
    return { ...operation, tag: segments[depth] ?? segments.at(-1) ?? UNTAGGED };
  });
}
