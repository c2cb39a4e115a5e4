import { extname } from "node:path";
import { typesByName } from "../../src/model/catalog.ts";
import { obtain } from "../../src/model/memo.ts";
import { withSlugs } from "../../src/model/slugs.ts";
import type { Api, Operation, Release, Site, Type } from "../../src/model/types.ts";
import { operationWithStatedMarks, withStatedMarks } from "../../src/text/stated/marks.ts";
import type { ApiConfig, Config } from "../config/config.ts";
import { defaultApiId } from "../config/names.ts";
import { type Log, withoutRepeats } from "../log.ts";
import { ifAny } from "../readers/lists.ts";
import { withChartTypes } from "./chart-types.ts";
import { checkHiding } from "./hiding/check.ts";
import { HiddenNames } from "./hiding/hidden-names.ts";
import { createInterner } from "./intern.ts";
import { withFeatureGates } from "./kubernetes/feature-gates.ts";
import { readNotes } from "./notes.ts";
import { aliasRenames, withOutsideTypes } from "./outside.ts";
import { configKey, createPlaces } from "./places.ts";
import { loadRelease } from "./release.ts";
import { resolveRenames } from "./renames.ts";

/** Gives a function that adds the marks that descriptions state, once for each distinct type and operation. */
function createMarker(): (release: Release) => Release {
  const [types, operations] = [new Map<Type, Type>(), new Map<Operation, Operation>()];
  return (release) => ({
    ...release,
    types: release.types.map((one) => obtain(types, one, () => withStatedMarks(one, typesByName(release)))),
    operations: release.operations.map((one) =>
      obtain(operations, one, () => operationWithStatedMarks(one, typesByName(release))),
    ),
  });
}

/** One API alone. No source of another is read. */
export async function loadApi(api: ApiConfig, config: Config, log: Log, hiddenNames = new HiddenNames()): Promise<Api> {
  const load = {
    config,
    api,
    log: withoutRepeats(log),
    hiddenNames,
    notes: await readNotes(api.notes),
    places: createPlaces(),
    hiddenPlaces: createPlaces(),
  };
  const [intern, mark] = [createInterner(), createMarker()];
  const loaded: Release[] = [];
  const documents: [release: string, json: string][] = [];
  let exported: Pick<Api, "id" | "title"> | undefined;
  // One at a time, so that only one release's sources and duplicates are ever in memory.
  for (const [at, given] of api.releases.entries()) {
    const count = api.releases.length > 1 ? ` (${at + 1} of ${api.releases.length})` : "";
    log.stage(`Reading ${[api.id, given.name].filter(Boolean).join(" ") || "the sources"}${count}`);
    const { release, exportedApi, document, isStored } = await loadRelease(given, load);
    // A content.json has its marks already, and opens as it was stored.
    loaded.push(isStored ? intern(release) : withFeatureGates(mark(intern(release))));
    exported = exportedApi;
    if (document) documents.push([release.name, document]);
  }
  const releases = withSlugs(loaded).map(createInterner());

  const warn = (message: string) => api.isPartial || log.warn(message);
  const renamed = resolveRenames(api, releases, (message) => warn(`${configKey(config, "renamed")}: ${message}`));

  const documentTitle = releases.findLast(({ info }) => info.title)?.info.title;
  const hasPages = (at: number) => api.releases[at]?.pages ?? releases.length - at <= (api.pages ?? releases.length);
  const whole: Api = {
    id: api.id ?? defaultApiId(documentTitle, exported?.id),
    title: api.title || exported?.title || documentTitle || api.id || "API",
    releases,
    withoutPages: ifAny(releases.slice(0, -1).flatMap(({ name }, at) => (hasPages(at) ? [] : name))),
    documents: api.download ? Object.fromEntries(documents) : undefined,
    renames: ifAny([...renamed, ...aliasRenames(releases)]),
    oldAddresses: api.oldAddresses,
  };
  if (!api.isPartial) for (const message of load.places.describeMissing(whole)) log.warn(message);
  try {
    if (!api.isPartial || api.leftOut) checkHiding(whole, load);
  } catch (error) {
    if (!api.leftOut?.length) throw error;
    // A release that was not asked for may have what a pattern means, or show the name.
    for (const other of api.leftOut) await loadRelease(other, load);
    checkHiding(whole, load);
  }
  return whole;
}

/** Most sites have no articles, and need none of their parsers. */
export const withArticles = async (site: Site, { articles }: Pick<Config, "articles">, log: Log): Promise<Site> =>
  articles?.length ? { ...site, apis: await (await import("./articles.ts")).readArticles(site, articles, log) } : site;

/** The whole model of a site. Equal types and operations of an API's releases are one object: never change them. */
export async function loadModel(config: Config, log: Log, hiddenNames = new HiddenNames()): Promise<Site> {
  const apis: Api[] = [];
  for (const api of config.apis) apis.push(await loadApi(api, config, log, hiddenNames));
  const { origin, base, logo, accent, links, intro, footer, head, fieldOrder } = config;
  const [only] = apis.length === 1 ? apis : [];
  const site = {
    title:
      config.title || `${only?.title ?? "API"} reference`.replace(/(reference|documentation|docs) reference$/i, "$1"),
    origin,
    base,
    branding: { logo: logo && `logo${extname(logo).toLowerCase()}`, accent, links, intro, footer, head, fieldOrder },
    apis: withOutsideTypes(withChartTypes(apis, withoutRepeats(log)), config.apis),
  };
  return withArticles(site, config, log);
}
