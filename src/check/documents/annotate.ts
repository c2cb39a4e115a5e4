import { address } from "../../model/addresses.ts";
import type { FieldPath } from "../../model/field-paths.ts";
import { labelShape } from "../../model/labels.ts";
import type { Loader } from "../../model/loader.ts";
import { displayPath, joinPath } from "../../model/segments.ts";
import type { Text } from "../../model/types.ts";
import { shownText } from "../../text/descriptions.ts";
import { childPositions, keysTo, type Position, rootPosition } from "../positions.ts";
import type { Document } from "../read/documents.ts";
import { lineFinder } from "../read/lines.ts";
import type { CheckOptions, Judged } from "./checker.ts";
import { extendFieldPath } from "./fields.ts";
import { type CheckReport, makeReport } from "./report.ts";
import { checkDocuments, openChecker } from "./text.ts";

/** A key of a document, and what describes it. A key of a map has the map's description. */
export interface Key {
  line: number;
  column: number;
  length: number;
  title: string;
  /** Its type in a few words. */
  label: string;
  text?: Text;
  link: string;
}

export interface Annotated {
  report: CheckReport;
  keys: Key[];
}

const MOST_KEYS = 10_000;

/** Checks a text, and tells for each key in it where it is described. */
export async function annotate(loader: Loader, text: string, options: CheckOptions): Promise<Annotated> {
  const lineAt = lineFinder(text);
  const keys: Key[] = [];
  function review({ at, value, target, isChecked }: Judged, document: Document): void {
    if (!target?.start || !isChecked) return;
    const { catalog, chosen } = target;
    (function visit(position: Position, above: FieldPath): void {
      for (const child of keys.length < MOST_KEYS ? childPositions(position, catalog) : []) {
        if (!child.all.length) continue;
        const fieldPath = extendFieldPath(child, above, target);
        const { type, path, field = type } = fieldPath;
        const span = typeof child.key === "string" ? document.locate([...at, ...keysTo(child)]) : undefined;
        if (span?.isExact) {
          keys.push({
            ...lineAt(span.start),
            length: text.slice(span.start, span.end).trimEnd().length,
            title: joinPath(type.title, displayPath(path)),
            label: labelShape(field.shape, catalog),
            text: shownText(field, catalog),
            link: address(chosen.root, fieldPath),
          });
        }
        visit(child, fieldPath);
      }
    })(rootPosition(value, target.shape, target.server, catalog), target.start);
  }
  const checker = await openChecker(loader, options);
  const tally = await checkDocuments(checker, text, { file: "-", review });
  return { report: makeReport([tally], 1, checker.notes), keys };
}
