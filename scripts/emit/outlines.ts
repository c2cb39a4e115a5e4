import { address, LATEST } from "../../src/model/addresses.ts";
import { newestRelease } from "../../src/model/catalog.ts";
import { OUTLINE_FILE, packOutline } from "../../src/model/outline.ts";
import type { Site } from "../../src/model/types.ts";
import type { Write } from "./output.ts";

export function emitOutlines(site: Site, write: Write): void {
  for (const api of site.apis) {
    for (const release of api.releases) {
      const outline = JSON.stringify(packOutline(release));
      for (const name of release === newestRelease(api) ? [release.name, LATEST] : [release.name]) {
        write(address({ base: "", api: api.id, release: name }, { file: OUTLINE_FILE }), outline);
      }
    }
  }
}
