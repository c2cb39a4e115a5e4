import { withKubernetes } from "../../../src/kubernetes/schemas.ts";
import type { Info, Resource } from "../../../src/model/types.ts";
import { ifAny } from "../lists.ts";
import { withApiGroups } from "../openapi/groups.ts";
import { infoLinks } from "../openapi/info.ts";
import { InlineTypes } from "../openapi/inline-types.ts";
import { readSecurity } from "../openapi/security.ts";
import type { Reading } from "../reading.ts";
import type { JsonNode } from "../refs/json-node.ts";
import type { Converter } from "../schema/converter.ts";
import { describe } from "../schema/prose.ts";
import { isKubernetesModel } from "./models.ts";
import { readOperations } from "./operations.ts";

/** A resource listing introduces the API, and an API declaration gives its address. */
function readInfo(root: JsonNode, converter: Converter): Info {
  const [info, url] = [root.at("info"), root.word("basePath")];
  const listed = root.list("apis").filter((api) => !api.at("operations"));
  const contact = info?.word("contact");
  return {
    title: info?.word("title"),
    version: root.word("apiVersion"),
    text: info && describe(info, converter),
    servers: url ? [{ url }] : undefined,
    security: url ? undefined : ifAny(readSecurity(root.at("authorizations"), converter)),
    tags: ifAny(
      listed.map((api) => ({
        name: api.word("path")?.replace(/^\/|\.\{format\}$/g, "") ?? "",
        text: describe(api, converter),
      })),
    ),
    links: infoLinks([
      ["Licence", info?.word("license"), info?.word("licenseUrl")],
      ["Terms of service", undefined, info?.word("termsOfServiceUrl")],
      ["Email", contact, contact && `mailto:${contact}`],
    ]),
  };
}

/** Kubernetes did not yet mark its kinds, but their fields and the declaration's path tell them. */
function readResource(model: JsonNode | undefined, kind: string, version?: string): Resource | undefined {
  const [, group = "", served] =
    /^\/(?:api|apis\/([^/]+))\/([^/]+)$/.exec(model?.root.word("resourcePath") ?? "") ?? [];
  return model && version && version === served && isKubernetesModel(model) ? { group, version, kind } : undefined;
}

export function readSwagger12(converter: Converter): Omit<Reading, "source"> {
  const { root } = converter.references.files;
  for (const model of root.at("models")?.entries() ?? []) converter.names.declare(model, model.key);
  const inline = new InlineTypes(converter);
  const operations = readOperations(root, converter, inline);
  const types = converter.types((type, [model]) =>
    inline.complete({ ...type, resource: readResource(model, type.title, type.version) }),
  );
  return { info: readInfo(root, converter), types: withApiGroups(withKubernetes(types)), operations };
}
