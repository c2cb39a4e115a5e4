/** Writes pages on a thread of its own. */
import { parentPort } from "node:worker_threads";
import { readContent } from "./content.ts";
import { loadRoutes, type PagesJob, writePages } from "./write-pages.ts";

export interface WorkerJob extends PagesJob {
  contentFile: string;
}

await loadRoutes();

parentPort?.on("message", async (job: WorkerJob) => {
  parentPort?.postMessage(await writePages(await readContent(job.contentFile), job));
});
