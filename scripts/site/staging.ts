import { existsSync, mkdirSync, readdirSync, realpathSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { InputError } from "../errors.ts";
import { MANIFEST_FILE, readManifest } from "./manifest.ts";

// File managers leave these in any folder that someone has looked at.
const DROPPINGS = new Set([".DS_Store", "Thumbs.db", "desktop.ini"]);

function firstStranger(root: string, folder: string, ours: Set<string>): string | undefined {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const file = join(folder, entry.name);
    const path = relative(root, file).replaceAll(sep, "/");
    const stranger = entry.isDirectory()
      ? firstStranger(root, file, ours)
      : ours.has(path) || DROPPINGS.has(entry.name)
        ? undefined
        : path;
    if (stranger) return stranger;
  }
  return undefined;
}

/** Refuses a folder that holds anything but a site that Fieldbook wrote. */
export function assertReplaceable(out: string): void {
  if (!existsSync(out)) return;
  if (!statSync(out).isDirectory()) throw new InputError(`${out} is a file. Give --out a folder.`);
  const manifest = readManifest(out);
  const stranger = firstStranger(out, out, new Set(manifest ? [MANIFEST_FILE, ...manifest.files] : []));
  if (stranger) {
    throw new InputError(
      `${out} holds ${stranger}, which Fieldbook did not write, so the folder is left as it is. ` +
        "Move that file away, or give --out another folder.",
    );
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

export interface Staging {
  /** A folder for the build's own files. The new site goes in its `site`. */
  work: string;
  /** Puts the new site in place of the old. */
  swap(): void;
  discard(): void;
}

const realFolder = (given: string) => (existsSync(given) ? realpathSync(given) : resolve(given));

const workPrefix = (out: string) => `.${basename(out)}.fieldbook-`;

function removeWork(work: string, out: string): void {
  // A swap that stopped between its renames left the previous site here.
  if (!existsSync(out) && existsSync(join(work, "previous"))) renameSync(join(work, "previous"), out);
  rmSync(work, { recursive: true, force: true, maxRetries: 3 });
}

/** Undoes what killed builds left beside `out`. */
export function recover(given: string): void {
  const out = realFolder(given);
  for (const name of existsSync(dirname(out)) ? readdirSync(dirname(out)) : []) {
    const pid = name.startsWith(workPrefix(out)) ? Number(name.slice(workPrefix(out).length)) : 0;
    if (pid > 0 && (pid === process.pid || !isRunning(pid))) removeWork(join(dirname(out), name), out);
  }
}

/** A work folder beside `out`, on the same file system, so that the swap is two renames. */
export function stage(given: string): Staging {
  const out = realFolder(given);
  const work = join(dirname(out), `${workPrefix(out)}${process.pid}`);
  mkdirSync(work, { recursive: true });
  return {
    work,
    swap() {
      assertReplaceable(given);
      if (existsSync(out)) renameSync(out, join(work, "previous"));
      renameSync(join(work, "site"), out);
    },
    discard: () => removeWork(work, out),
  };
}
