/** Gives Kubernetes' built-in types the rules that the API server has in its code, from the notes in `data/rules`. */

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { kubernetesRelease } from "../../../src/kubernetes/release.ts";
import { isKubernetesName } from "../../../src/kubernetes/types.ts";
import { type Catalog, typesByName } from "../../../src/model/catalog.ts";
import { groupBy } from "../../../src/model/memo.ts";
import type { Example, NoteRule, Release, Shape } from "../../../src/model/types.ts";
import { effectiveRules } from "../../../src/text/rules.ts";
import { compiled } from "../../compiled.ts";
import { parseVersion } from "../../config/tag-versions.ts";
import { parseDocuments, toLiteral } from "../../input/parse.ts";
import { fitRule, rulesInRelease } from "../note-rules.ts";
import { type PlacedNote, readNotes } from "../notes.ts";

const FOLDER = fileURLToPath(compiled("../data/rules"));

let byType: Promise<Map<string, PlacedNote[]>> | undefined;

export function readServerRules(): Promise<Map<string, PlacedNote[]>> {
  const files = () => readdirSync(FOLDER).map((name) => join(FOLDER, name));
  byType ??= readNotes(files()).then((notes) => groupBy(notes, ({ place }) => place));
  return byType;
}

/** Some copies of the Swagger list a field's values, and a later release may have more than we know. */
function isListedBySource({ rule, shape }: { rule: NoteRule; shape: Shape }, catalog: Catalog): boolean {
  return Boolean(
    rule.enum && !rule.message && effectiveRules(shape.kind === "list" ? shape.item : shape, catalog).enum,
  );
}

/** Where the rules are too many for a generated example to meet, the note has one. */
function readExamples(notes: PlacedNote[]): Example[] | undefined {
  const values = notes.flatMap(({ origin: name, note }) => parseDocuments({ name, text: note.example ?? "" }));
  return values.length ? values.map((value) => ({ value: toLiteral(value) })) : undefined;
}

/** A release that is rebuilt from its content.json has the rules of an older Fieldbook, which these replace. */
export async function withServerRules(release: Release, isWanted = true): Promise<Release> {
  if (!release.types.some(({ name }) => isKubernetesName(name))) return release;
  const all = isWanted ? await readServerRules() : undefined;
  const [version, catalog] = [parseVersion(kubernetesRelease(release) ?? ""), typesByName(release)];
  const types = release.types.map((type) => {
    const placed = all?.get(type.name) ?? [];
    const rules = placed
      .flatMap((note) => rulesInRelease(note.rules, version))
      .flatMap((rule) => fitRule(rule, type.shape, catalog) ?? [])
      .flatMap((fitted) => (isListedBySource(fitted, catalog) ? [] : fitted.rule));
    if (!rules.length && !type.notes) return type;
    const given = type.notes ?? [];
    const at = given.findIndex(({ ofServer }) => ofServer);
    const notes = given.toSpliced(
      at < 0 ? given.length : at,
      1,
      ...(rules.length ? [{ rules, ofServer: true as const }] : []),
    );
    return { ...type, notes: notes.length ? notes : undefined, examples: type.examples ?? readExamples(placed) };
  });
  return { ...release, types };
}
