import { shapeForEditors } from "../../src/check/kubernetes/for-editors.ts";
import { schemaFileName } from "../../src/check/schema/addresses.ts";
import { exportSchema } from "../../src/check/schema/export.ts";
import { nameInReference, referenceTo, type Schema } from "../../src/check/schema/keywords.ts";
import { serverKind } from "../../src/kubernetes/types.ts";
import { LATEST, schemaAddress } from "../../src/model/addresses.ts";
import { type Catalog, typesByName } from "../../src/model/catalog.ts";
import { obtain } from "../../src/model/memo.ts";
import { listPublished } from "../../src/model/published.ts";
import { mapInside } from "../../src/model/rewrite.ts";
import type { Release, Shape, Site, Type } from "../../src/model/types.ts";
import type { Write } from "./output.ts";

/** In a folder, which no type has, whose name no API group can have. */
const SHARED_FILE = "_all/types.json";

/** Where every type reaches every other, a copy of them in each file would grow with the square. */
const MOST_COPIES = 20;

interface Definition {
  json: string;
  names: string[];
}

function isJavaScriptPattern(pattern: string): boolean {
  try {
    return Boolean(new RegExp(pattern, "u"));
  } catch {
    return false;
  }
}

function described({ pattern, ...schema }: Schema, { text, rules }: Shape): Schema {
  return {
    ...(text && { description: text.source }),
    ...(rules?.default !== undefined && { default: JSON.parse(rules.default) }),
    ...schema,
    // A validator would give up on the whole file.
    ...(pattern !== undefined && isJavaScriptPattern(pattern) && { pattern }),
  };
}

const withTexts = (shape: Shape): Shape =>
  mapInside(shape, withTexts, (field) => ({ ...field, shape: { ...withTexts(field.shape), text: field.text } }));

function defineType(type: Type, catalog: Catalog): Definition {
  const server = serverKind(type);
  const shape = server ? shapeForEditors(type, server) : { ...withTexts(type.shape), text: type.text };
  const json = JSON.stringify(exportSchema(shape, catalog, { finish: described }));
  const references = Array.from(json.matchAll(/"\$ref":"(#\/\$defs\/[^"\\]*)"/g), ([, reference = ""]) => reference);
  return { json, names: [...new Set(references)].map(nameInReference) };
}

/** Kubernetes needs nothing that is newer than draft 7, which every editor reads. */
const chooseDraft = (type: Type) =>
  serverKind(type) ? "http://json-schema.org/draft-07/schema#" : "https://json-schema.org/draft/2020-12/schema";

function listSchemaFiles(release: Release, isLatest: boolean, known: Map<Type, Definition>): Map<string, string> {
  const catalog = typesByName(release);
  const define = (type: Type) => {
    // A type that releases share may refer to one that only some of them have.
    if (known.get(type)?.names.some((name) => !catalog.has(name))) known.delete(type);
    return obtain(known, type, () => defineType(type, catalog));
  };
  const document = (type: Type, $ref: string, defined: Iterable<Type>) => {
    const head = JSON.stringify({ $schema: chooseDraft(type), title: type.title, allOf: [{ $ref }] });
    const definitions = [...defined].map((one) => `${JSON.stringify(one.name)}:${define(one).json}`);
    return `${head.slice(0, -1)},"$defs":{${definitions.join(",")}}}\n`;
  };
  const published = release.types.flatMap((type) => {
    const file = schemaFileName(type, release, isLatest);
    return file ? [{ type, file }] : [];
  });

  const files = new Map<string, string>();
  let size = 0;
  const once = published.length ? release.types.reduce((sum, type) => sum + define(type).json.length, 0) : 0;
  for (const { type, file } of published) {
    const reached = new Set([type]);
    for (const one of reached) for (const name of define(one).names) reached.add(catalog.get(name) ?? type);
    const text = document(type, referenceTo(type.name), reached);
    files.set(file, text);
    size += text.length;
    if (size <= Math.max(MOST_COPIES * once, 100_000)) continue;
    const stubs = published.map((one): [string, string] => {
      const shared = `${one.file.includes("/") ? "../" : ""}${SHARED_FILE}`;
      return [one.file, document(one.type, shared + referenceTo(one.type.name), [])];
    });
    return new Map([...stubs, [SHARED_FILE, document(type, referenceTo(type.name), release.types)]]);
  }
  return files;
}

/** Writes a JSON Schema for each kind, or for each type of an API that has no kinds. */
export function emitJsonSchemas(site: Site, write: Write): void {
  for (const api of site.apis) {
    const known = new Map<Type, Definition>();
    for (const { release, names } of listPublished(api))
      for (const name of names) {
        for (const [file, text] of listSchemaFiles(release, name === LATEST, known)) {
          write(schemaAddress({ base: "", api: api.id, release: name }, file), text);
        }
      }
  }
}
