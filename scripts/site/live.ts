import type { RequestListener, ServerResponse } from "node:http";

const EVENTS = "/_fieldbook-dev/events";

/** The script that `dev` adds to each page. It reloads once a build other than the page's own is served. */
export function reloadScript(build: number): string {
  return `new EventSource(${JSON.stringify(EVENTS)}).onmessage = ({ data }) => data === "${build}" || location.reload();\n`;
}

/** Serves whichever build is newest, and tells open pages when that changes. */
export function liveServer(): { handler: RequestListener; show(build: number, site: RequestListener): void } {
  const listeners = new Set<ServerResponse>();
  let current: { build: number; site: RequestListener } | undefined;
  const tell = (listener: ServerResponse) => current && listener.write(`data: ${current.build}\n\n`);
  return {
    handler(request, response) {
      if (request.url === EVENTS) {
        listeners.add(response.writeHead(200, { "content-type": "text/event-stream" }));
        response.on("close", () => listeners.delete(response));
        tell(response);
      } else if (current) current.site(request, response);
      else
        response
          .writeHead(503, { "content-type": "text/plain", refresh: "1" })
          .end("No build has finished yet. See the terminal.");
    },
    show(build, site) {
      current = { build, site };
      for (const listener of listeners) tell(listener);
    },
  };
}
