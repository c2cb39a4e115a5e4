import { text } from "node:stream/consumers";
import { LATEST } from "../../src/model/addresses.ts";
import { newestRelease } from "../../src/model/catalog.ts";
import { CONFIG_OPTIONS, narrowConfig, resolveConfig } from "../config/index.ts";
import { InputError, UsageError } from "../errors.ts";
import { explain } from "../explain/explanation.ts";
import { find, findElsewhere, isInexact } from "../explain/find.ts";
import { printExplanation, printOthers } from "../explain/print.ts";
import { loadModel } from "../load/index.ts";
import { createLog, printable } from "../log.ts";
import { parseFlags } from "./command.ts";

export const usage = `Usage: fieldbook explain QUERY [OPTIONS]
       kubectl apply -f app.yaml 2>&1 | fieldbook explain [OPTIONS]

Describes the type or field that a name, a path or an error message stands for.

  --config FILE    the site's config (default: fieldbook.yaml)
  --source SOURCE  a specification to read instead; may be repeated
  --api ID         look in this API only
  --release NAME   look in this release (default: the newest)
  --recursive      list the fields at every depth
  --json           print JSON
  --site URL       the site's address, for links; --base PATH likewise`;

const { validate: _, ...FROM_CONFIG } = CONFIG_OPTIONS;
const OPTIONS = {
  ...FROM_CONFIG,
  source: { type: "string", multiple: true },
  recursive: { type: "boolean", default: false },
  json: { type: "boolean", default: false },
} as const;

const WIDEST = 100;

async function readQuery(words: string[]): Promise<string> {
  const isPiped = words.join() === "-" || (!words.length && !process.stdin.isTTY);
  const query = printable(isPiped ? await text(process.stdin) : words.join(" ")).trim();
  if (!query)
    throw new UsageError("Give a name, a path or an error message, or pipe one in. kubectl's errors need 2>&1.");
  return query;
}

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseFlags(args, OPTIONS);
  const { source: sources, release, recursive, json, ...flags } = values;
  const query = await readQuery(positionals);
  const config = await resolveConfig({
    ...flags,
    sources,
    release: sources && release !== LATEST ? release : undefined,
  });
  // One release is enough for most answers, and is read in a fraction of the time.
  const narrowed = sources ? config : narrowConfig(config, { releases: [release ?? LATEST] });
  const site = await loadModel(narrowed, createLog({ quiet: true }));

  let findings = find(
    query,
    site.apis.map((api) => ({ api, release: newestRelease(api) })),
  );
  if (isInexact(findings) && narrowed.apis.some((api) => api.isPartial)) {
    const whole = await loadModel(config, createLog({ write: () => {} }));
    findings = findElsewhere(query, whole.apis, findings);
  }
  if (!findings.meant.length) {
    throw new InputError(
      `No type or field matches "${query.slice(0, 200)}". To look in descriptions too, use the site's search.`,
    );
  }

  const pinned = release !== undefined && release !== LATEST;
  const answers = findings.meant.map((finding) => explain(finding, site, { recursive, pinned }));
  const others = findings.others
    .map((finding) => explain(finding, site, { recursive: false, pinned }))
    .map(({ api, type, path, title, apiVersion, link }) => ({ api, type, path, title, apiVersion, link }));
  const width = Math.min(process.stdout.columns || WIDEST, WIDEST);
  const blocks = [
    ...answers.map((one) => printExplanation(one, width, recursive)),
    ...(others.length ? [printOthers(others)] : []),
  ];
  console.log(json ? JSON.stringify({ answers, others }, null, 2) : printable(blocks.join("\n\n\n")));
  return 0;
}
