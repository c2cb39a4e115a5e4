import { address, type ReleaseRoot } from "../../model/addresses.ts";
import type { Result } from "../../search/result.ts";
import { element } from "../dom.ts";

/** A long path breaks after a dot rather than inside a name. */
const breakable = (path: string) => path.split(/(?<=\.)/).flatMap((name) => [name, element("wbr")]);

const mark = (text: string, tone = "") => [" ", element("span", { class: `mark ${tone}` }, text)];

/** A result as an item of a list. `api` is given where results of several APIs stand together. */
export function resultItem(result: Result, root: ReleaseRoot, api?: string): HTMLLIElement {
  const { target, release = root.release, above, name, label, required, deprecated, note, excerpt, copies } = result;
  const where = [api, result.where, copies && `also in ${copies} more ${copies > 1 ? "places" : "place"}`];
  const head = element(
    "span",
    { class: "place" },
    element("code", {}, ...breakable(above), element("b", {}, name)),
    " ",
    element("span", { class: "shape" }, label),
    ...(required ? mark("required") : []),
    ...(deprecated ? mark("deprecated", "bad") : []),
    " ",
    element("small", {}, where.filter(Boolean).join(" · ")),
  );
  const words = excerpt.map(({ text, marked }) => (marked ? element("mark", {}, text) : text));
  const link = element(
    "a",
    { "data-search-result": "", href: address({ ...root, release }, target) },
    head,
    " ",
    note && element("span", { class: "why" }, note),
    " ",
    words.length > 0 && element("span", { class: "excerpt" }, ...words),
  );
  return element("li", {}, link);
}
