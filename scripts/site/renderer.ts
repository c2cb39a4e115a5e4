import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Content } from "../../src/components/content.ts";
import { releasesWithPages } from "../../src/model/catalog.ts";
import type { Site } from "../../src/model/types.ts";
import { compiled } from "../compiled.ts";
import { type Log, reportProgress } from "../log.ts";
import type { WorkerJob } from "./render-worker.ts";
import { writePages } from "./write-pages.ts";

export interface Renderer {
  /** One job at a time. This thread helps once its other work, `exporting`, has given it the content. Resolves to the paths of the pages. */
  render(site: Site, files: Omit<WorkerJob, "counts">, exporting: Promise<Content>): Promise<string[]>;
  close(): Promise<unknown>;
}

/** Each thread holds the whole content. */
const MOST_THREADS = 4;
/** With this many releases a thread takes some 500 MB, so one works alone. */
const MOST_RELEASES_TO_SHARE = 50;
/** A new thread needs as long to load and warm up as the first needs for the pages of about half of these. */
const TYPES_WORTH_A_THREAD = 2000;

const sharedNumber = () => new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));

function startThread() {
  // Nearly all that a page allocates dies with it, so a large nursery spares most collections.
  const worker = new Worker(compiled("render-worker.js"), { resourceLimits: { maxYoungGenerationSizeMb: 96 } });
  const failure = once(worker, "error").then(([error]) => Promise.reject(error));
  // Until there is a job, nothing waits for a failure.
  failure.catch(() => undefined);
  return {
    async run(job: WorkerJob): Promise<string[]> {
      worker.postMessage(job);
      const [paths] = await Promise.race([once(worker, "message"), failure]);
      return paths;
    },
    stop: () => worker.terminate(),
  };
}

/** Start it before reading the sources: Astro then loads meanwhile. */
export function startRenderer(log?: Log): Renderer {
  const threads = [startThread()];
  return {
    async render({ apis }, files, exporting) {
      const counts = { taken: sharedNumber(), done: sharedNumber(), total: sharedNumber() };
      const job = { ...files, counts };
      const [done, total] = [() => Atomics.load(counts.done, 0), () => Atomics.load(counts.total, 0)];
      let progress: ((done: number) => void) | undefined;
      const timer = setInterval(() => {
        if (log && total()) progress ??= reportProgress(total(), "pages", log);
        progress?.(done());
      }, 1000).unref();

      const isShared = apis.flatMap(({ releases }) => releases).length <= MOST_RELEASES_TO_SHARE;
      const types = apis.flatMap(releasesWithPages).reduce((sum, { types }) => sum + types.length, 0);
      const wanted = Math.min(availableParallelism(), MOST_THREADS, 1 + Math.floor(types / TYPES_WORTH_A_THREAD)) - 1;
      while (isShared && threads.length < wanted) threads.push(startThread());
      const shares = threads.map((thread) => thread.run(job));
      try {
        // The other threads may finish first, and `dev` shows the pages without waiting for the index.
        const content = await Promise.race([exporting, Promise.all(shares).then(() => undefined)]);
        const own = content && isShared ? await writePages(content, job) : [];
        return [own, ...(await Promise.all(shares))].flat();
      } finally {
        clearInterval(timer);
      }
    },
    close: () => Promise.all(threads.map(({ stop }) => stop())),
  };
}
