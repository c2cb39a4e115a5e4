import { existsSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import ignore from "ignore";
import type { Tally } from "../../src/check/documents/report.ts";
import type { Cause, Severity } from "../../src/check/finding.ts";
import { readFileSource } from "../input/file.ts";

type Severities = Partial<Record<Cause, Severity | "off">>;

/** The config's `check` section. It holds whichever reference answers, so the rest of that file is not read. */
export async function readCheckSettings(config?: string) {
  const file = resolve(config ?? "fieldbook.yaml");
  const source = existsSync(file) ? await readFileSource(file) : undefined;
  // Reading a config takes libraries that a run against a built site does without.
  const section = source && /\bcheck["']?\s*:/.test(source.text) ? await import("../config/check.ts") : undefined;
  const { severity = {}, exclude = [] } = (source && section?.readCheckSection(source)) ?? {};
  const excluded = ignore({ ignorecase: false }).add(exclude);
  function isExcluded(path: string): boolean {
    const inner = relative(dirname(file), resolve(path)).replaceAll(sep, "/");
    return ignore.isPathValid(inner) && excluded.ignores(inner);
  }
  return { severities: severity, isExcluded };
}

export function applySeverities(tally: Tally, severities: Severities): Tally {
  const findings = tally.findings.flatMap((one) => {
    const severity = severities[one.cause] ?? one.severity;
    return severity === "off" ? [] : { ...one, severity };
  });
  return { ...tally, findings, silenced: (tally.silenced ?? 0) + tally.findings.length - findings.length };
}
