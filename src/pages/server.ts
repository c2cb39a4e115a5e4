/** The entry of the routes as they are compiled for `fieldbook build`. */
import type { SSRManifest } from "astro";
import { App as AstroApp } from "astro/app";
import type { Content } from "../components/content.ts";
import type { Page } from "./routes.ts";

export interface Build {
  content: Content;
  pages: AsyncIterable<Page>;
  write(page: Page, text: string): void;
}

export type Routes = ReturnType<typeof createExports>;

/** Astro calls it with the routes that the integration declared. */
export function createExports(manifest: SSRManifest) {
  const app = new AstroApp(manifest, false);
  return {
    /** Resolves to whether all were rendered. Astro prints why one was not. */
    async render(fieldbookBuild: Build): Promise<boolean> {
      return (await app.render(new Request("http://localhost/"), { locals: { fieldbookBuild } })).ok;
    },
  };
}
