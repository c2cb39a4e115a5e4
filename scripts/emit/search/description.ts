import { escapeHtml } from "../../../src/components/markup.ts";
import { address, LATEST, RELEASE_FILES } from "../../../src/model/addresses.ts";
import { listPublished } from "../../../src/model/published.ts";
import type { Api, Site } from "../../../src/model/types.ts";
import type { Write } from "../output.ts";

const LONGEST_SHORT_NAME = 16;

/** An OpenSearch 1.1 description. Without the site's origin its template is relative, which not every browser takes. */
function openSearchDescription(site: Site, api: Api, release: string): string {
  const name = release === LATEST ? api.title : `${api.title} ${release}`;
  const page = address({ base: (site.origin ?? "") + site.base, api: api.id, release }, { page: "search" });
  return `<?xml version="1.0" encoding="UTF-8"?>
<OpenSearchDescription xmlns="http://a9.com/-/spec/opensearch/1.1/">
  <ShortName>${escapeHtml([...name].slice(0, LONGEST_SHORT_NAME).join("").trim())}</ShortName>
  <Description>${escapeHtml(`Search the types and fields of ${name}`)}</Description>
  <InputEncoding>UTF-8</InputEncoding>
  <Url type="text/html" method="get" template="${escapeHtml(page)}?q={searchTerms}"/>
</OpenSearchDescription>
`;
}

export function emitOpenSearch(site: Site, write: Write): void {
  for (const api of site.apis) {
    for (const release of listPublished(api).flatMap(({ names }) => names)) {
      const path = address({ base: "", api: api.id, release }, { file: RELEASE_FILES.openSearch });
      write(path, openSearchDescription(site, api, release));
    }
  }
}
