import { constants } from "node:os";
import { counted } from "../../src/text/counted.ts";
import { CONFIG_OPTIONS, resolveConfig } from "../config/index.ts";
import { InputError, UsageError } from "../errors.ts";
import { loadModel } from "../load/index.ts";
import { createLog } from "../log.ts";
import { warnOfDroppedReleases } from "../site/dropped.ts";
import { type Renderer, startRenderer } from "../site/renderer.ts";
import { assertReplaceable, recover, type Staging, stage } from "../site/staging.ts";
import { summaryOfApi } from "../site/summary.ts";
import { writeSite } from "../site/write-site.ts";
import { parseFlags } from "./command.ts";

export const usage = `Usage: fieldbook build [SOURCE…] [OPTIONS]

Builds the site. With sources (files, folders, URLs, npm:package@version/path) it builds one release of one API.
Without, it builds what the config file lists.

  --config FILE    default: fieldbook.yaml
  --out DIR        default: dist
  --base PATH      the path at which the site will be served, such as /reference/
  --site URL       the site's public address, for canonical links and the sitemap
  --api ID         default: a slug of the document's title
  --release NAME   default: the document's version
  --validate       also check Swagger and OpenAPI documents against their specification
  --strict         fail on warnings`;

function cleanUpOnSignal(renderer: Renderer, staging: Staging): void {
  for (const signal of ["SIGINT", "SIGTERM"] as const) {
    process.once(signal, async () => {
      await renderer.close();
      staging.discard();
      process.exit(128 + constants.signals[signal]);
    });
  }
}

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseFlags(args, {
    ...CONFIG_OPTIONS,
    out: { type: "string" },
    strict: { type: "boolean" },
  });
  const { out = "dist", strict, ...flags } = values;
  if (!out) throw new UsageError("--out needs a folder.");
  const log = createLog();
  const config = await resolveConfig({ ...flags, sources: positionals });
  recover(out);
  assertReplaceable(out);

  const renderer = startRenderer();
  let staging: Staging | undefined;
  try {
    const site = await loadModel(config, log);
    warnOfDroppedReleases(site, out, log);
    if (strict && log.warnings.length) {
      throw new InputError(
        `--strict allows no warnings, and there ${log.warnings.length > 1 ? "are" : "is"} ${log.warnings.length}. Nothing was written.`,
      );
    }
    staging = stage(out);
    cleanUpOnSignal(renderer, staging);
    const files = await writeSite({ site, logoFile: config.logo, work: staging.work, renderer, log });
    staging.swap();
    for (const api of site.apis) log.notice(summaryOfApi(api));
    log.stage(`The site is in ${out} (${counted(files, "file")}, ${process.uptime().toFixed(1)} s).`);
    return 0;
  } finally {
    await renderer.close();
    staging?.discard();
  }
}
