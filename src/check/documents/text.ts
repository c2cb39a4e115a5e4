import { findHelmTemplate, isToolSettings, nameObject, resemblesManifest } from "../../kubernetes/manifests.ts";
import { InputError } from "../../model/errors.ts";
import type { Loader } from "../../model/loader.ts";
import { type Fault, type Finding, isError, isWithin, pathText } from "../finding.ts";
import { type Document, readDocuments } from "../read/documents.ts";
import { lineFinder } from "../read/lines.ts";
import { findSilencing } from "../read/silencing.ts";
import { Unreadable } from "../read/syntax.ts";
import { Checker, type CheckOptions, type Judged } from "./checker.ts";
import { conceal } from "./conceal.ts";
import { type CheckReport, makeReport, type Tally } from "./report.ts";
import { ADDED } from "./target.ts";

export interface TextOptions {
  /** For the findings. It also tells JSON from YAML; with no name at all, the text is YAML. */
  file: string;
  /** Nobody named the file, so it may hold anything. */
  isInFolder?: boolean;
  /** Sees each document after it is judged, and may take faults away. */
  review?: (judged: Judged, document: Document) => void;
}

export async function openChecker(loader: Loader, options: CheckOptions): Promise<Checker> {
  const checker = await Checker.open(loader, options);
  if ("cause" in checker) throw new InputError(checker.message);
  return checker;
}

/** A payload that begins as JSON does must be JSON, unless its file's name says YAML. */
export function readText({ scalars }: Checker, text: string, file: string) {
  const isBody = scalars === undefined && file !== "" && /^\s*[{[]/.test(text) && !/\.ya?ml(?:\.gz)?$/i.test(file);
  return readDocuments(text, { scalars, json: isBody || /\.json$/i.test(file) });
}

/** Whether the slip in a key is already told, or what reads as keys there is a text that lacks its quotes. */
function isExplained(slip: Fault, all: Judged[]): boolean {
  return all.some(({ at, faults }) =>
    faults.some((one) =>
      one.cause === "wrong-type"
        ? isWithin(slip.at.slice(0, -1), [...at, ...one.at])
        : !isError(slip) && one.cause === "unknown-field" && isWithin(slip.at, [...at, ...one.at]),
    ),
  );
}

type Holder = Pick<Judged, "at" | "value" | "target">;
type Said = Pick<Finding, "severity" | "cause" | "path" | "message" | "link" | "object" | "detail">;

function toFinding(fault: Fault & { link: string | null }, { at, value, target }: Holder): Said {
  const { severity, cause, message, link, shown, missing, detail } = conceal(fault, value, target);
  const path = pathText([...at, ...shown, ...(missing === undefined ? [] : [missing])]);
  const object = (!target || target.server) && nameObject(value);
  const hasPage = !target?.chosen.api.startsWith(ADDED);
  return { severity, cause, path, message, link: hasPage ? link : null, ...(object && { object }), detail };
}

function toSlipFinding(slip: Fault, all: Judged[], { value }: Document): Said {
  const holder: Holder = all.findLast(({ at }) => isWithin(slip.at, at)) ?? { at: [], value };
  const at = slip.at.slice(holder.at.length);
  const message = slip.message.replace(pathText(slip.at), () => pathText(at));
  return toFinding({ ...slip, at, message, link: holder.target?.link ?? null }, holder);
}

/** The findings of every document in a text, in the order of their lines. */
export async function checkDocuments(checker: Checker, text: string, options: TextOptions): Promise<Tally> {
  const { file, isInFolder, review } = options;
  const tally = { checked: 0, notChecked: 0, silenced: 0, findings: [] as Finding[] };
  const reasons = new Set<string>();
  const [lineAt, isSilenced] = [lineFinder(text), findSilencing(text)];
  const isRendered = text.includes("# Source: ");
  function add(offset: number, said: Said): void {
    const place = lineAt(offset);
    const template = isRendered && findHelmTemplate(text, offset);
    if (isSilenced(place.line, said.cause)) tally.silenced += 1;
    else tally.findings.push({ file, ...place, ...said, ...(template && { template }) });
  }
  async function checkDocument(document: Document): Promise<void> {
    const all = await checker.judge(document.value);
    for (const slip of document.slips.filter((one) => !isExplained(one, all)))
      add(slip.offset, toSlipFinding(slip, all, document));
    for (const judged of all) {
      review?.(judged, document);
      tally[judged.isChecked ? "checked" : "notChecked"] += 1;
      for (const fault of judged.faults)
        add(document.locate([...judged.at, ...fault.at])?.start ?? document.start, toFinding(fault, judged));
    }
  }
  for (const document of readText(checker, text, file)) {
    if (document instanceof Unreadable) {
      tally.notChecked += 1;
      add(document.offset, { severity: "error", cause: "bad-value", path: "", message: document.message, link: null });
    } else if (checker.hasType(document.value)) await checkDocument(document);
    else if (isToolSettings(document.value, file)) reasons.add("a tool's settings");
    else if (isInFolder && !resemblesManifest(document.value)) {
      tally.notChecked += 1;
      reasons.add("no apiVersion and kind");
    } else await checkDocument(document);
  }
  // What was to fill it may have failed, as in a pipe.
  if (!tally.checked && !tally.notChecked && !reasons.size) {
    tally.notChecked += 1;
    reasons.add("empty");
  }
  tally.findings.sort((a, b) => a.line - b.line || a.column - b.column);
  return { ...tally, passedOver: [...reasons].map((reason) => ({ path: file, reason })) };
}

/** Checks YAML or JSON that is given as text. It reads no file. */
export async function checkText(
  loader: Loader,
  text: string,
  options: CheckOptions & { file?: string } = {},
): Promise<CheckReport> {
  const checker = await openChecker(loader, options);
  return makeReport([await checkDocuments(checker, text, { file: options.file ?? "-" })], 1, checker.notes);
}
