/** The entry of the routes as they are compiled for `fieldbook build`. */
import type { SSRManifest } from "astro";
import { App as AstroApp } from "astro/app";
import type { Content } from "../components/content.ts";
import type { Page } from "./routes.ts";

/** One page at a time. */
export type RenderPage = (page: Page, content: Content) => Promise<string>;

export type Routes = ReturnType<typeof createExports>;

/** Astro calls it with the one route, `build.astro`. */
export function createExports(manifest: SSRManifest) {
  // Not streaming, so that the response waits for all the work.
  const app = new AstroApp(manifest, false);
  return {
    /** `work` runs inside one request. Its errors are thrown here, where Astro would only log them. */
    async withRenderer(work: (render: RenderPage) => Promise<void>): Promise<void> {
      let working: Promise<void> | undefined;
      const fieldbookBuild = (render: RenderPage) => {
        working = work(render);
        return Promise.allSettled([working]);
      };
      await app.render(new Request("http://localhost/"), { locals: { fieldbookBuild } });
      if (!working) throw new Error("The compiled routes could not be loaded.");
      return working;
    },
  };
}
