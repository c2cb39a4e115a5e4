import { formatApiVersion } from "../../../src/model/catalog.ts";
import { groupBy } from "../../../src/model/memo.ts";
import type { Type } from "../../../src/model/types.ts";
import type { Manifest } from "../../readers/objects.ts";

const versionAndKind = ({ apiVersion, kind }: Pick<Manifest, "apiVersion" | "kind">) => `${apiVersion} ${kind}`;

// A Secret that lies among an operator's manifests may be a real one.
const NEVER_PUBLISHED = "v1 Secret";

/** Makes each manifest an example of its kind, and says which manifests had a kind to go to. */
export function withExamples(types: Type[], manifests: Manifest[]): { types: Type[]; used: Set<Manifest> } {
  const byKind = groupBy(manifests, versionAndKind);
  byKind.delete(NEVER_PUBLISHED);
  const used = new Set<Manifest>();
  const illustrate = (type: Type): Type => {
    const own =
      type.resource && byKind.get(versionAndKind({ ...type.resource, apiVersion: formatApiVersion(type.resource) }));
    if (!own) return type;
    for (const manifest of own) used.add(manifest);
    const examples = [...(type.examples ?? []), ...own.map(({ example }) => example)];
    return { ...type, examples: [...new Map(examples.map((example) => [example.value, example])).values()] };
  };
  return { types: types.map(illustrate), used };
}
