import { catalogOf } from "../../model/catalog.ts";
import { fetchOutline } from "../fetch.ts";
import { page, rootOf } from "../page.ts";

/** This page's type, from the outline. Nothing on another kind of page, or if the outline cannot be had. */
export async function pageType() {
  const outline = page.type === undefined ? undefined : await fetchOutline(rootOf()).catch(() => undefined);
  const type = outline && catalogOf(outline).get(page.type ?? "");
  return outline && type && { type, catalog: catalogOf(outline) };
}
