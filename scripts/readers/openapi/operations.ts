import { memoize } from "../../../src/model/memo.ts";
import type { Operation, RequestBody, SecurityRequirement } from "../../../src/model/types.ts";
import { ifAny } from "../lists.ts";
import { type JsonNode, readWords } from "../refs/json-node.ts";
import { isInternal, readMarks } from "../schema/marks.ts";
import { readParagraphs, toText } from "../schema/prose.ts";
import type { SchemaContext } from "../schema/scope.ts";
import { Bodies } from "./bodies.ts";
import { codeSamplesAt } from "./code-samples.ts";
import { isExtension, type PathEndpoint } from "./endpoints.ts";
import type { InlineTypes } from "./inline-types.ts";
import { withIds } from "./operation-ids.ts";
import { fieldAt, Parameters } from "./parameters.ts";
import { encodingsAt } from "./serialization.ts";
import { serversAt } from "./servers.ts";
import { UNTAGGED, withPathTags } from "./tags.ts";

const securityAt = memoize((holder: JsonNode): SecurityRequirement[] | undefined => {
  if (!holder.at("security")) return undefined;
  const requirements = holder
    .list("security")
    .map((one) => one.entries().map(({ key, value }) => ({ scheme: key, scopes: readWords(value) })));
  return requirements.length ? requirements : [[]];
});

export function readOperations(endpoints: PathEndpoint[], scope: SchemaContext, inline: InlineTypes): Operation[] {
  const { references } = scope;
  const { root } = references.files;
  const parameters = new Parameters(scope);

  const named = withIds(endpoints, "operationId", scope.warnings);
  const ids = new Map(endpoints.map((endpoint, at) => [endpoint, named[at]?.id ?? ""]));

  const bodies = new Bodies(scope, inline, new Map(named.map(({ node, id }) => [node, id])));

  function read({ id, node, method, path, items, tag, outgoing, callback }: PathEndpoint & { id: string }): Operation {
    const around = [...items, ...(callback ? references.chain(callback.written) : [])];
    const marks = readMarks([node], scope.options);
    const [summary, ...pathSummaries] = [node, ...items].flatMap((one) => one.word("summary")?.trim() || []);
    const consumes = readWords(node.keys.consumes ?? root.keys.consumes);
    const produces = readWords(node.keys.produces ?? root.keys.produces);
    const all = parameters.nodesIn([...items, node]);
    const sentIn = (location: string) => all.filter((one) => one.node.keys.in === location);

    function request(): RequestBody | undefined {
      const body = node.at("requestBody") ?? sentIn("body")[0]?.written;
      if (body && isInternal(references.chain(body), scope.options)) return undefined;
      if (body) return bodies.request(body, consumes, `${id}Request`);
      const fields = sentIn("formData").map((one) =>
        fieldAt(one.written, one.node, one.node.word("name") ?? "", scope),
      );
      return inline.addForm(fields, `${id}Request`, consumes, encodingsAt(sentIn("formData").map((one) => one.node)));
    }

    let isFirst = true;
    const responseName = (status: string) => {
      const name = `${id}Response${isFirst ? "" : status.replace(/^d/, "D")}`;
      isFirst = false;
      return name;
    };
    return {
      id,
      tag: tag ?? UNTAGGED,
      otherTags: ifAny([...new Set(readWords(node.keys.tags))].filter((one) => one && one !== tag)),
      method,
      path,
      outgoing,
      callback: callback && { name: callback.written.key, operation: ids.get(callback.owner) ?? "" },
      summary,
      text: toText(
        [
          ...readParagraphs(node, scope),
          ...pathSummaries.filter((one) => one !== summary),
          ...items.flatMap((one) => readParagraphs(one, scope)),
        ],
        scope,
      ),
      marks: isInternal(around, scope.options) ? { ...marks, internal: true } : marks,
      parameters: all
        .filter((one) => one.node.keys.in !== "body" && one.node.keys.in !== "formData")
        .map((one) => parameters.read(one.written, one.node)),
      request: request(),
      responses: references
        .entries(node.at("responses"))
        .filter((one) => !isExtension(one))
        .map((one) => bodies.response(one, produces, () => responseName(one.key))),
      security: securityAt(node) ?? (outgoing ? undefined : securityAt(root)),
      servers: [...items, node].map((one) => serversAt(one, scope)).findLast(Boolean),
      codeSamples: codeSamplesAt(node, references),
    };
  }

  const operations = named.map(read);
  // Components that no operation uses still have their schemas shown and their references checked.
  const components = (keyword: string) => references.entries((root.at("components") ?? root).at(keyword));
  for (const one of components("requestBodies")) bodies.request(one, [], `${one.key}Request`);
  for (const one of components("responses")) bodies.response(one, [], () => `${one.key}Response`);
  for (const one of [...components("parameters"), ...components("headers")]) {
    const node = references.end(one);
    if (node.keys.in === "body") bodies.request(one, [], `${one.key}Request`);
    else parameters.read(one, node);
  }
  return withPathTags(operations);
}
