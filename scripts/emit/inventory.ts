import { deflateSync } from "node:zlib";
import { address, addressInRelease, LATEST, operationPath, type Target } from "../../src/model/addresses.ts";
import { aliasChain, catalogOf, isKind, newestRelease } from "../../src/model/catalog.ts";
import { membersOf } from "../../src/model/members.ts";
import { groupBy } from "../../src/model/memo.ts";
import { byApiVersion } from "../../src/model/order.ts";
import { ownFields } from "../../src/model/paths.ts";
import { displayPath, joinPath } from "../../src/model/segments.ts";
import { tagSlugs } from "../../src/model/slugs.ts";
import type { Api, Release, Site, Type } from "../../src/model/types.ts";
import type { Write } from "./output.ts";

// The format has a line for each entry and spaces between its parts, with no way to escape either.
const oneLine = (text: string, gap = " ") => text.replace(/[\s\p{Cc}]+/gu, gap).trim();

/** The types that a short name means without doubt: the only one of its title, or its group's preferred version. */
function knownByTitle(release: Release): Set<Type | undefined> {
  const namesakes = [...groupBy(release.types, (type) => type.title).values()];
  return new Set(
    namesakes.map((types) => {
      const [best, next] = types.toSorted((a, b) => byApiVersion(a.version, b.version));
      const isOneFamily = types.every((type) => type.group === best?.group);
      return !next || (isOneFamily && next.version !== best?.version) ? best : undefined;
    }),
  );
}

/** A type's own paths. A kind also has the next level, so that `Deployment.spec.replicas` is a label. */
function pathsOf(type: Type, release: Release): string[] {
  const catalog = catalogOf(release);
  const own = ownFields(aliasChain(type.shape, catalog).at(-1) ?? type, catalog);
  const below = (isKind(type) ? own : []).flatMap(({ path, field, depth }) =>
    depth ? [] : membersOf(field.shape, catalog).map(({ segment }) => joinPath(path, segment)),
  );
  return [...new Set(["", ...own.map(({ path }) => path), ...below])];
}

function entriesOf(release: Release, slugs: Map<string, string>): string {
  const entries = new Map<string, string>();
  function add(names: string[], target: Target, title: string) {
    // A final "$" would stand for the entry's name.
    const entry = `std:label -1 ${addressInRelease(target).replace(/\$$/, "%24")} ${oneLine(title) || "-"}\n`;
    for (const name of names) if (name && !entries.has(name)) entries.set(name, entry);
  }
  const short = knownByTitle(release);
  for (const type of release.types) {
    const isTitleFree = short.has(type) && !catalogOf(release).has(type.title);
    const names = (isTitleFree ? [type.name, type.title] : [type.name]).map((name) => oneLine(name, "-"));
    for (const path of pathsOf(type, release)) {
      const labels = names.map((name) => joinPath(name, oneLine(path, "-")));
      add(labels, { type, path }, joinPath(type.title, displayPath(path)));
    }
  }
  for (const operation of release.operations) {
    const target = { tagSlug: slugs.get(operation.tag) ?? "", path: operationPath(operation) };
    add([oneLine(operation.id, "-")], target, operation.id);
  }
  // Sphinx lowers the case of a `:ref:`, and older versions then look it up exactly.
  for (const [name, entry] of [...entries])
    if (!entries.has(name.toLowerCase())) entries.set(name.toLowerCase(), entry);
  return Array.from(entries, ([name, entry]) => `${name} ${entry}`).join("");
}

function inventoryOf(api: Api, release: Release, slugs: Map<string, string>): Uint8Array {
  const header = [
    "# Sphinx inventory version 2",
    `# Project: ${oneLine(api.title)}`,
    `# Version: ${oneLine(release.name)}`,
    "# The remainder of this file is compressed using zlib.\n",
  ];
  return Buffer.concat([Buffer.from(header.join("\n")), deflateSync(entriesOf(release, slugs), { level: 2 })]);
}

/** Sphinx's `objects.inv`, for each release and for `latest`. */
export function emitInventory(site: Site, write: Write): void {
  for (const api of site.apis) {
    const slugs = tagSlugs(api.releases);
    for (const release of api.releases) {
      const inventory = inventoryOf(api, release, slugs);
      for (const name of release === newestRelease(api) ? [release.name, LATEST] : [release.name]) {
        write(address({ base: "", api: api.id, release: name }, { file: "objects.inv" }), inventory);
      }
    }
  }
}
