import { escapeMarkdown, markdownUrl } from "./markdown-link.ts";
import { hang, markersOf } from "./plain.ts";
import { bySource, readText } from "./read.ts";
import { asBlocks, charactersOf, type Element, isBlock, type Node } from "./tree.ts";

/** A run of backticks longer than any in the code. */
function ticksFor(code: string, least: number): string {
  return "`".repeat((code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}

export function markdownCode(code: string): string {
  const line = code.replace(/[\r\n]/g, " ") || " ";
  const padding = /^`|`$|^ .* $/.test(line) ? " " : "";
  return [ticksFor(line, 1), line, ticksFor(line, 1)].join(padding);
}

export function markdownFence(code: string, language = ""): string {
  return `${ticksFor(code, 3)}${language}\n${code.replace(/\r\n?/g, "\n").trimEnd()}\n${ticksFor(code, 3)}`;
}

/** Text on one line that stays text wherever it stands, at the start of a line too. */
export function markdownWords(text: string): string {
  return guardLine(escapeMarkdown(text.replace(/\s+/g, " ").trim())).replace(/#$/, (hash, at) =>
    at > 1 ? "\\#" : hash,
  );
}

const guardLine = (line: string) => line.replace(/^[#+=-]/, "\\$&").replace(/^(\d+)([.)])(?=\s|$)/, "$1\\$2");

const EMPHASIS = new Map(Object.entries({ b: "**", strong: "**", i: "*", em: "*", s: "~~" }));

function spanOf(node: Node): string {
  if (typeof node === "string") return escapeMarkdown(node.replace(/\s+/g, " "));
  const { tag, children, attributes } = node;
  if (tag === "br") return "\n";
  if (tag === "code") return markdownCode(charactersOf(children));
  const inner = spansOf(children);
  const href = attributes?.href;
  if (href !== undefined) {
    const isBare = charactersOf(children) === href && markdownUrl(href) === href && /^https?:/.test(href);
    return isBare ? `<${href}>` : `[${inner.replaceAll("\n", " ")}](${markdownUrl(href)})`;
  }
  const mark = EMPHASIS.get(tag);
  const isSimple = children.every((child) => typeof child === "string") && /^[\p{L}\d]/u.test(inner.trim());
  if (mark && isSimple) return inner.replace(inner.trim(), (words) => mark + words + mark);
  return isBlock(node) ? ` ${inner} ` : inner;
}

function spansOf(nodes: Node[]): string {
  const spans = nodes.map(spanOf).filter(Boolean);
  // Side by side, two spans of code would run together, "!" would make a link an image, and "&" could begin an entity.
  const clashes = /^(?:``|!\[|~~|&.)$/;
  return spans
    .map((span, at) => (at && clashes.test(`${spans[at - 1]?.at(-1)}${span[0]}`) ? ` ${span}` : span))
    .join("");
}

function paragraphOf(nodes: Node[]): string {
  const lines = spansOf(nodes).split("\n");
  return lines.flatMap((line) => guardLine(line.trim()) || []).join("  \n");
}

function tableOf(table: Element): string {
  // Pipes in text are escaped already. Those in code must be too, but only in a table.
  const cellOf = (cell: Element) =>
    spansOf(cell.children)
      .replace(/\s+/g, " ")
      .trim()
      .replace(/(?<!\\)\|/g, "\\|");
  const rows = asBlocks(table.children).flatMap((section) => asBlocks(section.children));
  const [header = [], ...body] = rows.map((row) => asBlocks(row.children).map(cellOf));
  const width = body.reduce((widest, row) => Math.max(widest, row.length), header.length);
  const top = Array.from({ length: width }, (_, at) => header[at] ?? "");
  return width ? [top, top.map(() => "---"), ...body].map((row) => `| ${row.join(" | ")} |`).join("\n") : "";
}

function blockOf(block: Element): string {
  const { tag, children } = block;
  if (tag === "p") return paragraphOf(children);
  if (tag === "pre") return markdownFence(charactersOf(children));
  if (tag === "hr") return "***";
  if (tag === "table") return tableOf(block);
  if (tag === "blockquote") return blocksOf(children).replace(/^|(?<=\n)/g, "> ");
  if (tag !== "ul" && tag !== "ol") return blocksOf(children);
  const markers = markersOf(block);
  return asBlocks(children)
    .map((item, at) => hang(markers[at] ?? "", blockOf(item)))
    .join("\n");
}

function blocksOf(nodes: Node[]): string {
  return asBlocks(nodes).map(blockOf).filter(Boolean).join("\n\n");
}

/** A description as Markdown that shows what its page shows, and holds no HTML. */
export const markdownOf = bySource((text) => blocksOf(readText(text)));
