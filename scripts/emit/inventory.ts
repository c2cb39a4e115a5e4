import { deflateSync } from "node:zlib";
import { address, addressInRelease, operationPath, RELEASE_FILES, type Target } from "../../src/model/addresses.ts";
import { aliasChain, isKind, typesByName } from "../../src/model/catalog.ts";
import { listMembers } from "../../src/model/members.ts";
import { groupBy, memoize, obtain } from "../../src/model/memo.ts";
import { ownFields } from "../../src/model/paths.ts";
import { listPublished } from "../../src/model/published.ts";
import { displayPath, joinPath } from "../../src/model/segments.ts";
import { tagSegment } from "../../src/model/slugs.ts";
import type { Api, Operation, Release, Site, Type } from "../../src/model/types.ts";
import { byPreference, familyKey, typeVersion } from "../../src/model/versions.ts";
import type { Write } from "./output.ts";

// The format has a line for each entry and spaces between its parts, with no way to escape either.
const oneLine = (text: string, gap = " ") => text.replace(/[\s\p{Cc}]+/gu, gap).trim();

/** The types that a short name means without doubt: the only one of its title, or its group's preferred version. */
function knownByTitle(release: Release): Set<Type | undefined> {
  const namesakes = [...groupBy(release.types, (type) => type.title).values()];
  return new Set(
    namesakes.map((types) => {
      const [best, next] = types.toSorted(byPreference);
      const isOneFamily = types.every((type) => best && familyKey(type) === familyKey(best));
      return !next || (isOneFamily && best && typeVersion(next) !== typeVersion(best)) ? best : undefined;
    }),
  );
}

/** A type's own paths. A kind also has the next level, so that `Deployment.spec.replicas` is a label. */
function listPaths(type: Type, release: Release): string[] {
  const catalog = typesByName(release);
  const own = ownFields(aliasChain(type.shape, catalog).at(-1) ?? type, catalog);
  const below = (isKind(type) ? own : []).flatMap(({ path, field, depth }) =>
    depth ? [] : listMembers(field.shape, catalog).map(({ segment }) => joinPath(path, segment)),
  );
  return [...new Set(["", ...own.map(({ path }) => path), ...below])];
}

interface Label {
  names: string[];
  target: Target;
  title: string;
}

/**
 * Sphinx lowers the case of a `:ref:`, and older versions then look it up exactly, so each name also stands in lower
 * case. Of two entries with one name the later counts, so those come first.
 */
function writeLines(labels: Label[]): string {
  let [lowered, kept] = ["", ""];
  for (const { names, target, title } of labels) {
    // A final "$" would stand for the entry's name.
    const rest = ` std:label -1 ${addressInRelease(target).replace(/\$$/, "%24")} ${oneLine(title) || "-"}\n`;
    for (const name of names.filter(Boolean).map((one) => oneLine(one, "-"))) {
      if (name !== name.toLowerCase()) lowered += name.toLowerCase() + rest;
      kept += name + rest;
    }
  }
  return lowered + kept;
}

// Most types are the same from one release to the next.
const knownLines = memoize((_: Type) => new Map<string, string>());

function typeLines(type: Type, names: string[], paths: string[]): string {
  const toLabel = (path: string) => ({
    names: names.map((name) => joinPath(name, path)),
    target: { type, path },
    title: joinPath(type.title, displayPath(path)),
  });
  return obtain(knownLines(type), `${names.length} ${paths.join(" ")}`, () => writeLines(paths.map(toLabel)));
}

const operationLines = memoize((api: Api) =>
  memoize((operation: Operation) => {
    const target = { tagSlug: tagSegment(api.releases, operation.tag), path: operationPath(operation) };
    return writeLines([{ names: [operation.id], target, title: operation.id }]);
  }),
);

function writeEntries(api: Api, release: Release): string {
  const operations = release.operations.map(operationLines(api));
  const short = knownByTitle(release);
  const types = release.types.map((type) => {
    const isTitleFree = short.has(type) && !typesByName(release).has(type.title);
    return typeLines(type, isTitleFree ? [type.name, type.title] : [type.name], listPaths(type, release));
  });
  return [...operations, ...types].join("");
}

function packInventory(api: Api, release: Release): Uint8Array {
  const header = [
    "# Sphinx inventory version 2",
    `# Project: ${oneLine(api.title)}`,
    `# Version: ${oneLine(release.name)}`,
    "# The remainder of this file is compressed using zlib.\n",
  ];
  return Buffer.concat([Buffer.from(header.join("\n")), deflateSync(writeEntries(api, release), { level: 2 })]);
}

/** Sphinx's `objects.inv`, for each release and for `latest`. */
export function emitInventory(site: Site, write: Write): void {
  for (const api of site.apis) {
    for (const { release, names } of listPublished(api)) {
      const inventory = packInventory(api, release);
      for (const name of names) {
        write(address({ base: "", api: api.id, release: name }, { file: RELEASE_FILES.inventory }), inventory);
      }
    }
  }
}
