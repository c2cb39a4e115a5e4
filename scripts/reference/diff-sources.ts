/** Comparing where one side, or both, is a source and no release of a site. */
import { existsSync } from "node:fs";
import type { Comparison } from "../../src/diff/compare.ts";
import { chooseRelease } from "../../src/lookup/release-names.ts";
import type { Loader } from "../../src/model/loader.ts";
import { redactUrls } from "../../src/model/redact.ts";
import type { Release } from "../../src/model/types.ts";
import { type CompareOptions, compareReleases } from "../../src/reference/compare.ts";
import { modelLoader } from "../../src/reference/model-loader.ts";
import type { Config } from "../config/index.ts";
import { InputError } from "../errors.ts";
import { SOURCE_FILE } from "../input/source.ts";
import { createLog, type Log } from "../log.ts";
import { apiWith } from "./diff-releases.ts";
import { chooseBuiltSite, openSite, type ReferenceFlags } from "./open.ts";

const isSource = (name: string) => existsSync(name) || /[/\\:]|\.gz$/i.test(name) || SOURCE_FILE.test(name);

// Reading sources takes many libraries that a built site does without.
const reading = async () => ({ ...(await import("../config/index.ts")), ...(await import("../load/index.ts")) });

/** A release wins over a file or folder of the same name. */
function releasesAmong(names: string[], apis: { id: string; releases: string[] }[]): string[] {
  return names.filter((name) => apis.some((api) => chooseRelease(name, api)) || !isSource(name));
}

async function readSource(name: string, log: Log, config?: Config, api?: string): Promise<Release> {
  const { resolveConfig, loadModel } = await reading();
  const own = await resolveConfig({ sources: [name] });
  // What the config hides from a release is no addition in the source beside it.
  const { hide = [], extensions = [], publishInternal } = config?.apis.find(({ id }) => id === api) ?? {};
  const apis = own.apis.map((one) => ({ ...one, hide, extensions, publishInternal, isPartial: true }));
  const site = await loadModel({ ...own, allowRefs: config?.allowRefs ?? [], apis }, log);
  const release = site.apis[0]?.releases[0];
  if (!release) throw new InputError(`${name} holds no release.`);
  return { ...release, name: redactUrls(name) };
}

/** What changed between two sources or releases, in any mix. Of a config, only the releases named are read. */
export async function compareAny(
  names: [string, string],
  flags: ReferenceFlags,
  options: CompareOptions,
): Promise<Comparison> {
  const passedOver = new Map<string, boolean>();
  const log: Log = {
    ...createLog({ quiet: true }),
    onPassedOver: (name, isUnread) => passedOver.set(redactUrls(name), isUnread),
  };

  async function answer(loader?: Loader, config?: Config): Promise<Comparison> {
    const named = loader ? releasesAmong(names, loader.site.apis) : [];
    const api = loader && named.length ? apiWith(loader, named) : undefined;
    const read = (word: string) => {
      const name = api && chooseRelease(word, api);
      return loader && api && name ? loader.release(api.id, name) : readSource(word, log, config, api?.id);
    };
    const releases = { before: await read(names[0]), after: await read(names[1]) };
    const comparison = compareReleases(releases, api && (await loader?.renames(api.id)), options);
    const paths = [...passedOver].map(([name, isUnread]) => ({ name, isUnread }));
    return { ...comparison, passedOver: paths.sort((a, b) => Number(b.isUnread) - Number(a.isUnread)) };
  }

  const isExplicit = [flags.from, flags.config, flags.source, flags.api].some((flag) => flag !== undefined);
  if (!isExplicit && names.every(isSource)) return answer();
  if (chooseBuiltSite(flags) || flags.source) return (await openSite(flags, log))(answer);
  if (!isExplicit && !existsSync("fieldbook.yaml")) return answer();

  const { resolveConfig, narrowConfig, loadModel } = await reading();
  const whole = await resolveConfig({ config: flags.config, api: flags.api });
  const releases = releasesAmong(
    names,
    whole.apis.map(({ id = "", releases }) => ({ id, releases: releases.flatMap(({ name }) => name ?? []) })),
  );
  if (!releases.length) return answer(undefined, whole);
  const config = narrowConfig(whole, { releases });
  return answer(modelLoader(await loadModel(config, log)), config);
}
