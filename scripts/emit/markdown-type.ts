import { historyOf } from "../../src/diff/history.ts";
import { exampleOf } from "../../src/example/example.ts";
import { address, LATEST, slugOf } from "../../src/model/addresses.ts";
import {
  aliasChain,
  apiVersionOf,
  type Catalog,
  catalogOf,
  innerShapes,
  newestRelease,
} from "../../src/model/catalog.ts";
import { labelPieces } from "../../src/model/labels.ts";
import { ownFields } from "../../src/model/paths.ts";
import { displayPath } from "../../src/model/segments.ts";
import type { Api, ChoiceShape, Field, Marks, Note, Shape, Text, Type } from "../../src/model/types.ts";
import { usesByHeld } from "../../src/model/usage.ts";
import { markdownCode, markdownFence, markdownOf, markdownWords } from "../../src/text/markdown.ts";
import { escapeMarkdown, markdownLink } from "../../src/text/markdown-link.ts";
import { hang } from "../../src/text/plain.ts";
import { describeRules, type RuleLine, ruleMarks } from "../../src/text/rules.ts";

const MOST_USES = 20;

const words = (text: string) => escapeMarkdown(text.replace(/\s+/g, " "));
const prose = (text?: Text) => (text ? markdownOf(text) : "");
const paragraphs = (parts: (string | undefined)[]) => parts.filter(Boolean).join("\n\n");
const bullets = (items: string[]) => items.map((item) => hang("- ", item)).join("\n");
const section = (title: string, body: string) => body && `## ${title}\n\n${body}`;

export const markdownFile = (type: Type) => `${slugOf(type)}.md`;

function label(shape: Shape, catalog: Catalog): string {
  const pieces = labelPieces(shape, catalog);
  return pieces
    .map((one) => (typeof one === "string" ? words(one) : markdownLink(one.title, markdownFile(one))))
    .join("");
}

function rule({ label, pieces, values = [] }: RuleLine): string {
  const start = `${markdownWords(label)}:`;
  if (values.some(({ text }) => text)) {
    const items = values.map(({ code, text }) => [markdownCode(code), prose(text)].filter(Boolean));
    return `${start}\n${bullets(items.map((item) => item.join(/^[\p{L}]/u.test(item[1] ?? "") ? ": " : "\n\n")))}`;
  }
  const said = pieces.map((piece) => (typeof piece === "string" ? words(piece) : markdownCode(piece.code)));
  return `${start} ${said.join("")}${values.map(({ code }) => markdownCode(code)).join(", ")}`;
}

/** A choice whose variants the label does not tell in full. */
function choice({ mode, variants, discriminator }: ChoiceShape, catalog: Catalog): string[] {
  if (variants.every(({ shape, requires }) => shape.kind === "scalar" && !requires)) return [];
  const items = variants.map(({ shape, values = [], requires = [] }) => {
    const names = shape.kind === "object" ? shape.fields.map(({ name }) => name) : [];
    const details = Object.entries({ for: values, with: names, requires }).filter(([, list]) => list.length);
    const said = details.map(([word, list]) => `${word} ${list.map(markdownCode).join(", ")}`);
    return `As ${[label(shape, catalog), ...said].join(", ")}`;
  });
  const decided = discriminator ? `, decided by ${markdownCode(discriminator)}` : "";
  return [`${mode === "one" ? "One" : "Any"} of these${decided}:\n${bullets(items)}`];
}

const within = (shape: Shape): Shape[] => [shape, ...innerShapes(shape).flatMap(within)];

function marksOf({ deprecated, stage, featureGates = [], protobufNumber }: Marks = {}): string[] {
  return [
    deprecated && "deprecated",
    stage,
    ...featureGates.map((gate) => `feature gate ${markdownCode(gate)}`),
    protobufNumber !== undefined && `protobuf field ${protobufNumber}`,
  ].flatMap((mark) => mark || []);
}

function note({ text, example, links = [] }: Note): string {
  const parts = [
    prose(text),
    example && markdownFence(example),
    bullets(links.map(({ title, url }) => markdownLink(title, url))),
  ];
  return paragraphs(["**Note**", ...parts]);
}

/** What a type and a field have alike: a line of facts, the description, rules and notes. */
function body(holder: Field | Type, facts: (string | undefined)[], catalog: Catalog): string {
  const { shape, text, marks, notes = [] } = holder;
  const all = [label(shape, catalog), ...ruleMarks(shape, catalog).map(words), ...facts, ...marksOf(marks)];
  const choices = within(shape).flatMap((one) => (one.kind === "choice" ? choice(one, catalog) : []));
  return paragraphs([
    `Type: ${all.filter(Boolean).join(", ")}`,
    prose(text ?? aliasChain(shape, catalog).find((type) => type.text)?.text),
    ...within(shape).map((one) => prose(one.text)),
    bullets([...describeRules(shape, catalog).map(rule), ...choices]),
    ...notes.map(note),
  ]);
}

/** A type of the newest release, with its own fields. Named types are links to their own files. */
export function typeMarkdown(type: Type, api: Api, base: string): string {
  const release = newestRelease(api);
  const catalog = catalogOf(release);
  const since = (owner: Type, path?: string) => {
    const name = historyOf(api).since(release.name, owner.name, path);
    return name && `since ${words(name)}`;
  };
  const owner = aliasChain(type.shape, catalog).at(-1) ?? type;
  const fields = ownFields(owner, catalog).flatMap(({ path, field }) => [
    `### ${markdownCode(displayPath(path))}`,
    body(field, [field.required && "required", since(owner, path)], catalog),
  ]);
  const { resource } = type;
  const uses = (usesByHeld(release).get(type.name) ?? []).map(({ holder, path }) =>
    markdownLink([holder.name, displayPath(path)].filter(Boolean).join("."), markdownFile(holder)),
  );
  const more = uses.length > MOST_USES ? [`and ${uses.length - MOST_USES} more`] : [];
  const [example] = exampleOf(type, catalog);
  const page = address({ base, api: api.id, release: LATEST }, { type });
  return `${paragraphs([
    `# ${markdownWords(type.title)}`,
    `${markdownCode(type.name)} in ${markdownLink(`${api.title} ${release.name}`, page)}`,
    resource && `apiVersion ${markdownCode(apiVersionOf(resource))}, kind ${markdownCode(resource.kind)}`,
    body(type, [resource?.scope && `scope ${resource.scope}`, since(type)], catalog),
    section("Fields", paragraphs(fields)),
    section("Example", example ? markdownFence(example.yaml, "yaml") : ""),
    section("Used by", bullets([...uses.slice(0, MOST_USES), ...more])),
  ])}\n`;
}
