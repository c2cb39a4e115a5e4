import { obtain } from "../../src/model/memo.ts";
import { InputError } from "../errors.ts";
import { isLfsPointer } from "../input/faults.ts";
import { isMapping, parseDocuments } from "../input/parse.ts";
import { SOURCE_FILE, type Source, type SourceFile } from "../input/source.ts";
import type { PassedOver } from "../sources/passed-over.ts";
import { isCode, readCode } from "./code.ts";
import type { ContentExport } from "./content-schema.ts";
import { readDocument } from "./document.ts";
import { findCharts } from "./helm/files.ts";
import { type Discovered, type Manifest, readDiscovery, readManifest, unwrapList } from "./objects.ts";
import type { ReadContext, Reading } from "./reading.ts";
import { fileIdentifier } from "./refs/identifiers.ts";
import { JsonNode } from "./refs/json-node.ts";

/** What one file turned out to hold. */
export interface FileContents {
  entry: SourceFile;
  /** Whether it was of use: as a schema document, as code, or as the target of a `$ref`. */
  isUsed: boolean;
  /** Why it was not read, where that is not simply that it is no schema document. */
  fault?: Omit<PassedOver, "name">;
  isEmpty?: boolean;
  isCode?: boolean;
  readings: Reading[];
  content?: ContentExport;
  manifests: Manifest[];
  discovered: Discovered[];
}

interface Parsed {
  found: FileContents;
  source: Source;
  documents: unknown[];
}

/** As `crd.yaml.tpl`, which is no prose that happens to quote a schema. */
const DATA_TEMPLATE = /\.(?:json|ya?ml|tpl|tmpl|j2)(?:\.\w+)?$/i;
const SIGNS = /swagger|openapi|\$schema|CustomResourceDefinition/;
const PIECE_OF_SCHEMA = /(?:\$ref|\bproperties|\bresponses)["']?:/;

/** Whether a document says what it is. One that does not may be a schema, or a piece of another document. */
function declaresItself(document: unknown): boolean {
  const keys = ["swagger", "openapi", "swaggerVersion", "$schema", "apiVersion", "kind"];
  return isMapping(document) && keys.some((key) => key in document && !isMapping(document[key]));
}

function isContentExport(document: unknown): document is Record<string, unknown> {
  if (!isMapping(document) || !("format" in document && "api" in document)) return false;
  return typeof document.format === "number" || "release" in document;
}

/** A file's text and documents. In a folder, one whose name does not promise data may be anything at all. */
async function openEntry(
  entry: SourceFile,
): Promise<{ source?: Source; documents?: unknown[]; fault?: FileContents["fault"] }> {
  const mayBeAnything = entry.folder !== undefined && !SOURCE_FILE.test(entry.name);
  let source: Source | undefined;
  try {
    source = await entry.read();
    if (isCode(source) && !isLfsPointer(source)) return { source };
    const hasSigns = SIGNS.test(source.text) || isLfsPointer(source);
    if (mayBeAnything && !hasSigns) return {};
    // What only lies in a folder, and shows no sign of a schema, may be a key file or the values for production.
    const isSecret = entry.folder !== undefined && !hasSigns && !PIECE_OF_SCHEMA.test(source.text);
    return { source, documents: parseDocuments({ ...source, isSecret }) };
  } catch (error) {
    if (!mayBeAnything || !(error instanceof InputError)) throw error;
    const reason =
      source && (isLfsPointer(source) ? "a Git LFS pointer, not the file itself." : "it cannot be parsed.");
    return { fault: reason ? { reason, isUnreadable: DATA_TEMPLATE.test(entry.name) } : undefined };
  }
}

async function readInto({ found, source, documents }: Parsed, context: ReadContext): Promise<void> {
  for (const document of documents.flatMap(unwrapList)) {
    if (isContentExport(document)) {
      found.content = (await import("./content.ts")).readContent(document, source);
      found.readings.push({ ...found.content.release, source: source.name });
      continue;
    }
    const discovered = readDiscovery(document);
    const reading = discovered ? undefined : await readDocument(document, source, context);
    const manifest = discovered || reading ? undefined : readManifest(document);
    if (discovered) found.discovered.push(...discovered);
    if (reading) found.readings.push(reading);
    if (manifest) found.manifests.push(manifest);
    found.isUsed ||= discovered !== undefined;
  }
  found.isUsed ||= found.readings.length > 0;
}

/** Tells each file's format from its content, and reads it. Charts come first, and then the order of the entries. */
export async function readSourceFiles(
  entries: SourceFile[],
  given: ReadContext,
  wasReferredTo: (source: Source) => boolean,
): Promise<{ contents: FileContents[]; code: Reading[] }> {
  const contents: FileContents[] = [];
  const code: Source[] = [];
  const identified = new Map<string, URL>();
  const context = { ...given, identified };
  // A schema with an `$id` may refer by theirs to sources that come after it.
  const waiting: Parsed[] = [];
  const undeclared: Parsed[] = [];
  const { charts, others } = await findCharts(entries);
  const crds: SourceFile[] = [];
  for (const files of charts) {
    const chart = await (await import("./helm/index.ts")).readChart(files, context);
    const empty = { readings: [], manifests: [], discovered: [] };
    const fault = { reason: "no part of a chart's values or CRDs." };
    contents.push({ ...empty, entry: chart.file, isUsed: true, readings: [chart.reading] });
    contents.push(...chart.unread.map((entry) => ({ ...empty, entry, isUsed: false, fault })));
    crds.push(...chart.crds);
  }
  for (const entry of [...crds, ...others]) {
    const { source, documents, fault } = await openEntry(entry);
    const isEmpty = documents ? documents.length === 0 : source?.text.trim() === "";
    const found: FileContents = { entry, isUsed: false, fault, isEmpty, readings: [], manifests: [], discovered: [] };
    contents.push(found);
    if (!source) continue;
    if (!documents) {
      code.push(source);
      found.isCode = true;
      continue;
    }
    const identifier = fileIdentifier(new JsonNode(documents[0], source));
    if (identifier) obtain(identified, identifier, () => source.location);
    const parsed = { found, source, documents };
    if (!documents.some((one) => declaresItself(one) || isContentExport(one))) undeclared.push(parsed);
    else if (identifier) waiting.push(parsed);
    else await readInto(parsed, context);
  }
  for (const parsed of waiting) await readInto(parsed, context);
  // A piece of a larger document is read as part of that, and would be misread alone.
  const loose = undeclared.filter(({ source }) => !wasReferredTo(source));
  for (const parsed of loose) await readInto(parsed, context);
  for (const { found, source } of undeclared) found.isUsed ||= wasReferredTo(source);
  const readings = code.length ? await readCode(code, context) : [];
  for (const found of contents) if (found.isCode) found.isUsed = readings.length > 0;
  return { contents, code: readings };
}
