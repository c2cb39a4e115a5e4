import { obtain } from "../model/memo.ts";
import type { Text } from "../model/types.ts";
import { readMarkdown } from "./markdown-dialect.ts";
import { readPlain } from "./plain-dialect.ts";
import { charactersOf, type Element, element, isBlock, type Node } from "./tree.ts";

// Words and common punctuation on one line mean the same in both dialects, and most descriptions are no more.
const ONLY_WORDS = /^\p{L}[\p{L}\d ,.;'"()/?%=-]*$/u;

/** Drops empty paragraphs, takes the paragraph off a list item that has only one, and names each nameless link. */
function tidy(nodes: Node[]): Node[] {
  return nodes.flatMap((node): Node[] => {
    if (typeof node === "string") return node ? [node] : [];
    const children = tidy(node.children);
    const isEmpty = (node.tag === "p" || node.tag === "a") && !charactersOf(children).trim();
    if (isEmpty) return node.tag === "a" ? [{ ...node, children: [node.attributes?.href || "link"] }] : [];
    const [first, ...rest] = children.filter((child) => typeof child !== "string" || child.trim());
    const isTight = node.tag === "li" && rest.every((one) => isBlock(one) && /^[uo]l$/.test(one.tag));
    const isParagraph = first !== undefined && isBlock(first) && first.tag === "p";
    return [{ ...node, children: isTight && isParagraph ? [...first.children, ...rest] : children }];
  });
}

/** A description as blocks. */
export function readText({ source, dialect }: Text): Element[] {
  if (ONLY_WORDS.test(source) && source[1] !== ")") return [element("p", [source])];
  return tidy(dialect === "plain" ? readPlain(source) : readMarkdown(source)).filter(isBlock);
}

/** Remembers a function's result for each source, since releases and types repeat most descriptions. */
export function bySource(compute: (text: Text) => string): (text: Text) => string {
  const known = { plain: new Map<string, string>(), markdown: new Map<string, string>() };
  return (text) => obtain(known[text.dialect], text.source, () => compute(text));
}
