import { address } from "../../model/addresses.ts";
import { fragmentOfPath } from "../../model/segments.ts";
import { rootOf } from "../page.ts";

/** The absolute address of a row of this page, in a release or in `latest`. */
export function linkTo(path: string, release: string): string {
  const inRelease = location.pathname.slice(address(rootOf()).length).replace(/(?:\/index\.html|\/)?$/, "/");
  return `${location.origin}${address(rootOf(release))}${inRelease}#${fragmentOfPath(path)}`;
}
