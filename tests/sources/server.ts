import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished, vi } from "vitest";
import { folderOf } from "../load/workspace.ts";

/** A server on loopback. A route is a body, or a function of the response. */
export async function serve(routes) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    const route = routes[request.url];
    if (typeof route === "function") route(response, request);
    else if (route === undefined) response.writeHead(404).end();
    else response.end(typeof route === "string" || route instanceof Uint8Array ? route : JSON.stringify(route));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { origin: `http://127.0.0.1:${server.address().port}`, requests };
}

export const redirectTo = (location) => (response) => response.writeHead(302, { location }).end();

export function emptyCache() {
  const folder = folderOf();
  vi.stubEnv("FIELDBOOK_CACHE", folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  return folder;
}
