import { JsonNode } from "../refs/json-node.ts";
import { referenceAt } from "../refs/references.ts";
import { NAME_MAPS } from "../refs/walk.ts";
import { isInternal } from "../schema/marks.ts";
import type { SchemaContext } from "../schema/scope.ts";

const DATA = /^(?:example|default|enum|const|value|dataValue|scopes|mapping|security|x-(?!webhooks$|ms-paths$).*)$/;

/** Every object of a document that is for publication, in whichever file it stands. Examples' values are none. */
export function publicObjects({ references, options }: SchemaContext): JsonNode[] {
  const found = new Map<JsonNode, boolean>([[references.files.root, false]]);
  const isOpenApi3 = references.files.root.at("openapi") !== undefined;
  const objects: JsonNode[] = [];
  for (const [node, holdsNames] of found) {
    if (!holdsNames && node.key !== "" && node.parent?.key !== "schemas" && isInternal([node], options)) continue;
    if (!holdsNames) objects.push(node);
    const reference = referenceAt(node);
    const target = reference && references.find(reference, node);
    if (target instanceof JsonNode && !found.has(target)) found.set(target, holdsNames);
    for (const key in node.keys) {
      const value = node.keys[key];
      if (typeof value !== "object" || value === null) continue;
      const isData =
        DATA.test(key) || key === "description" || (key === "examples" && (!isOpenApi3 || Array.isArray(value)));
      if (!holdsNames && isData) continue;
      const isNameMap = !holdsNames && !Array.isArray(value) && NAME_MAPS.has(key);
      for (const child of node.list(key)) if (!found.has(child)) found.set(child, isNameMap);
    }
  }
  return objects;
}
