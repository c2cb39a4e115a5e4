/** `fieldbook build` hands each page to its route. In an Astro site, the routes find their pages here. */
import type { APIContext } from "astro";
import { hostedContent } from "../components/host/content.ts";
import { inBatches } from "./batches.ts";
import { listPages } from "./routes.ts";

export function staticPages() {
  const { site, host } = hostedContent();
  return inBatches(listPages(site)).flatMap(({ pages }) =>
    pages.filter(({ address }) => !host.ownPages.includes(address)),
  );
}

/** Gives the page that is asked for, and leaves it with its site where every component can read them. */
export function openPage({ locals, props, url }: Pick<APIContext, "locals" | "props" | "url">) {
  locals.fieldbook ??= { ...hostedContent(url), page: props.page };
  return locals.fieldbook;
}
