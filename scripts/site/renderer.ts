import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { compiled } from "../compiled.ts";
import type { RenderJob } from "./render-worker.ts";

export interface Renderer {
  /** Resolves to the paths of the pages that it wrote. One job at a time. */
  render(job: RenderJob): Promise<string[]>;
  close(): Promise<unknown>;
}

/** Start it before reading the sources: Astro and Shiki then load meanwhile. */
export function startRenderer(): Renderer {
  const worker = new Worker(compiled("render-worker.js"));
  const failure = once(worker, "error").then(([error]) => Promise.reject(error));
  // Until there is a job, nothing waits for a failure.
  failure.catch(() => undefined);
  return {
    async render(job) {
      worker.postMessage(job);
      const [paths] = await Promise.race([once(worker, "message"), failure]);
      return paths;
    },
    close: () => worker.terminate(),
  };
}
