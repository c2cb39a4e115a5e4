import { extname } from "node:path";
import { lineFinder } from "../../src/check/read/lines.ts";
import type { Position } from "../findings/report.ts";
import { parseArticle } from "./parse/index.ts";
import type { Parts, Span, Syntax } from "./parse/parts.ts";

export type ExportFormat = "json" | "json-lines" | "xml" | "csv";

const FORMATS = new Map<string, Syntax | ExportFormat>([
  [".md", "markdown"],
  [".markdown", "markdown"],
  [".mdx", "mdx"],
  [".html", "html"],
  [".htm", "html"],
  [".rst", "rst"],
  [".txt", "text"],
  [".json", "json"],
  [".jsonl", "json-lines"],
  [".ndjson", "json-lines"],
  [".xml", "xml"],
  [".csv", "csv"],
  [".tsv", "csv"],
]);

export const isExport = (format: string): format is ExportFormat => /^(?:json|xml|csv)/.test(format);

export const EXTENSIONS = [...FORMATS.keys()];

/** Those of the formats that have code and comments. */
export const MARKUP_EXTENSIONS = EXTENSIONS.filter((extension) => extension !== ".txt");

/** Those of them that hold one article. */
export const PAGE_EXTENSIONS = MARKUP_EXTENSIONS.filter((extension) => !isExport(FORMATS.get(extension) ?? ""));

export const fileFormat = (file: string) => FORMATS.get(extname(file).toLowerCase()) ?? "text";

/** New text for a stretch. */
export interface Edit extends Span {
  text: string;
}

/** A file's whole text, or one body in an export. */
export interface Article extends Parts {
  text: string;
  syntax: Syntax;
  locate(at: number): Position;
  /** Turns edits of its text into edits of its file's. */
  toFile(edits: Edit[]): Edit[];
}

/** Gives the line and column of each position in a file's text. */
export function locator(file: string, text: string): (at: number) => Position {
  const lineAt = lineFinder(text);
  return (at) => ({ file, ...lineAt(at) });
}

/** The articles in a file's text: itself, or each body of an export. Throws `UnreadableArticle`. */
export async function* parseArticles(file: string, text: string): AsyncGenerator<Article> {
  const [format, locate] = [fileFormat(file), locator(file, text)];
  if (!isExport(format))
    yield { ...(await parseArticle(text, format)), text, syntax: format, locate, toFile: (edits) => edits };
  else yield* (await import("./exports.ts")).parseExport(text, format, locate);
}
