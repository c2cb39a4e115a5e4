import type { JsonNode } from "./json-node.ts";

/** Keywords whose keys are names that the author chose, so that `example` or `default` there is no keyword. */
export const NAME_MAPS = new Set([
  ...["properties", "patternProperties", "dependentSchemas", "dependencies", "definitions", "$defs", "schemas"],
  ...["responses", "parameters", "headers", "requestBodies", "examples", "links", "callbacks", "webhooks", "encoding"],
  ...["paths", "securitySchemes", "securityDefinitions", "pathItems", "variables", "x-webhooks", "x-ms-paths"],
]);

/** The extensions that a reader follows are no data: it would start again for each file that they lead to. */
const DATA = /^(examples?|default|enum|const|x-(?!(?:webhooks|ms-paths|code-?[sS]amples|custom-examples|readme)$).*)$/;

/** The mappings of a file that are part of its description, which those in examples and defaults are not. */
export function mappingsIn(root: JsonNode): JsonNode[] {
  const found: JsonNode[] = [];
  const visit = (node: JsonNode, holdsNames: boolean) => {
    if (node.isMapping) found.push(node);
    for (const child of node.entries()) {
      if (!holdsNames && DATA.test(child.key)) {
        // OpenAPI 3 names its examples, and each may be a reference. Swagger 2.0 keys plain data by media type.
        if (child.key === "examples") found.push(...child.entries().filter(({ key }) => !key.includes("/")));
      } else if (child.isMapping) visit(child, !holdsNames && NAME_MAPS.has(child.key));
      else for (const item of node.list(child.key)) visit(item, false);
    }
  };
  visit(root, false);
  return found;
}
