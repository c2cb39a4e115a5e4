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

/** A work folder beside `out`, on the same file system, so that the swap is two renames. */
export function stage(given: string): Staging {
  const out = existsSync(given) ? realpathSync(given) : resolve(given);
  const prefix = `.${basename(out)}.fieldbook-`;
  const remove = (work: string) => {
    // A swap that stopped between its renames left the previous site here.
    if (!existsSync(out) && existsSync(join(work, "previous"))) renameSync(join(work, "previous"), out);
    rmSync(work, { recursive: true, force: true, maxRetries: 3 });
  };

  mkdirSync(dirname(out), { recursive: true });
  for (const name of readdirSync(dirname(out))) {
    const pid = name.startsWith(prefix) ? Number(name.slice(prefix.length)) : 0;
    if (pid > 0 && (pid === process.pid || !isRunning(pid))) remove(join(dirname(out), name));
  }

  const work = join(dirname(out), `${prefix}${process.pid}`);
  mkdirSync(work);
  return {
    work,
    swap() {
      assertReplaceable(given);
      if (existsSync(out)) renameSync(out, join(work, "previous"));
      renameSync(join(work, "site"), out);
    },
    discard: () => remove(work),
  };
}
