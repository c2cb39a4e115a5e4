import { LATEST } from "./addresses.ts";
import { newestRelease, releasesWithPages } from "./catalog.ts";
import type { Api } from "./types.ts";

/** Each release that has pages, with the names that it has in addresses: its own and, for the newest, `latest`. */
export const listPublished = (api: Api) =>
  releasesWithPages(api).map((release) => ({
    release,
    names: release === newestRelease(api) ? [release.name, LATEST] : [release.name],
  }));
