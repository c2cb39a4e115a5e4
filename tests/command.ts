import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const BIN = fileURLToPath(new URL("../bin/fieldbook.js", import.meta.url));

/** Writes files into a folder, by default a new one. What is no string is written as JSON. */
export function writeFiles(files, folder = mkdtempSync(join(tmpdir(), "fieldbook-test-"))) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof content === "string" ? content : JSON.stringify(content));
  }
  return folder;
}

export const optionsIn = (folder) => ({
  cwd: folder,
  env: { ...process.env, FIELDBOOK_CACHE: join(folder, ".cache") },
});

/** Runs the compiled command in a folder, as a user would. */
export function fieldbook(folder, ...args) {
  return spawnSync(process.execPath, [BIN, ...args], { ...optionsIn(folder), encoding: "utf8" });
}
