import { address, RELEASE_FILES } from "../../src/model/addresses.ts";
import { listPublished } from "../../src/model/published.ts";
import type { Site } from "../../src/model/types.ts";
import type { ContentExport } from "../readers/content-schema.ts";
import type { Write } from "./output.ts";

/** Writes each release's `content.json`, from which the release can be built again, and any document that it offers. */
export function emitContentExport(site: Site, write: Write): void {
  for (const api of site.apis) {
    for (const { release, names } of listPublished(api)) {
      const content: ContentExport = { format: 1, api: { id: api.id, title: api.title }, release };
      const json = JSON.stringify(content);
      for (const name of names) {
        write(address({ base: "", api: api.id, release: name }, { file: RELEASE_FILES.content }), json);
        const document = api.documents?.[release.name];
        if (document)
          write(address({ base: "", api: api.id, release: name }, { file: RELEASE_FILES.document }), document);
      }
    }
  }
}
