import { parseKubectl } from "../../kubernetes/command-lines.ts";
import { SELECTOR, splitTypedPath } from "../../model/typed-path.ts";

/** A path as it was typed or pasted, reduced to its names. */
export interface PathQuery {
  names: string[];
  apiVersion?: string;
  text?: string;
}

/** Reads dotted paths, JSONPath, JSON Pointer and `kubectl` lines. Nothing if the query is none of them. */
export function parsePath(query: string): PathQuery | undefined {
  const path = query.replace(/^[`'"{\s]+|[`'"}:,\s]+$/g, "");
  const isPath = /[./[#]/.test(path) && !/\s/.test(path.replace(SELECTOR, ""));
  const parsed = parseKubectl(query) ?? { names: isPath ? splitTypedPath(path) : [] };
  return parsed.names.length ? { ...parsed, text: query } : undefined;
}
