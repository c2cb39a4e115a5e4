import { goneTypes } from "../diff/gone-types.ts";
import { address, LATEST, type Target } from "../model/addresses.ts";
import { newestRelease } from "../model/catalog.ts";
import type { Api, Release, Site } from "../model/types.ts";
import { operationsByTag, slugOfTag } from "./scope.ts";

/** What a release documents: its index, types and tags. */
export function documentedTargets(api: Api, release: Release): (Target | undefined)[] {
  return [
    undefined,
    ...release.types.map((type) => ({ type })),
    ...[...operationsByTag(release).keys()].map((tag) => ({ tagSlug: slugOfTag(api, tag) })),
  ];
}

function routesOfRelease(api: Api, release: Release, name: string): string[] {
  const gone = name === LATEST ? [...goneTypes(api).values()].map((type) => ({ type })) : [];
  const targets = [
    ...documentedTargets(api, release),
    ...gone,
    { page: "changes" as const },
    { page: "search" as const },
  ];
  return targets.map((target) => address({ base: "", api: api.id, release: name }, target));
}

/** The address of every page, relative to the site's root. Each has a route in `src/pages`. */
export function routesOf(site: Site): string[] {
  return [
    "",
    "404",
    "search/",
    ...site.apis.flatMap((api) => [
      `${api.id}/`,
      `${api.id}/go/`,
      ...api.releases.flatMap((release) => routesOfRelease(api, release, release.name)),
      ...routesOfRelease(api, newestRelease(api), LATEST),
    ]),
  ];
}
