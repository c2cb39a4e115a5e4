import type { Operation, RequestBody, Response, Shape } from "../../../src/model/types.ts";
import type { InlineTypes } from "../openapi/inline-types.ts";
import { withIds } from "../openapi/operation-ids.ts";

import { fieldAt } from "../openapi/parameters.ts";
import { serializationAt } from "../openapi/serialization.ts";
import { UNTAGGED, withPathTags } from "../openapi/tags.ts";
import { type JsonNode, readWords } from "../refs/json-node.ts";
import { describe, toText } from "../schema/prose.ts";
import { own, type SchemaContext } from "../schema/scope.ts";
import { modelNamed } from "./models.ts";

function readResponses(operation: JsonNode, mediaTypes: string[], scope: SchemaContext): Response[] {
  const returns = (operation.at("type") || operation.at("$ref")) && operation.word("type") !== "void";
  const returned = returns ? scope.convert([own(operation)]).shape : undefined;
  const contents = (shape?: Shape) => (shape ? [{ mediaTypes, shape }] : []);
  const responses = operation.list("responseMessages").map((message) => {
    const status = message.word("code") ?? "default";
    const model = modelNamed(message.word("responseModel") ?? "void", message);
    const shape: Shape | undefined = model
      ? { kind: "ref", name: model.key }
      : status.startsWith("2")
        ? returned
        : undefined;
    return { status, text: toText([message.word("message")], scope), contents: contents(shape) };
  });
  const hasSuccess = responses.some(({ status }) => status.startsWith("2"));
  return hasSuccess || !returned ? responses : [{ status: "200", contents: contents(returned) }, ...responses];
}

function readSecurity(holder: JsonNode): Operation["security"] {
  const schemes = holder.at("authorizations")?.entries();
  const readScopes = (key: string) =>
    holder
      .at("authorizations")
      ?.list(key)
      .flatMap((one) => one.word("scope") ?? []) ?? [];
  return schemes && [schemes.map(({ key }) => ({ scheme: key, scopes: readScopes(key) }))];
}

export function readOperations(root: JsonNode, scope: SchemaContext, inline: InlineTypes): Operation[] {
  const endpoints = root.list("apis").flatMap((api) =>
    api.list("operations").map((node) => ({
      node,
      api,
      method: node.word("method")?.toUpperCase() ?? "GET",
      path: api.word("path") ?? "",
    })),
  );
  const resource = /^\/?([^/]+)$/.exec(root.word("resourcePath") ?? "")?.[1];
  // Generators gave paths that differ only in a trailing wildcard one nickname, so a repeat is no news.
  const operations = withIds(endpoints, "nickname").map(({ id, node, api, method, path }): Operation => {
    const mediaTypes = (keyword: string) => readWords(node.keys[keyword] ?? root.keys[keyword]);
    const sentIn = (...locations: string[]) =>
      node.list("parameters").filter((one) => locations.includes(one.word("paramType") ?? "query"));
    const toField = (one: JsonNode) => fieldAt(one, one, one.word("name") ?? "", scope);

    function request(): RequestBody | undefined {
      const [body] = sentIn("body");
      if (!body) return inline.addForm(sentIn("form").map(toField), `${id}Request`, mediaTypes("consumes"));
      const { required, shape } = toField(body);
      return { required, text: describe(body, scope), contents: [{ mediaTypes: mediaTypes("consumes"), shape }] };
    }

    return {
      id,
      tag: resource ?? UNTAGGED,
      method,
      path,
      summary: node.word("summary"),
      text: toText([node.word("notes"), api.word("description")], scope),
      marks: node.word("deprecated") === "true" ? { deprecated: true } : undefined,
      parameters: sentIn("path", "query", "header").map((one) => ({
        ...toField(one),
        ...serializationAt(one),
        in: one.word("paramType") ?? "query",
      })),
      request: request(),
      responses: readResponses(node, mediaTypes("produces"), scope),
      security: readSecurity(node) ?? readSecurity(root),
    };
  });
  return withPathTags(operations);
}
