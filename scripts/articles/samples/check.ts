import type { Checker, CheckOptions } from "../../../src/check/documents/checker.ts";
import type { Unnamed } from "../../../src/check/documents/named.ts";
import type { Tally } from "../../../src/check/documents/report.ts";
import { checkDocuments } from "../../../src/check/documents/text.ts";
import { type Finding, isError } from "../../../src/check/finding.ts";
import type { Loader } from "../../../src/model/loader.ts";
import { type Article, parseArticles } from "../article.ts";
import { readCode } from "../mentions/code.ts";
import { newestReleases } from "../mentions/index.ts";
import { type CodeBlock, indexAt, UnreadableArticle } from "../parse/parts.ts";
import { placeFragment } from "./fragments.ts";
import { forgivePlaceholders, isExcerpt, isMisspelt, isUnreadable, quieten } from "./noise.ts";
import { readSample, type Sample } from "./sample.ts";

/** A checker with some options of the run replaced. */
export type CheckerFor = (options: CheckOptions) => Promise<Checker | Unnamed>;

interface Run {
  loader: Loader;
  checkerFor: CheckerFor;
}

const failed = (said: Pick<Finding, "severity" | "cause" | "message">): Finding[] => [
  { file: "", line: 0, column: 1, ...said, path: "", link: null },
];

/** Findings have the sample's own lines, and line 0 for the block as a whole. */
async function checkAs(sample: Sample, checkerFor: CheckerFor): Promise<Tally> {
  const { text, language, type, release, partial } = sample;
  const checker = await checkerFor({ type, ...(release && { release }), ...(partial && { partial }) });
  if ("cause" in checker) return { checked: 0, notChecked: 1, findings: failed({ severity: "error", ...checker }) };
  // An excerpt of JSON may end in a comma.
  return checkDocuments(checker, text, {
    file: language === "json" && !partial ? ".json" : "",
    review: (judged) => forgivePlaceholders(judged, sample),
  });
}

/** Only what is a fault in every place that it may be, and no key that another program might add. */
async function checkFragment(sample: Sample, places: string[], checkerFor: CheckerFor): Promise<Tally | undefined> {
  const tallies: Tally[] = [];
  for (const type of places) tallies.push(await checkAs({ ...sample, type, partial: true }, checkerFor));
  const [first] = tallies;
  if (!first || tallies.some(({ checked, findings }) => !checked || findings.some(({ path }) => !path)))
    return undefined;
  const isSure = (found: Finding) =>
    tallies.every(({ findings }) => findings.some(({ line, cause }) => line === found.line && cause === found.cause)) &&
    (found.cause === "unknown-field" ? isMisspelt(found) : found.cause !== "rule");
  return { ...first, findings: first.findings.filter(isSure) };
}

async function checkSample(
  sample: Sample,
  block: CodeBlock,
  article: Article,
  { loader, checkerFor }: Run,
): Promise<Tally | undefined> {
  if (sample.skip) return { checked: 0, notChecked: 1, findings: [] };
  const releases = await newestReleases(loader);
  const before = article.paragraphs[indexAt(article.paragraphs, block.start)];
  const leadIn =
    before && block.start - before.end < 50
      ? article.text.slice(before.start, Math.min(before.end, block.start)).slice(-300)
      : "";
  let tally =
    sample.form === "fragment"
      ? await checkFragment(sample, placeFragment(block, article, releases), checkerFor)
      : await checkAs(sample, checkerFor);
  if (!tally) return undefined;
  if (sample.wrong) {
    const isRefused = tally.findings.some(
      (one) => isError(one) || one.cause === "unknown-field" || one.cause === "bad-value",
    );
    const message = "This sample is marked as wrong, but no fault is found in it. Is the article still true?";
    return {
      checked: 1,
      notChecked: 0,
      findings: isRefused ? [] : failed({ severity: "warning", cause: "not-checked", message }),
    };
  }
  if (sample.form === "manifest" && !sample.partial && !sample.isApplied && tally.findings.length) {
    const asExcerpt = await checkAs({ ...sample, partial: true }, checkerFor);
    const missing = tally.findings.filter((one) => !asExcerpt.findings.some(({ message }) => message === one.message));
    if (missing.length && !missing.some(isUnreadable) && isExcerpt(sample, missing, leadIn)) tally = asExcerpt;
  }
  const isOurs =
    tally.findings.some(isUnreadable) &&
    releases.some(({ release }) => readCode([block], release).kinds.some(({ place }) => place));
  return { ...tally, findings: quieten(tally.findings, sample, leadIn, isOurs) };
}

/** Checks the code blocks of a file's articles that hold a manifest or a fragment of one, or are marked `fieldbook=Type`. */
export async function checkSamples(text: string, file: string, run: Run): Promise<Tally[]> {
  const tallies: Tally[] = [];
  try {
    for await (const article of parseArticles(file, text)) {
      for (const block of article.codeBlocks) {
        const sample = readSample(block);
        const tally = sample && (await checkSample(sample, block, article, run));
        const place = ({ line, column }: Finding) =>
          article.locate((block.lines[line - 1]?.start ?? block.start) + column - 1);
        if (tally) tallies.push({ ...tally, findings: tally.findings.map((one) => ({ ...one, ...place(one) })) });
      }
    }
  } catch (error) {
    if (!(error instanceof UnreadableArticle)) throw error;
    const findings = failed({ severity: "error", cause: "bad-value", message: `This is ${error.message}.` });
    tallies.push({ checked: 0, notChecked: 1, findings: findings.map((one) => ({ ...one, file, line: 1 })) });
  }
  return tallies;
}
