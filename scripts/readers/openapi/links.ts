import type { ResponseLink } from "../../../src/model/types.ts";
import { toLiteral } from "../../input/parse.ts";
import { ifAny } from "../lists.ts";
import { type JsonNode, readWord } from "../refs/json-node.ts";
import { isInternal } from "../schema/marks.ts";
import { toText } from "../schema/prose.ts";
import type { SchemaContext } from "../schema/scope.ts";

const show = (value: unknown) => readWord(value) ?? toLiteral(value);

/** The links of a response. `ids` gives the id of the operation at a node. */
export function linksAt(
  response: JsonNode,
  ids: Map<JsonNode, string>,
  scope: SchemaContext,
): ResponseLink[] | undefined {
  const { references } = scope;
  const links = references.entries(response.at("links")).flatMap((written) => {
    const chain = references.chain(written);
    const link = references.end(written);
    if (isInternal(chain, scope.options)) return [];
    const reference = link.word("operationRef") ?? "";
    const target = reference.startsWith("#") ? references.find(reference, references.files.root) : reference;
    const server = link.at("server");
    const description = chain.map((one) => references.prose(one, "description")).find(Boolean);
    return {
      name: written.key,
      operation: link.word("operationId") ?? ((typeof target !== "string" && ids.get(target)) || reference),
      text: toText([description, server?.word("description")], scope),
      parameters: ifAny(
        (link.at("parameters")?.entries() ?? []).map(({ key, value }) => ({ name: key, value: show(value) })),
      ),
      body: link.at("requestBody") && show(link.keys.requestBody),
    };
  });
  return ifAny(links);
}
