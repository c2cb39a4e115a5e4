import { catalogOf, newestRelease } from "../../src/model/catalog.ts";
import { ownFields } from "../../src/model/paths.ts";
import type { Api } from "../../src/model/types.ts";
import { counted } from "../../src/text/counted.ts";

/** The size of an API's newest release, in one line. */
export function summaryOfApi(api: Api): string {
  const release = newestRelease(api);
  const fields = release.types.reduce((sum, type) => sum + ownFields(type, catalogOf(release)).length, 0);
  const counts = [
    counted(release.types.length, "type"),
    counted(fields, "field"),
    counted(release.operations.length, "operation"),
  ];
  const older = api.releases.length > 1 ? `, and ${counted(api.releases.length - 1, "older release")}` : "";
  return `${api.id} ${release.name}: ${counts.join(", ")}${older}`;
}
