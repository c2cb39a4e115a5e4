import type { APIRoute } from "astro";
import { feedXml } from "../../components/changes/feed.ts";
import { openPage, staticPages } from "../request.ts";

export const getStaticPaths = () =>
  staticPages().flatMap((page) => (page.kind === "feed" ? { params: { api: page.api.id }, props: { page } } : []));

export const GET: APIRoute = (request) => {
  const { site, page } = openPage(request);
  if (page.kind !== "feed") return new Response(null, { status: 404 });
  const headers = { "content-type": "application/xml" };
  return new Response(feedXml(page.api, site), { headers });
};
