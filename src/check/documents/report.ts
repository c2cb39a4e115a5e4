import { counted } from "../../text/counted.ts";
import { type Finding, isError } from "../finding.ts";

/** An item of a List counts as a document. */
export interface Tally {
  checked: number;
  /** Those that cannot be read, have no known type, or are past a limit. */
  notChecked: number;
  /** The findings that a comment or the config takes away. */
  silenced?: number;
  /** The files and folders that are not checked, wholly or in part, and that no finding names. */
  passedOver?: { path: string; reason: string }[];
  findings: Finding[];
}

/** What `check --json` prints. */
export interface CheckReport extends Required<Tally> {
  files: number;
  /** Files in the named folders that hold neither YAML, JSON nor Markdown. */
  skipped: number;
  errors: number;
  warnings: number;
  /** What is not checked in any document, in words. */
  notes: string[];
}

export function makeReport(tallies: Tally[], files: number, notes: Iterable<string>, skipped = 0): CheckReport {
  const findings = tallies.flatMap((one) => one.findings.map(({ detail: _, ...reported }) => reported));
  const sum = (key: "checked" | "notChecked" | "silenced") => tallies.reduce((all, one) => all + (one[key] ?? 0), 0);
  const errors = findings.filter(isError).length;
  return {
    files,
    skipped,
    checked: sum("checked"),
    notChecked: sum("notChecked"),
    errors,
    warnings: findings.length - errors,
    silenced: sum("silenced"),
    passedOver: tallies.flatMap((one) => one.passedOver ?? []),
    notes: [...new Set(notes)],
    findings,
  };
}

/** Input with nothing to check, such as an article with no samples, is not meant. */
export const couldCheckNothing = ({ checked, notChecked }: Tally) => !checked && notChecked > 0;

/** "3 documents checked, 1 not checked: 2 errors, 0 warnings." */
export function summarize({ checked, notChecked, errors, warnings, silenced }: CheckReport): string {
  const done = checked ? `${counted(checked, "document")} checked` : "No document checked";
  const left = notChecked ? `, ${notChecked.toLocaleString("en")} not checked` : "";
  const quiet = silenced ? `, ${silenced.toLocaleString("en")} silenced` : "";
  return `${done}${left}: ${counted(errors, "error")}, ${counted(warnings, "warning")}${quiet}.`;
}
