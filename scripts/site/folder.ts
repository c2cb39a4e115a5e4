import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Write } from "../emit/output.ts";

/** Writes files into a folder, and keeps their paths. */
export function folderWriter(root: string): { write: Write; paths: string[] } {
  const made = new Set<string>();
  const paths: string[] = [];
  const write: Write = (path, content) => {
    const file = join(root, path);
    if (!made.has(dirname(file))) mkdirSync(dirname(file), { recursive: true });
    made.add(dirname(file));
    writeFileSync(file, content);
    paths.push(path);
  };
  return { write, paths };
}
