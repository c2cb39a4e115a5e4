import { groupBy } from "../../src/model/memo.ts";
import { counted } from "../../src/text/counted.ts";
import { SOURCE_EXTENSION, type SourceFile } from "../input/source.ts";
import type { Log } from "../log.ts";

/** An entry of a source folder that is not read. */
export interface PassedOver {
  name: string;
  reason: string;
  /** It may well hold types, which the site then lacks. */
  isWarning?: boolean;
  /** It looks like a schema document, and cannot be read as one. */
  isUnreadable?: boolean;
}

/** What one source stands for. */
export interface Listing {
  /** Its name, if it is a folder. */
  folder?: string;
  files: SourceFile[];
  passedOver: PassedOver[];
}

const MOST_NAMED = 50;

/** One line for each reason, which counts its entries and names them. */
export function reportPassedOver(entries: PassedOver[], log: Log): void {
  for (const { name, isWarning, isUnreadable } of entries) log.onPassedOver?.(name, Boolean(isWarning || isUnreadable));
  for (const [reason, all] of groupBy(entries, (entry) => entry.reason)) {
    const names = all.slice(0, MOST_NAMED).map(({ name }) => name);
    const more = all.length > MOST_NAMED ? ` and ${all.length - MOST_NAMED} more` : "";
    const count = all.length > 1 ? `${counted(all.length, "path")}, ` : "";
    const line = `Passed over ${count}${names.join(", ")}${more}: ${reason}`;
    if (all.some(({ isWarning }) => isWarning)) log.warn(line);
    else log.notice(line);
  }
}

const CLUTTER = /^\.|^node_modules$|(?:~|\.bak|\.orig)$/i;
/** Anything may follow the extension, as in `crd.yaml.tpl.bak`. */
const LIKE_SOURCE = new RegExp(String.raw`${SOURCE_EXTENSION}\b[^/\\]*$`, "i");

/** Whether a folder's entry belongs to some tool rather than to the API. */
export const isClutter = (name: string) => CLUTTER.test(name);

/** Clutter that is worth naming, which `.git` and `.gitkeep` are not. */
export function clutterPassedOver(name: string, isFolder: boolean): PassedOver[] {
  const mayHoldTypes = isFolder ? !/(?:^|[/\\:])\.git$/.test(name) : LIKE_SOURCE.test(name);
  return mayHoldTypes ? [{ name, reason: "hidden, installed or a backup." }] : [];
}

export const BUILT_SITE = "a site that Fieldbook built.";
export const BROKEN_LINK = "a link that leads nowhere.";
