import { setImmediate } from "node:timers/promises";
import type { Content } from "../../src/components/content.ts";
import { cacheClearer } from "../../src/model/memo.ts";
import { inBatches } from "../../src/pages/batches.ts";
import { listPages, type Page } from "../../src/pages/routes.ts";
import type { Routes } from "../../src/pages/server.ts";
import { compiled } from "../compiled.ts";
import { emitPageMarkdown } from "../emit/markdown.ts";
import { folderWriter } from "./folder.ts";

export interface PagesJob {
  folder: string;
  /** Shared by the threads on a job, each as one number: the batches taken, the pages written, and all the pages. */
  counts: Record<"taken" | "done" | "total", Int32Array>;
}

export const loadRoutes = (): Promise<Routes> => import(compiled("routes.js").href);

function fileName({ kind, address }: Page): string {
  if (kind === "feed") return address;
  return kind === "not-found" ? `${address}.html` : `${address}index.html`;
}

/** Writes batches of pages until no thread has any left to take, and resolves to the paths of its own. */
export async function writePages(content: Content, { folder, counts }: PagesJob): Promise<string[]> {
  const { write, paths } = folderWriter(folder);
  const batches = inBatches(listPages(content.site));
  Atomics.store(counts.total, 0, batches.flatMap(({ pages }) => pages).length);
  const clearCaches = cacheClearer(content.site.apis.flatMap(({ releases }) => releases));
  const take = () => batches[Atomics.add(counts.taken, 0, 1)];
  const { withRenderer } = await loadRoutes();
  await withRenderer(async (render) => {
    let round = 0;
    for (let batch = take(); batch; batch = take()) {
      if (batch.round !== round) clearCaches();
      round = batch.round;
      for (const page of batch.pages) {
        write(fileName(page), await render(page, content));
        // Here, since it shows the page's examples and history, which this thread has just worked out.
        emitPageMarkdown(page, content.site, write);
      }
      Atomics.add(counts.done, 0, batch.pages.length);
      // The main thread also has signals and requests to answer.
      await setImmediate();
    }
  });
  return paths;
}
