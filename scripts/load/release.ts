import { withObjectMeta } from "../../src/kubernetes/object-meta.ts";
import { byCodePoint } from "../../src/model/order.ts";
import type { Release } from "../../src/model/types.ts";
import type { ReleaseConfig } from "../config/config.ts";
import { defaultReleaseName } from "../config/names.ts";
import type { ContentExport } from "../readers/content-schema.ts";
import { readSourceFiles } from "../readers/index.ts";
import { withSources } from "../sources/index.ts";
import { withoutCredentials } from "./credentials.ts";
import { documentToOffer } from "./download.ts";
import { type ApiLoad, edited } from "./edits.ts";
import { withExamples } from "./kubernetes/examples.ts";
import { withServerRules } from "./kubernetes/server-rules.ts";
import { withShortNames } from "./kubernetes/short-names.ts";
import { withLinkBase } from "./link-base.ts";
import { mergeReadings } from "./merge.ts";
import { withSecurity } from "./security.ts";
import { supplement } from "./supplement.ts";
import { reportUnused } from "./unused.ts";

function readSources({ sources }: ReleaseConfig, load: ApiLoad) {
  const { config, api, log } = load;
  const { extensions, publishInternal, download } = api;
  return withSources(sources, load, (files, { open, wasReferredTo }) =>
    readSourceFiles(
      files,
      { log, validate: config.validate, extensions, publishInternal, download, open },
      wasReferredTo,
    ),
  );
}

/** One release, and the API that it was exported from if its source is a content.json. */
export async function loadRelease(
  given: ReleaseConfig,
  load: ApiLoad,
): Promise<{ release: Release; exportedApi?: ContentExport["api"]; document?: string; isStored: boolean }> {
  const { api, log } = load;
  const { contents, code } = await readSources(given, load);
  const readings = contents.flatMap((found) => found.readings);
  const { info, types: merged, operations } = supplement(mergeReadings(readings, log), code, log);
  const manifests = contents.flatMap((found) => found.manifests);
  const { types: all, used } = withExamples(merged, manifests);
  reportUnused(contents, (found) => found.isUsed || found.manifests.some((one) => used.has(one)), log);

  const discovered = contents.flatMap((found) => found.discovered);
  const types = withShortNames(withObjectMeta(all), discovered, load);
  types.sort((a, b) => byCodePoint(a.name, b.name));
  const content = contents.find((found) => found.content)?.content;
  const name = given.name ?? defaultReleaseName(info.version, content?.release.name);
  const lacks = given.lacks ?? content?.release.lacks;
  if (types.length + operations.length === 0) log.warn(`The sources of release ${name} define no types or operations.`);
  const read = { name, lacks: lacks?.length ? lacks : undefined, info, types, operations };
  const shown = edited(await withSecurity(await withServerRules(read, api.serverRules), api, log), load);
  const release = withoutCredentials(shown, log);
  return {
    release: withLinkBase(release, api.linkBase),
    document: api.download ? documentToOffer(api, release, readings, release !== shown) : undefined,
    exportedApi: content?.api,
    isStored: content !== undefined && readings.length + code.length === 1,
  };
}
