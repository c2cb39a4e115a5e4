import { listDemands } from "../../../src/check/notes/demands.ts";
import { plain } from "../../../src/describe/plain.ts";
import { isSeldomAsked } from "../../../src/kubernetes/seldom-asked.ts";
import { type Declaration, hasKinds, listDeclarations } from "../../../src/lookup/declarations.ts";
import { addressInRelease } from "../../../src/model/addresses.ts";
import { aliasChain, type Catalog, typesByName } from "../../../src/model/catalog.ts";
import { memoize, obtain } from "../../../src/model/memo.ts";
import { rulesShownAt } from "../../../src/model/note-rules.ts";
import { toSteps } from "../../../src/model/pool.ts";
import { inlineShapes } from "../../../src/model/rewrite.ts";
import { tagSegment } from "../../../src/model/slugs.ts";
import { fold } from "../../../src/model/spelling.ts";
import { isGuide, tagPages } from "../../../src/model/tags.ts";
import {
  type Api,
  type Field,
  type Note,
  type Operation,
  type Release,
  RULE_CHOICES,
  type Shape,
} from "../../../src/model/types.ts";
import type { Attached, GuideEntry, ReleaseFile } from "../../../src/search/index/files.ts";
import { writeHeadings } from "../../../src/search/index/files.ts";
import { innerTexts, shownText } from "../../../src/text/descriptions.ts";
import { blocksText } from "../../../src/text/plain.ts";
import { readSections } from "../../../src/text/sections.ts";

/** The shapes that say which values are allowed: those, and the types that they name. */
const valueShapes = (shape: Shape, catalog: Catalog) =>
  inlineShapes(shape).flatMap((one) => [one, ...aliasChain(one, catalog).map((type) => type.shape)]);

const noteMessages = (place: Omit<Field, "name">, catalog: Catalog) =>
  new Set(rulesShownAt(place, catalog).flatMap(({ rule }) => rule.message?.replaceAll("`", "") ?? []));

/** What is said when a place's rules are broken. A format or a list of values says too little of which place is meant. */
function ruleMessages(place: Omit<Field, "name">, catalog: Catalog): string[] {
  const validations = inlineShapes(place.shape).flatMap(({ rules }) => rules?.validations ?? []);
  const unworded = rulesShownAt(place, catalog).filter(
    ({ rule }) => !rule.message && (rule.maximum || RULE_CHOICES.some((choice) => rule[choice])),
  );
  return [
    ...noteMessages(place, catalog),
    ...unworded.flatMap(({ rule }) => listDemands(rule)).map(({ words }) => `It must ${words.replaceAll("`", "")}.`),
    ...validations.flatMap(({ message }) => message ?? []),
  ];
}

/** All that is said of a type, field or parameter in words. */
function fieldText(place: Omit<Field, "name">, catalog: Catalog): string {
  const { text, shape } = place;
  const shown = [shownText({ text, shape }, catalog), ...innerTexts(shape).map((inner) => inner.text)];
  const description = [...new Set(shown.map(plain))].filter(Boolean).join("\n\n");
  const values = valueShapes(shape, catalog).flatMap((one) => one.rules?.enum ?? []);
  const unsaid = values
    .map(({ value, text }) => [value.replace(/^"|"$/g, ""), plain(text)].filter(Boolean))
    .filter((parts) => !parts.every((part) => description.includes(part)))
    .map((parts) => parts.join(": "));
  const listed = unsaid.length ? `Values: ${[...new Set(unsaid)].join(", ")}` : "";
  return [description, listed, ...noteMessages(place, catalog)].filter(Boolean).join("\n\n");
}

function operationText({ summary, text }: Operation): string {
  return [...new Set([summary, plain(text)])].filter(Boolean).join("\n\n");
}

/** Each section of the introduction, of the guides, and of the tags' descriptions. */
function listGuides(release: Release, { releases }: Api, add: (text: string) => number): GuideEntry[] {
  return [...tagPages(release).values()].flatMap((page) =>
    (page.text ? readSections(page.text) : []).map(({ heading, blocks }) => ({
      address: addressInRelease({ tagSlug: tagSegment(releases, page.name), path: heading?.id }),
      page: page.title,
      heading: heading?.title ?? (isGuide(page) ? page.title : undefined),
      record: add([heading?.title ?? page.title, blocksText(blocks)].join("\n\n")),
    })),
  );
}

/** The names of parameters, and the ends of routes that follow an object's name, such as `exec` and `log`. */
function listRouteNames({ operations }: Release): string[] {
  const names = operations.flatMap(({ path, parameters }) => [
    ...parameters.map(({ name }) => name),
    ...(/\{name\}\/(\w+)$/.exec(path)?.slice(1) ?? []),
  ]);
  return [...new Set(names)].map(fold);
}

/** An API's distinct texts, of which the first is empty, and for each release which of them belong to each place. */
export function makeRecords(api: Api): { texts: string[]; releases: Map<string, ReleaseFile> } {
  const numbers = new Map([["", 0]]);
  const add = (text: string) => obtain(numbers, text, () => numbers.size);
  const articles = new Map(api.articles?.map((one) => [`${one.type}#${one.path}`, one.articles.map(writeHeadings)]));

  function makeFile(release: Release): ReleaseFile {
    const [catalog, declarations] = [typesByName(release), listDeclarations(release)];
    const keywords = new Map<number, string[]>();
    function addPlace(own: string, notes: Note[] = []): number {
      const taught = notes.flatMap((note) => note.keywords ?? []);
      const said = [own, ...notes.map((note) => plain(note.text)), taught.length && `Keywords: ${taught.join(", ")}`];
      const record = add(said.filter(Boolean).join("\n\n"));
      if (taught.length) keywords.set(record, taught);
      return record;
    }
    // Thousands of operations may share a parameter.
    const addField = memoize((field: Omit<Field, "name">) => addPlace(fieldText(field, catalog), field.notes));
    const attach = (findTexts: (declaration: Declaration) => string[] | undefined) =>
      declarations.flatMap((one, at): Attached => {
        const texts = findTexts(one);
        return texts?.length ? [[at, ...new Set(texts.map(add))]] : [];
      });
    return {
      declarations: toSteps(declarations.map(({ field, type }) => addField(field ?? type))),
      operations: toSteps(release.operations.map((one) => addPlace(operationText(one), one.notes))),
      parameters: release.operations.map(({ parameters }) => parameters.map(addField)),
      rules: attach(({ field, type }) => ruleMessages(field ?? type, catalog)),
      articles: attach(({ type, path }) => articles.get(`${type.name}#${path}`)),
      guides: listGuides(release, api, add),
      keywords: [...keywords],
      seldomAsked: toSteps(declarations.flatMap((one, at) => (isSeldomAsked(one) ? at : []))),
      routeNames: hasKinds(release) ? listRouteNames(release) : undefined,
    };
  }

  // Newest first, so that the records of the release that most people read stand together.
  const releases = new Map(api.releases.toReversed().map((release) => [release.name, makeFile(release)]));
  return { texts: [...numbers.keys()], releases };
}
