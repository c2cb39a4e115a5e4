import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Site } from "../../src/model/types.ts";
import type { Config } from "../config/index.ts";
import { emitMarkdown } from "../emit/markdown.ts";
import { HiddenNames } from "../load/hiding/hidden-names.ts";
import { loadModel } from "../load/index.ts";
import type { Log } from "../log.ts";
import { folderWriter } from "../site/folder.ts";
import { writeContent, writeFiles } from "../site/write-site.ts";

/** What one reading of the sources gives. Astro renders the pages; all else is written to a folder of ours. */
export interface Prepared {
  site: Site;
  hiddenNames: HiddenNames;
  contentFile: string;
  /** By an API's id, a hash of all that is known of it. */
  builds: Record<string, string>;
  /** Has the styles and scripts at once, and the rest when `finish` has resolved. */
  folder: string;
  /** Resolves to the paths of the files in the folder. */
  finish(): Promise<string[]>;
  discard(): Promise<void>;
}

export async function prepare(config: Config, work: string, log: Log): Promise<Prepared> {
  const hiddenNames = new HiddenNames();
  const site = await loadModel(config, log, hiddenNames);
  rmSync(work, { recursive: true, force: true });
  mkdirSync(work, { recursive: true });
  const [contentFile, folder] = [join(work, "content.json"), join(work, "files")];
  const { write, paths } = folderWriter(folder);
  const builds = writeContent(site, config, contentFile, write);
  let writing: Promise<string[]> | undefined;
  const writeRest = async () => {
    await writeFiles(site, builds, write);
    emitMarkdown(site, write);
    return paths;
  };
  const finish = () => (writing ??= writeRest());
  const discard = async () => {
    await writing;
    rmSync(work, { recursive: true, force: true });
  };
  return { site, hiddenNames, contentFile, builds, folder, finish, discard };
}
