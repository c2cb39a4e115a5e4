import { withKubernetes } from "../../../src/kubernetes/schemas.ts";
import type { Reading } from "../reading.ts";
import { readWords } from "../refs/json-node.ts";
import { declareTypes } from "../schema/aliases.ts";
import type { Converter } from "../schema/converter.ts";
import { listEndpoints } from "./endpoints.ts";
import { withApiGroups, withTagGroups } from "./groups.ts";
import { readInfo } from "./info.ts";
import { InlineTypes } from "./inline-types.ts";
import { readOperations } from "./operations.ts";
import { resourceFinder } from "./resources.ts";

/** Swagger 2.0 and OpenAPI 3. Their keywords do not clash, so one reader takes both, and files that mix them. */
export function readOpenApi(converter: Converter): Omit<Reading, "source"> {
  const { references } = converter;
  const { root } = references.files;
  const version = root.word("openapi") ?? root.word("swagger") ?? "";
  if (!/^v?(2(\.0)*|3(\.[012]\b.*)?)$/.test(version)) {
    const message = `version ${version} is unknown, and is read as OpenAPI 3.2. Write 2.0, or one from 3.0.0 to 3.2.0.`;
    converter.warnings.add("version", root, message);
  }
  const components = root.at("components");
  const schemas = [root.at("definitions"), components && references.end(components).at("schemas")];
  const list = schemas.find((map) => Array.isArray(map?.value) && map.value.length > 0);
  if (list)
    throw list.fault(`${list.key} must map each name to its schema. Write "Name: { type: object }", with no dash.`);
  declareTypes(
    schemas.flatMap((map) => references.entries(map)),
    converter,
  );
  const inline = new InlineTypes(converter);
  const endpoints = listEndpoints(root, references);
  const operations = readOperations(endpoints, converter, inline);
  const findResource = resourceFinder(endpoints);
  const types = converter.types((type, nodes) => {
    const [group] = nodes.flatMap(({ keys }) => readWords(keys["x-tags"]));
    return inline.complete({ ...type, group, resource: findResource(nodes) });
  });
  const grouped = withApiGroups(withKubernetes(types));
  const isKubernetes = types.some((type) => type.resource);
  return {
    info: readInfo(root, converter),
    types: isKubernetes ? grouped : withTagGroups(grouped, operations),
    operations,
  };
}
