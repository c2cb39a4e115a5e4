import type { HookParameters } from "astro";
import sirv from "sirv";
import type { Host } from "../../src/components/host/host.ts";
import { NOT_FOUND } from "../../src/model/addresses.ts";
import { memoize } from "../../src/model/memo.ts";
import { decodeText } from "../../src/model/segments.ts";
import { listPages } from "../../src/pages/routes.ts";
import { SITE_FILE } from "../../src/reference/data-files.ts";
import type { Prepared } from "./prepare.ts";
import { moduleId, sourceFile } from "./routes.ts";

type Server = HookParameters<"astro:server:setup">["server"];

const withoutSlash = (address: string) => address.replace(/\/$/, "");

const served = memoize(({ site, folder }: Prepared) => ({
  pages: new Set(listPages(site).map(({ address }) => withoutSlash(address))),
  files: sirv(folder, { dev: true, etag: true, extensions: [] }),
}));

/** Under `astro dev`, answers for the files that a build would put beside the pages. */
export function serveFiles(server: Server, host: Host, ready: () => Promise<Prepared>): void {
  server.middlewares.use(async (request, response, next) => {
    const { url, originalUrl = "" } = request;
    const [path = ""] = originalUrl.split("?");
    const base = host.locales.find((one) => path.startsWith(one.base))?.base;
    // Astro shows why the sources cannot be read, when it renders the page.
    const prepared = base && (await ready().catch(() => undefined));
    if (!base || !prepared) return next();
    const address = decodeText(path.slice(base.length));
    const { pages, files } = served(prepared);
    if (pages.has(withoutSlash(address)) || host.ownPages.includes(`${withoutSlash(address)}/`)) return next();
    const isOfApi = prepared.site.apis.some(({ id }) => address.startsWith(`${id}/`));
    if (isOfApi || address === SITE_FILE || /^(?:schemas\/|[^/]+\.(?:txt|xml)$)/.test(address)) await prepared.finish();
    request.url = originalUrl.slice(base.length - 1);
    files(request, response, () => {
      request.url = url;
      if (!isOfApi || !request.headers.accept?.includes("text/html")) return next();
      const location = `${base}${NOT_FOUND}${host.pageEnd}?${new URLSearchParams({ at: originalUrl })}`;
      response.writeHead(302, { location }).end();
    });
  });
}

/** Makes the routes read the content again, and the open pages reload. */
export async function reloadContent(server: Server): Promise<void> {
  for (const { moduleGraph } of Object.values(server.environments)) {
    const module = moduleGraph.getModuleById(moduleId("content"));
    if (module) moduleGraph.invalidateModule(module);
  }
  // Astro keeps what `getStaticPaths` gave until a route's file changes.
  server.watcher.emit("change", sourceFile("pages/[...address].astro"));
  server.ws.send({ type: "full-reload" });
}
