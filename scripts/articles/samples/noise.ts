/** Nobody said that an unmarked sample is whole, or meant to be applied as it stands. What only shows that it is not is no error. */

import type { Judged } from "../../../src/check/documents/checker.ts";
import type { Tally } from "../../../src/check/documents/report.ts";
import { type Fault, type Finding, isError } from "../../../src/check/finding.ts";
import { childAt } from "../../../src/model/json.ts";
import { groupBy } from "../../../src/model/memo.ts";
import { fold } from "../../../src/model/spelling.ts";
import { editDistance } from "../../../src/model/suggest.ts";
import { parseStage } from "../../../src/model/versions.ts";
import { counted, firstFew } from "../../../src/text/counted.ts";
import type { Sample } from "./sample.ts";

/** `<your-name>`, `$NAME`, `{name}`, `LS0t...`, `xxxx` and `YOUR_NAME` stand for a value that the reader fills in. */
const PLACEHOLDER =
  /<[^<>]+>|\$[{(A-Za-z_]|\{[\w .-]+\}|\[[\w .-]+\]|\.{3}|…|\*{3}|[xX]{3}|^[xX](?:\.[xX])+|[A-Z\d]+[_-][A-Z_-]+|(?:[Yy]our|[Mm]y)[_A-Z ]|[Bb]ase64|BASE64|REPLACE|REDACTED|CHANGE/;

/** To YAML, `{NAME}` is a mapping and `[name]` a list. */
function isPlaceholder(value: unknown): boolean {
  const entries = typeof value === "object" && value ? Object.entries(value) : [];
  if (entries.length === 1 && !Array.isArray(value)) return entries[0]?.[1] === null;
  return typeof value === "string"
    ? PLACEHOLDER.test(value)
    : Array.isArray(value) && entries.length === 1 && /^[A-Z_]+$|[ _|]/.test(String(value[0]));
}

/** Whether the values that may stand there are known. A rule may say so only in its author's words. */
const isOfFixedValues = ({ cause, message, rule, detail }: Fault) =>
  cause === "rule" ? Boolean(rule?.enum) || / must be (?:one of |`)/.test(message) : detail?.problem === "not-in-enum";

/** No list of placeholders is whole. Unless a sample is marked, `someName` may be one too, so a text of the wrong form only warns. */
export function forgivePlaceholders(judged: Judged, { form }: Sample): void {
  judged.faults = judged.faults.flatMap((fault) => {
    const { at, cause } = fault;
    if (cause !== "bad-value" && cause !== "wrong-type" && cause !== "rule") return fault;
    const value = at.reduce(childAt, judged.value);
    if (isPlaceholder(value) || /<.+>|\$\{/.test(String(at.at(-1)))) return [];
    const isFreeText =
      cause !== "wrong-type" && typeof value === "string" && (!isOfFixedValues(fault) || value.includes("|"));
    return isFreeText && form !== "marked" ? { ...fault, severity: "warning" as const } : fault;
  });
}

/**
 * Whether an unknown kind is one of ours, misspelt or in the wrong version, and not another program's in a group of ours.
 * A kind that is alpha here has often had its name in another project first.
 */
function isSlip({ detail: { suggestion, kind } = {} }: Finding): boolean {
  if (suggestion) return editDistance(suggestion.typed, suggestion.meant) <= 2;
  return kind?.versions.some((apiVersion) => parseStage(apiVersion.split("/").at(-1)) !== "alpha") ?? false;
}

/** Whether an unknown key is a slip away from a field. */
export function isMisspelt({ detail: { suggestion } = {} }: Finding): boolean {
  return suggestion !== undefined && editDistance(fold(suggestion.typed), fold(suggestion.meant)) <= 2;
}

const SAYS_EXCERPT =
  /\b(?:snippet|excerpt|fragment|partial|portion|patch|overlay|abbreviated|relevant|add(?:ing)? (?:the|this|an?)\b|edit|modify|annotat)/i;
const SAYS_WRONG =
  /\b(?:invalid|incorrect|wrong|not (?:valid|allowed|work)|rejected|will fail|deprecated|(?:old|previous|legacy) (?:version|format|api|manifest)|before:)/i;

// Whoever writes less than this shows a field or two in their place.
const SHORTEST_WHOLE = 17;

/** Whether a sample that lacks these things was never meant to be whole. `leadIn` is the prose before it. */
export function isExcerpt({ text }: Sample, missing: Finding[], leadIn: string): boolean {
  const lacksItsBody = missing.some(({ path }) =>
    /(?:^|\.)(?:metadata\.name|uid|spec|template|containers|image)$/.test(path),
  );
  return missing.length > 1 || lacksItsBody || text.split("\n").length < SHORTEST_WHOLE || SAYS_EXCERPT.test(leadIn);
}

export const isUnreadable = ({ cause, path, link }: Finding) => cause === "bad-value" && !path && !link;

/** A template, a placeholder, a callout, what a cluster printed, or a line at the margin that is no YAML at all. */
const NOT_PLAIN_YAML =
  /\{[{%]|\$\{|\{[\w-]+\}|<[^<>\n]+>|\.{3}| [[(]\d+[\])]$|^ +resourceVersion:|^(?![\w"']+:|---)[\w$].*/m;

/** Findings have the sample's own lines. `isOurs` says whether the reference has a kind that it names. */
export function quieten(findings: Finding[], sample: Sample, leadIn: string, isOurs: boolean): Finding[] {
  const { text, form, language, partial, afterGaps } = sample;
  if (form === "marked") return findings;
  const lines = text.split("\n");
  const isSaidWrong = SAYS_WRONG.test(`${leadIn}\n${/^(?:#.*\n)*/.exec(text)?.[0]}`);
  return findings.flatMap((finding): Finding[] => {
    const { cause, line, message, detail } = finding;
    if (isUnreadable(finding)) {
      const isMeantAsYaml =
        isOurs &&
        language !== "other" &&
        !partial &&
        !NOT_PLAIN_YAML.test(text) &&
        !PLACEHOLDER.test(lines[line - 1] ?? "");
      return isMeantAsYaml
        ? [finding]
        : [{ ...finding, severity: "warning", cause: "not-checked", message: `${message} Or mark it \`skip\`.` }];
    }
    // The levels that were left out may be those that would hold this key.
    const isAdrift =
      (cause === "unknown-field" || cause === "wrong-type") && afterGaps.has(line) && !detail?.suggestion;
    // YAML reads these as a comment, a list and a mapping.
    const isToFillIn = cause !== "unknown-field" && /:\s+(?:#\S|\[[A-Z]+[ _]|\{\w+\})/.test(lines[line - 1] ?? "");
    if (isAdrift || isToFillIn || (!finding.link && cause === "bad-value")) return [];
    // Writers show alternatives side by side, leave out the version or an item's first line, and have manifests for
    // other programs than a cluster.
    const isUsual =
      detail?.problem === "duplicate-key" ||
      // A test's or a policy's expression, in place of a key.
      (cause === "unknown-field" && /^[^:#]*\(/.test(lines[line - 1] ?? "")) ||
      ((partial || form === "fragment") && detail?.problem === "object-for-list") ||
      (cause === "missing-field" && !finding.link) ||
      (cause === "unknown-kind" && !isSlip(finding));
    if (isUsual) return [{ ...finding, severity: "warning" }];
    return isError(finding) && isSaidWrong
      ? [{ ...finding, severity: "warning", message: `${message} If that is meant, mark the sample \`wrong\`.` }]
      : [finding];
  });
}

/** Articles are full of other projects' kinds. One warning names them all, at the first. */
export function groupUnknownKinds(tallies: Tally[]): Tally[] {
  const isUnknown = ({ cause, severity }: Finding) => cause === "unknown-kind" && severity === "warning";
  const all = tallies.flatMap(({ findings }) => findings.filter(isUnknown));
  const [first] = all;
  if (!first || all.length === 1) return tallies;
  const kinds = [...groupBy(all, ({ detail }) => detail?.kind?.quoted ?? "no kind")].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  const names = firstFew(
    kinds.map(([kind, { length }]) => `${kind} (${length})`),
    12,
  );
  const message = `${counted(all.length, "sample")} of ${counted(kinds.length, "kind")} that this reference lacks are not checked: ${names}.`;
  return tallies.map((tally) => ({
    ...tally,
    findings: tally.findings.flatMap((one) =>
      one === first ? { ...one, message, link: null } : isUnknown(one) ? [] : one,
    ),
  }));
}
