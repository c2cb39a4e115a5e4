import { existsSync } from "node:fs";
import { type Comparison, compare, forClients } from "../../src/diff/compare.ts";
import { BOTH_ROLES } from "../../src/diff/edits.ts";
import { reportJson } from "../../src/diff/report-json.ts";
import { reportMarkdown, reportText } from "../../src/diff/report-text.ts";
import { LATEST } from "../../src/model/addresses.ts";
import { FACTS, type Release } from "../../src/model/types.ts";
import { counted } from "../../src/text/counted.ts";
import { type Config, narrowConfig, resolveConfig } from "../config/index.ts";
import { InputError, UsageError } from "../errors.ts";
import { loadModel } from "../load/index.ts";
import { createLog, printable } from "../log.ts";
import { parseFlags } from "./command.ts";

export const usage = `Usage: fieldbook diff OLD NEW [OPTIONS]

Prints what changed. OLD and NEW are each a source (a file, folder, URL or npm:
package) or the name of a release in the config file.

  --format FORMAT   text (the default), markdown or json
  --fail-on WHAT    exit 1 if there is a change that is "breaking", or "any"
  --client ROLE     count as breaking only what breaks a client that "sends", or one that "receives"
  --lacks FACT      leave a fact uncompared; repeat it for more (${FACTS.join(", ")})
  --config FILE     where releases are named (default: fieldbook.yaml)
  --api ID          which of its APIs, if several have these releases`;

const OPTIONS = {
  format: { type: "string", default: "text" },
  "fail-on": { type: "string" },
  client: { type: "string" },
  lacks: { type: "string", multiple: true },
  config: { type: "string" },
  api: { type: "string" },
} as const;

const FORMATS = { text: reportText, markdown: reportMarkdown, json: reportJson };

function oneOf<const Word extends string>(flag: string, given: string, words: readonly Word[]): Word {
  const word = words.find((one) => one === given);
  if (!word) throw new UsageError(`--${flag} cannot be "${given}". Use one of: ${words.join(", ")}.`);
  return word;
}

const isSource = (name: string) => existsSync(name) || /[/\\:]|\.(?:json|ya?ml|gz|go|proto)$/i.test(name);

/** The configured API that the names are releases of. A release wins over a file or folder of the same name. */
async function configFor(names: string[], flags: { config?: string; api?: string }): Promise<Config | undefined> {
  const isExplicit = flags.config !== undefined || flags.api !== undefined;
  if (!isExplicit && (names.every(isSource) || !existsSync("fieldbook.yaml"))) return undefined;
  const whole = await resolveConfig(flags);
  const known = [LATEST, ...whole.apis.flatMap((api) => api.releases.map(({ name }) => name))];
  const releases = names.filter((name) => known.includes(name) || !isSource(name));
  if (!releases.length) return undefined;
  const config = narrowConfig(whole, { releases });
  const apis = config.apis.filter((api) =>
    releases.every((name) => name === LATEST || api.releases.some((one) => one.name === name)),
  );
  if (apis.length === 1) return { ...config, apis };
  if (!apis.length) throw new InputError(`No one API has both ${releases.join(" and ")}.`);
  throw new UsageError(`Say which API with --api: ${apis.map(({ id }) => id).join(", ")}.`);
}

async function compareNamed(
  names: [string, string],
  flags: { config?: string; api?: string },
  lacks: Release["lacks"] = [],
) {
  const log = createLog({ quiet: true });
  const config = await configFor(names, flags);
  const [configured] = config?.apis ?? [];
  const [api] = config ? (await loadModel(config, log)).apis : [];
  async function releaseOf(name: string): Promise<Release> {
    let release = name === LATEST ? api?.releases.at(-1) : api?.releases.find((one) => one.name === name);
    if (!release) {
      const own = await resolveConfig({ sources: [name] });
      // What the config hides from a release is no addition in the source beside it.
      const apis = own.apis.map((one) => ({ ...one, hide: configured?.hide ?? [], isPartial: true }));
      const loaded = (await loadModel({ ...own, allowRefs: config?.allowRefs ?? [], apis }, log)).apis[0]?.releases[0];
      if (!loaded) throw new InputError(`${name} holds no release.`);
      release = { ...loaded, name };
    }
    return { ...release, lacks: [...(release.lacks ?? []), ...lacks] };
  }
  return compare(await releaseOf(names[0]), await releaseOf(names[1]), api?.renames);
}

function gate({ changes }: Comparison, failOn: "breaking" | "any"): number {
  const count = failOn === "any" ? changes.length : changes.filter(({ edit }) => edit.breaks).length;
  if (count) console.error(`error: found ${counted(count, failOn === "any" ? "change" : "breaking change")}.`);
  return count ? 1 : 0;
}

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseFlags(args, OPTIONS);
  const [before, after, ...more] = positionals;
  if (!before || !after || more.length) throw new UsageError("Name two sources or releases: OLD and NEW.");
  const format = oneOf("format", values.format, ["text", "markdown", "json"]);
  const failOn = values["fail-on"] === undefined ? undefined : oneOf("fail-on", values["fail-on"], ["breaking", "any"]);
  const roles = values.client === undefined ? BOTH_ROLES : [oneOf("client", values.client, BOTH_ROLES)];
  const lacks = values.lacks?.flatMap((list) => list.split(",")).map((fact) => oneOf("lacks", fact, FACTS));

  const whole = await compareNamed([before, after], { config: values.config, api: values.api }, lacks);
  const comparison = forClients(whole, roles);
  const report = FORMATS[format](comparison);
  console.log(format === "json" ? report : printable(report));
  return failOn ? gate(comparison, failOn) : 0;
}
