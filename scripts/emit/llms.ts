import { address, LATEST } from "../../src/model/addresses.ts";
import { apiVersionOf, newestRelease } from "../../src/model/catalog.ts";
import type { Api, Site, Type } from "../../src/model/types.ts";
import { topLevelTypes } from "../../src/model/usage.ts";
import { markdownWords } from "../../src/text/markdown.ts";
import { markdownLink } from "../../src/text/markdown-link.ts";
import { firstSentence } from "../../src/text/plain.ts";
import { markdownFile } from "./markdown-type.ts";
import type { Write } from "./output.ts";

const GUIDE = [
  "Each type is a Markdown file that describes its fields and links the types that they hold.",
  "The page of `TYPE.md` is `TYPE/`, and `TYPE/#a.b.c` is the address of a field at any depth.",
].join(" ");

/** `llms.txt`: the types that readers start from, and the rest under "Optional", which an assistant may skip. */
export function emitLlms(site: Site, write: Write): void {
  const base = (site.origin ?? "") + site.base;
  const entry = (api: Api, title: string, file: string, summary = "") => {
    const link = markdownLink(title, address({ base, api: api.id, release: LATEST }, { file }));
    return `- ${link}${summary && `: ${markdownWords(summary)}`}`;
  };
  const titleOf = ({ title, resource }: Type) => (resource ? `${title} (${apiVersionOf(resource)})` : title);
  const nameOf = (api: Api) => `${api.title} ${newestRelease(api).name}`;

  const sections = site.apis.flatMap((api) => [
    `## ${markdownWords(nameOf(api))}`,
    [
      entry(api, "content.json", "content.json", "Every type and operation of this release, as JSON."),
      ...topLevelTypes(newestRelease(api)).map((type) =>
        entry(api, titleOf(type), markdownFile(type), type.text && firstSentence(type.text)),
      ),
    ].join("\n"),
  ]);
  const rest = site.apis.flatMap((api) => {
    const listed = new Set(topLevelTypes(newestRelease(api)));
    return newestRelease(api).types.flatMap((type) =>
      listed.has(type) ? [] : entry(api, type.name, markdownFile(type)),
    );
  });
  const { intro } = site.branding;
  const summary = (intro && firstSentence(intro)) || `The types and fields of ${site.apis.map(nameOf).join(", ")}.`;
  const optional = rest.length ? ["## Optional", rest.join("\n")] : [];
  const parts = [`# ${markdownWords(site.title)}`, `> ${markdownWords(summary)}`, GUIDE, ...sections, ...optional];
  write("llms.txt", `${parts.join("\n\n")}\n`);
}
