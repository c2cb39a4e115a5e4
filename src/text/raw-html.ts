import { element } from "./tree.ts";
import type { TreeBuilder } from "./tree-builder.ts";
import { isSafeUrl, linkUrls } from "./urls.ts";

const KEPT = "a b i u s em strong code sub sup span br p div pre ul ol li dl dt dd table thead tbody tr th td";

/** Each allowed tag, and the tag that stands for it. */
const ALLOWED = new Map([...KEPT.split(" ").map((tag) => [tag, tag] as const), ["tt", "code"], ["img", "a"]]);
const HEADING = /^h[1-6]$/;
const NEEDS_NO_END = /^(?:br|img|p|li|dt|dd|tr|th|td)$/;

const ATTRIBUTE = /\s+([\w:-]+)\s*=\s*(?:"([^"<]*)"|'([^'<]*)'|([^\s"'<>`]+))/g;
const TAG = /(<\/?[a-z][a-z\d]*(?:\s+[\w:-]+\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s"'<>`]+))*\s*\/?>)/i;

/** Headings are shown as strong paragraphs, so that they stay out of the page's outline. */
export function openHeading(tree: TreeBuilder): void {
  tree.open("p");
  tree.open("strong");
}

/** An image is a link to it, so that the page asks nothing of another host. */
export function addImage(tree: TreeBuilder, href: string, words: string): void {
  tree.add(tree.isIn("a") ? words || "image" : element("a", [words || href], { href }));
}

/** Adds text, with its web addresses as links unless it is in a link or in code. */
export function addText(tree: TreeBuilder, text: string): void {
  const isLiteral = tree.isIn("a") || tree.isIn("code") || tree.isIn("pre");
  for (const node of isLiteral ? [text] : linkUrls(text)) tree.add(node);
}

function keptAttributes(tag: string, given: Map<string, string>): Record<string, string> {
  const names = { a: ["href", "title"], ol: ["start"], td: ["colspan", "rowspan"], th: ["colspan", "rowspan"] }[tag];
  return Object.fromEntries([...given].filter(([name]) => names?.includes(name)));
}

/** Gives a function that adds a piece of a description's HTML: allowed tags as elements, and all else as text. */
export function rawHtmlReader(tree: TreeBuilder, source: string, decode: (text: string) => string) {
  const ended = new Set(Array.from(source.matchAll(/<\/(\w+)/g), ([, name = ""]) => name.toLowerCase()));
  /** For each name, what closes each of its open tags; nothing for one that was shown as text. */
  const closers = new Map<string, (string | undefined)[]>();

  function open(name: string, written: string): string | undefined {
    const given = new Map<string, string>();
    for (const [, key = "", double, single, bare] of written.matchAll(ATTRIBUTE)) {
      given.set(key.toLowerCase(), decode(double ?? single ?? bare ?? ""));
    }
    const url = given.get(name === "img" ? "src" : "href");
    const isHarmless = isSafeUrl(url ?? "") && ![...given.keys()].some((key) => key.startsWith("on"));
    // A tag that is never closed is a placeholder, as in "?code=<code>" or "project.<table>".
    if (!isHarmless || !(ended.has(name) || NEEDS_NO_END.test(name))) return undefined;
    if (HEADING.test(name)) {
      openHeading(tree);
      return "p";
    }
    const tag = name === "a" && !url ? "span" : ALLOWED.get(name);
    if (!tag || (name === "img" && !url)) return undefined;
    if (name === "img") addImage(tree, url ?? "", given.get("alt") ?? "");
    else if (tag === "br") tree.add(element("br"));
    else tree.open(tag, keptAttributes(tag, given));
    return tag;
  }

  function addTag(written: string): boolean {
    const name = /\w+/.exec(written)?.[0].toLowerCase() ?? "";
    const stack = closers.get(name) ?? [];
    closers.set(name, stack);
    if (!written.startsWith("</") || name === "br") {
      stack.push(open(name, written));
      return stack.at(-1) !== undefined;
    }
    const tag = stack.length ? stack.pop() : NEEDS_NO_END.test(name) ? name : undefined;
    if (tag && name !== "img") tree.close(tag);
    return tag !== undefined;
  }

  return (html: string): void => {
    for (const [at, piece] of html.split(TAG).entries()) {
      if (piece && !(at % 2 && addTag(piece))) addText(tree, decode(piece));
    }
  };
}
