import { existsSync, type FSWatcher, statSync, watch } from "node:fs";
import { basename, dirname } from "node:path";

function watchersOf(path: string, onChange: () => void): FSWatcher[] {
  if (existsSync(path) && statSync(path).isDirectory()) {
    // Editors keep their swap files, and git its own, under names that begin with a dot.
    return [watch(path, { recursive: true }, (_, name) => /(?:^|[\\/])\./.test(name ?? "") || onChange())];
  }
  // Many editors save by replacing the file, which would end a watch on the file itself.
  return existsSync(dirname(path)) ? [watch(dirname(path), (_, name) => name === basename(path) && onChange())] : [];
}

const changedAt = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/**
 * Gives a function that sets which files and folders to watch. A file that a `$ref` leads to is known only once it has
 * been read, so a new path counts as changed if it has been since `readAt`.
 */
export function pathWatcher(onChange: () => void): (paths: string[], readAt: number) => void {
  let watched = new Set<string>();
  let watchers: FSWatcher[] = [];
  return (paths, readAt) => {
    const isStale = paths.some((path) => !watched.has(path) && changedAt(path) > readAt);
    const old = watchers;
    watched = new Set(paths);
    // A folder may have been replaced, so all are watched anew, and before the old watches end.
    watchers = [...watched].flatMap((path) => watchersOf(path, onChange));
    // A file that vanishes while it is being looked at is a change like any other.
    for (const watcher of watchers) watcher.on("error", onChange);
    for (const watcher of old) watcher.close();
    if (isStale) onChange();
  };
}
