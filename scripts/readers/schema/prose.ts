import { fold } from "../../../src/model/spelling.ts";
import type { Text } from "../../../src/model/types.ts";
import type { JsonNode } from "../refs/json-node.ts";
import { DEPRECATION_MESSAGES, deprecationMessageAt } from "./marks.ts";
import type { Part, SchemaContext } from "./scope.ts";

type TextContext = Pick<SchemaContext, "options" | "references">;

const OTHER_PROSE = new Set(["title", "markdownDescription", "externalDocs", ...DEPRECATION_MESSAGES]);

/** Paragraphs as one text. */
export function toText(paragraphs: (string | undefined)[], { options }: TextContext): Text | undefined {
  const source = [...new Set(paragraphs)].filter((paragraph) => paragraph?.trim()).join("\n\n");
  return source ? { source, dialect: options.dialect } : undefined;
}

/** An address as a link in a description. */
export function markdownLink(url: string, { options }: TextContext): string {
  const escaped = url.replace(/[\\<>[\]*_]/g, "\\$&");
  return options.dialect === "plain" ? url : `[${escaped}](<${escaped}>)`;
}

function externalDocs(node: JsonNode, scope: TextContext): string | undefined {
  const docs = node.at("externalDocs");
  const url = docs?.word("url")?.trim();
  if (!url) return docs?.word("description");
  const label = docs?.word("description")?.trim().replace(/[.:]$/, "") || "More info";
  return `${label}: ${markdownLink(url, scope)}`;
}

/** The description of anything in a document, and the link to its further docs. */
export function readParagraphs(node: JsonNode, scope: TextContext): (string | undefined)[] {
  const description = scope.references.prose(node, "description") || node.word("markdownDescription");
  return [description, deprecationMessageAt(node), externalDocs(node, scope)];
}

export function describe(node: JsonNode, scope: TextContext): Text | undefined {
  return toText(readParagraphs(node, scope), scope);
}

/** A title is prose unless it repeats the name or the description, or is an identifier that a generator left. */
function proseTitle(node: JsonNode, name: string, description = ""): string | undefined {
  const title = node.word("title")?.trim();
  if (!title || fold(title) === fold(name) || fold(description).includes(fold(title))) return undefined;
  const isIdentifier = !/\s/.test(title) && /[_.]|\p{Ll}\p{Lu}/u.test(title.slice(0, -1));
  return isIdentifier ? undefined : title;
}

/** All that a value's own schemas say of it, outermost first; failing that, what the nearest inherited one says. */
export function readText(parts: Part[], name: string, scope: TextContext): Text | undefined {
  const [only] = parts;
  if (parts.length === 1 && only && !only.node.hasAny(OTHER_PROSE)) {
    const source = scope.references.prose(only.node, "description");
    return source?.trim() ? { source, dialect: scope.options.dialect } : undefined;
  }
  const said = (node: JsonNode) => {
    const paragraphs = readParagraphs(node, scope);
    return [proseTitle(node, name, paragraphs[0]), ...paragraphs];
  };
  const mine = parts.filter((part) => !part.inherited).map((part) => part.node);
  const outerFirst = mine.length > 1 ? mine.toSorted((a, b) => countCompositions(a) - countCompositions(b)) : mine;
  const isDescribed = (node: JsonNode) => Boolean(readParagraphs(node, scope)[0]);
  const nearest =
    mine.length < parts.length && !mine.some(isDescribed) && parts.findLast(({ node }) => isDescribed(node));
  const text = toText([...(nearest ? readParagraphs(nearest.node, scope) : []), ...outerFirst.flatMap(said)], scope);
  const titled = !text && parts.findLast(({ node }) => node.keys.title && node.parent?.key === "properties");
  return titled ? toText(said(titled.node), scope) : text;
}

/** How many compositions a schema is a member of. */
function countCompositions({ parent }: JsonNode): number {
  return parent?.parent && Array.isArray(parent.value) ? 1 + countCompositions(parent.parent) : 0;
}
