import { openReleases } from "../../lookup/releases.ts";
import { address, LATEST, typeSegment } from "../../model/addresses.ts";
import { type Loader, requireApi } from "../../model/loader.ts";
import { memoize } from "../../model/memo.ts";
import type { Outline } from "../../model/outline.ts";
import type { Renames } from "../../model/renames.ts";
import { displayPath, joinPath } from "../../model/segments.ts";
import { fold, pluralize } from "../../model/spelling.ts";
import { nearest } from "../../model/suggest.ts";
import { versionLabel } from "../../model/type-names.ts";
import type { Type } from "../../model/types.ts";
import { typesEver } from "../gone-types.ts";
import { placeStatus, type Viewpoint } from "./place.ts";
import type { LinkStatus } from "./status.ts";

/** An API and one of its releases, as an address names them. */
export interface Root {
  api: string;
  release: string;
}

export interface TypeViewpoint extends Viewpoint {
  bySlug: ReadonlyMap<string, Type>;
}

export function releaseNamed<One extends { name: string }>(releases: One[], named: string): One {
  const release = named === LATEST ? releases.at(-1) : releases.find(({ name }) => name === named);
  if (!release) throw new Error(`There is no release ${named}.`);
  return release;
}

const NO_RENAMES: NonNullable<Renames> = [];

const indexTypes = memoize((releases: Outline[]) =>
  memoize((renames: NonNullable<Renames>) => {
    const types = typesEver(releases, renames);
    return {
      bySlug: new Map(types.map((type) => [typeSegment(type), type])),
      byName: new Map(types.map((type) => [type.name, type])),
    };
  }),
);

export async function typesFrom(loader: Loader, { api, release: named }: Root): Promise<TypeViewpoint> {
  const [releases, renames] = await Promise.all([loader.outlines(api), loader.renames(api)]);
  const release = releaseNamed(releases, named);
  const { bySlug, byName } = indexTypes(releases)(renames ?? NO_RENAMES);
  const locate: Viewpoint["locate"] = ({ type: name, path = "" }, pinned) => {
    const type = byName.get(name);
    return {
      href: address({ base: "", api, release: pinned ?? named }, { type: type ?? { name }, path }),
      noun: path ? "field" : "type",
      title: joinPath(type?.title ?? name, displayPath(path)),
      api,
      release: pinned ?? release.name,
      hasNoPage: requireApi(loader.site, api).withoutPages?.includes(pinned ?? named),
      type: name,
      version: type && versionLabel(type),
      path,
    };
  };
  return { releases, release, named, renames, mayMove: true, locate, bySlug };
}

const MOST_SUGGESTIONS = 5;

/** The types that a segment of an address may have meant, likeliest first, and whether nothing else can have been. */
async function suggestTypes(loader: Loader, root: Root, slug: string): Promise<{ names: string[]; isClear: boolean }> {
  // Looking names up takes much code that sound addresses do without.
  const [{ lookUp }, among] = await Promise.all([import("../../lookup/index.ts"), openReleases(loader, root)]);
  const { meant, others, fault } = lookUp(slug, among, "qualified");
  const names = [...meant, ...others].flatMap(({ type, path }) => (type && !path ? type : []));
  if (fault?.cause !== "unknown") return { names, isClear: names.length === 1 };
  const plural = names.filter((name) => pluralize(fold(name)) === fold(slug));
  const near = nearest(slug, names, (name) => (slug.includes(".") ? name : name.replace(/.*\./, "")));
  const clear = plural.length === 1 ? plural : near?.isClear ? [near.item] : [];
  return { names: [...new Set([...clear, ...names])], isClear: clear.length > 0 };
}

/** What became of `<slug>/#<path>`. An `id` that begins with `~` is a part of the page. */
export async function typeStatus(loader: Loader, root: Root, slug: string, id: string): Promise<LinkStatus> {
  const view = await typesFrom(loader, root);
  const path = id.startsWith("~") ? "" : id;
  const known = view.bySlug.get(slug);
  if (known) return placeStatus({ type: known.name, path }, view);
  const { names, isClear } = await suggestTypes(loader, root, slug);
  const [meant, ...others] = names.slice(0, MOST_SUGGESTIONS);
  return {
    kind: "unknown",
    asked: view.locate({ type: slug, path }),
    what: "type",
    typed: slug,
    certainty: isClear ? "clear" : "guess",
    meant: meant === undefined ? undefined : placeStatus({ type: meant, path }, view),
    others: others.map((type) => view.locate({ type })),
  };
}
