import { isText, mapParts } from "../../src/model/rewrite.ts";
import { emptyComments } from "../../src/text/comments.ts";
import type { Source } from "../input/source.ts";
import { isCrd, readCrd } from "./crd/index.ts";
import { isJsonSchema, readJsonSchema } from "./json-schema/index.ts";
import { readLogo, withImages } from "./openapi/images.ts";
import { readOpenApi } from "./openapi/index.ts";
import { publicObjects } from "./openapi/objects.ts";
import { unshownNotices } from "./openapi/unshown.ts";
import type { ReadContext, Reading } from "./reading.ts";
import { bundle } from "./refs/bundle.ts";
import { ignoresSiblings } from "./refs/identifiers.ts";
import { withReferences } from "./refs/index.ts";
import { JsonNode } from "./refs/json-node.ts";
import { Converter } from "./schema/converter.ts";
import { chooseDialect } from "./schema/dialect.ts";
import type { SchemaOptions } from "./schema/scope.ts";
import { readSwagger12 } from "./swagger12/index.ts";
import { swagger12Options } from "./swagger12/models.ts";

interface Format {
  read(converter: Converter): Omit<Reading, "source"> | undefined;
  options: SchemaOptions;
}

function detectFormat(root: JsonNode): Format | undefined {
  // A tool's settings may have a key `openapi` too, with a path or `true` under it.
  if (/^v?\d/.test(root.word("openapi") ?? root.word("swagger") ?? "")) {
    const isLenient = !/^v?3\.[1-9]/.test(root.word("openapi") ?? "");
    return { read: readOpenApi, options: { dialect: chooseDialect(root), isLenient } };
  }
  if (root.word("swaggerVersion")) return { read: readSwagger12, options: swagger12Options(root) };
  if (isCrd(root)) return { read: readCrd, options: { dialect: "plain" } };
  if (!isJsonSchema(root)) return undefined;
  const marksRequired = !/draft-0[4-7]|\/draft\//.test(root.word("$schema") ?? "");
  return {
    read: readJsonSchema,
    options: { dialect: chooseDialect(root), marksRequired, titlesFiles: true, ignoresSiblings: ignoresSiblings(root) },
  };
}

const withoutComments = (part: object) =>
  isText(part) && part.dialect === "markdown" ? { ...part, source: emptyComments(part.source) } : part;

/** Reads one parsed document into the model; nothing if it is no schema document. */
export async function readDocument(
  document: unknown,
  source: Source,
  context: ReadContext,
): Promise<Reading | undefined> {
  const root = new JsonNode(document, source);
  const format = detectFormat(root);
  if (!format) return undefined;
  const { converter, reading, objects } = await withReferences(root, context, (references) => {
    const settings = { extensions: context.extensions, publishInternal: context.publishInternal };
    const converter = new Converter(references, { ...format.options, ...settings });
    // Kubernetes' documents are generated, and large.
    const isWritten = format.read === readOpenApi && format.options.dialect === "markdown";
    return { converter, reading: format.read(converter), objects: isWritten ? publicObjects(converter) : [] };
  });
  for (const warning of converter.warnings.list()) context.log.warn(warning);
  if (context.validate && format.read === readOpenApi) {
    const { validate } = await import("./refs/swagger-parser.ts");
    await validate(converter.references, context);
  }
  if (!reading) return undefined;
  for (const notice of unshownNotices(objects, reading, converter.options)) context.log.notice(notice);
  const illustrated = await withImages(reading, objects, converter.references, context);
  const logo = format.read === readOpenApi && (await readLogo(root, context));
  const whole = context.download && format.read === readOpenApi ? bundle(converter.references) : undefined;
  const parts = converter.references.files.mention("!--") ? mapParts(illustrated, withoutComments) : illustrated;
  const info = logo ? { ...parts.info, logo } : parts.info;
  return { source: source.name, ...parts, info, document: whole, borrowed: converter.names.borrowed };
}
