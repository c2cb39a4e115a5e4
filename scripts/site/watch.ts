import { existsSync, type FSWatcher, statSync, watch } from "node:fs";
import { basename, dirname } from "node:path";

/** Calls back when one of these files, or anything in one of these folders, changes. Returns how to stop. */
export function watchPaths(paths: string[], onChange: () => void): () => void {
  const watchers = [...new Set(paths)].flatMap((path): FSWatcher[] => {
    if (existsSync(path) && statSync(path).isDirectory()) {
      // Editors keep their swap files, and git its own, under names that begin with a dot.
      return [watch(path, { recursive: true }, (_, name) => /(?:^|[\\/])\./.test(name ?? "") || onChange())];
    }
    // Many editors save by replacing the file, which would end a watch on the file itself.
    return existsSync(dirname(path)) ? [watch(dirname(path), (_, name) => name === basename(path) && onChange())] : [];
  });
  // A file that vanishes while it is being looked at is a change like any other.
  for (const watcher of watchers) watcher.on("error", onChange);
  return () => {
    for (const watcher of watchers) watcher.close();
  };
}
