import { address, LATEST } from "../../src/model/addresses.ts";
import { newestRelease } from "../../src/model/catalog.ts";
import type { Site } from "../../src/model/types.ts";
import { markdownFile, typeMarkdown } from "./markdown-type.ts";
import type { Write } from "./output.ts";

/** Each type of `latest` as Markdown, beside the folder of its page. */
export function emitMarkdown(site: Site, write: Write): void {
  for (const api of site.apis) {
    for (const type of newestRelease(api).types) {
      const path = address({ base: "", api: api.id, release: LATEST }, { file: markdownFile(type) });
      write(path, typeMarkdown(type, api, (site.origin ?? "") + site.base));
    }
  }
}
