import { ASSETS } from "../model/addresses.ts";
import type { HistoryEvent } from "../model/changelog.ts";
import type { ApiSummary, SiteSummary } from "../model/loader.ts";
import type { PackedOutlines } from "../model/outline.ts";
import type { Renames } from "../model/renames.ts";

/** The files from which a built site answers. They are private: raise the format when a reader would misread them. */
export const DATA_FORMAT = 3;

/** The one data file whose name stays. It says which build the others are of. */
export const SITE_FILE = `${ASSETS}/site.json`;

export interface SiteFile extends SiteSummary {
  format: number;
  /** The version of Fieldbook that built the site. */
  fieldbook: string;
}

export const OUTLINES_FILE = "outlines.json";
export const OPERATIONS_FILE = "operations.json";
export const ARTICLES_FILE = "articles.json";
export const CHANGELOG_FILE = "changelog.json";
export const releaseFile = (name: string) => `releases/${name}.json`;
export const searchFile = (path: string) => `search/${path}`;

export interface OutlinesFile extends PackedOutlines {
  renames: Renames;
}

export type ChangelogFile = [type: string, [path: string, events: readonly HistoryEvent[]][]][];

/** Where an API's data file is, from the site's root. No release's name begins with an underscore. */
export function dataPath({ id, build }: Pick<ApiSummary, "id" | "build">, file: string): string {
  return `${id}/_data/${build}/${file}`;
}
