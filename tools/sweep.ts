/** Reads every JSON and YAML file under a folder into the model, and checks that no field is lost. Other losses are in the log. */
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { InputError } from "../scripts/errors.ts";
import { parseDocuments } from "../scripts/input/parse.ts";
import type { Source } from "../scripts/input/source.ts";
import { createLog } from "../scripts/log.ts";
import { readDocument } from "../scripts/readers/document.ts";
import type { Reading } from "../scripts/readers/reading.ts";
import { JsonNode, readWords } from "../scripts/readers/refs/json-node.ts";
import { typesByName } from "../src/model/catalog.ts";
import { listMembers, refTo } from "../src/model/members.ts";
import { encodeSegment } from "../src/model/segments.ts";

function open(location: URL, name = location.pathname): Source {
  const bytes = readFileSync(location);
  return { name, location, text: new TextDecoder().decode(name.endsWith(".gz") ? gunzipSync(bytes) : bytes) };
}

const counts = { documents: 0, types: 0, properties: 0, operations: 0, warnings: 0 };
const outcomes = { refused: 0, crashed: 0, faults: 0 };

/** Each property of each named schema must be a member of its type, with its description and required mark. */
function* faultsInFields(root: JsonNode, reading: Reading): Generator<string> {
  const catalog = typesByName(reading);
  const schemas = root.at("definitions") ?? root.at("components")?.at("schemas") ?? root.at("models");
  for (const schema of schemas?.entries() ?? []) {
    if (!catalog.has(schema.key)) yield `${schema.pointer} is no type`;
    const properties = schema.at("properties")?.entries() ?? [];
    const members = properties.length ? listMembers(refTo({ name: schema.key }), catalog) : [];
    const fields = new Map(members.map(({ segment, field }) => [segment, field]));
    for (const property of properties) {
      counts.properties += 1;
      const field = fields.get(encodeSegment(property.key));
      const isRequired = readWords(schema.keys.required).includes(property.key);
      if (!field) yield `${property.pointer} is no field`;
      else if (!(field.text?.source ?? "").includes(property.word("description")?.trim() ?? ""))
        yield `${property.pointer} lost its description`;
      else if (!schema.keys.allOf && isRequired !== Boolean(field.required))
        yield `${property.pointer} has the wrong required mark`;
    }
  }
}

async function sweep(source: Source): Promise<void> {
  const log = createLog({ write: (line) => console.log(line) });
  const beside = async (url: URL) => (url.protocol === "file:" && existsSync(url) ? open(url) : undefined);
  for (const document of parseDocuments(source)) {
    const reading = await readDocument(document, source, { log, validate: false, open: beside });
    if (!reading) continue;
    counts.documents += 1;
    counts.types += reading.types.length;
    counts.operations += reading.operations.length;
    const root = new JsonNode(document, source);
    const faults = [...faultsInFields(root, reading)];
    outcomes.faults += faults.length;
    if (faults.length) console.log(`fault: ${source.name}: ${faults[0]} (${faults.length} in all)`);
  }
  counts.warnings += log.warnings.length;
}

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error("usage: tsx tools/sweep.ts FOLDER");
  process.exit(2);
}
for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
  const path = join(folder, name);
  if (!/\.(json|ya?ml)(\.gz)?$/i.test(name) || !statSync(path).isFile()) continue;
  try {
    await sweep(open(pathToFileURL(path), name));
  } catch (error) {
    outcomes[error instanceof InputError ? "refused" : "crashed"] += 1;
    console.log(...(error instanceof InputError ? [`refused: ${error.message}`] : [`crashed: ${name}:`, error]));
  }
}
console.log({ ...counts, ...outcomes });
process.exitCode = outcomes.crashed || outcomes.faults ? 1 : 0;
