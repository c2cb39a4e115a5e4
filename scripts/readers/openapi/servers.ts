import { withoutLogin } from "../../../src/model/redact.ts";
import type { Server } from "../../../src/model/types.ts";
import { ifAny } from "../lists.ts";
import { type JsonNode, readWords } from "../refs/json-node.ts";
import { isInternal } from "../schema/marks.ts";
import { toText } from "../schema/prose.ts";
import type { SchemaContext } from "../schema/scope.ts";

function variableInWords(variable: JsonNode): string {
  const values = readWords(variable.keys.enum).map((value) => `\`${value}\``);
  const facts = [
    variable
      .word("description")
      ?.trim()
      .replace(/(?<=[\p{L}\d])$/u, "."),
    values.length > 0 && `One of ${values.join(", ")}.`,
    variable.word("default") && `By default \`${variable.word("default")}\`.`,
  ];
  return `- \`${variable.key}\`: ${facts.filter(Boolean).join(" ")}`;
}

/** Hosts of files, on which no API is served. */
const FILE_HOST = /githubusercontent\.com\/|unpkg\.com\/|jsdelivr\.net\/|\/raw\//;

/** A URL such as `/v2` is relative to where its document is served. */
function resolveServer(url: string, { source: { location } }: JsonNode): string {
  const isRelative = !/^\{|^[\w+-]+(?:[.:]\w|:\/)/.test(url) && URL.canParse(url, location.href);
  if (!isRelative || !/^https?:/.test(location.protocol) || FILE_HOST.test(location.href)) return url;
  const { origin, pathname } = new URL(url, location);
  return origin + pathname.replace(/%7[BD]/g, decodeURIComponent);
}

function serverAt(server: JsonNode, scope: SchemaContext): Server[] {
  const url = server.word("url");
  if (!url || isInternal([server], scope.options)) return [];
  const isOfLogin = ({ key }: JsonNode) => url.includes(`{${key}}`) && !withoutLogin(url).includes(`{${key}}`);
  const written = (server.at("variables")?.entries() ?? []).filter((one) => !isOfLogin(one));
  const text = toText(
    [server.word("name"), server.word("description"), written.map(variableInWords).join("\n")],
    scope,
  );
  const variables = written.map((one) => ({
    name: one.key,
    default: one.word("default"),
    values: ifAny(readWords(one.keys.enum)),
  }));
  return [{ url: resolveServer(url, server), text, variables: ifAny(variables) }];
}

/** The servers that a document, path or operation names itself. In Swagger 2.0 an operation may name only schemes. */
export function serversAt(holder: JsonNode, scope: SchemaContext): Server[] | undefined {
  const { root } = scope.references.files;
  const [host, basePath = ""] = [root.word("host"), root.word("basePath")];
  const schemes = ifAny(readWords(holder.keys.schemes)) ?? (holder === root ? ["https"] : undefined);
  if (host && schemes && !holder.at("x-servers"))
    return schemes.map((scheme) => ({ url: `${scheme}://${host}${basePath}` }));
  if (holder === root && basePath.length > 1 && !holder.at("x-servers")) return [{ url: basePath }];
  return ifAny([...holder.list("servers"), ...holder.list("x-servers")].flatMap((server) => serverAt(server, scope)));
}
