import { withoutLogin } from "../../../src/model/redact.ts";
import type { Credential, OAuthFlow, SecurityScheme } from "../../../src/model/types.ts";
import { flowTitle } from "../../../src/text/security.ts";
import { type JsonNode, readWord } from "../refs/json-node.ts";
import { isInternal } from "../schema/marks.ts";
import { describe, toText } from "../schema/prose.ts";
import type { SchemaContext } from "../schema/scope.ts";

const FLOWS = new Map([
  ["application", "clientCredentials"],
  ["accessCode", "authorizationCode"],
  ["authorization_code", "authorizationCode"],
]);

const LOCATIONS = new Map([
  ["query", "query parameter"],
  ["cookie", "cookie"],
]);

/** Swagger 2.0 has one flow, written in the scheme itself. Swagger 1.2 calls them grant types. */
function flowNodes(scheme: JsonNode): JsonNode[] {
  return (scheme.at("flows") ?? scheme.at("grantTypes"))?.entries() ?? [scheme];
}

function flowAt(flow: JsonNode): OAuthFlow[] {
  const name = flow.word("flow") ?? (flow.word("type") ? undefined : flow.key);
  if (!name) return [];
  const url = (key: string) => flow.word(key) && withoutLogin(flow.word(key) ?? "");
  return [
    {
      name: FLOWS.get(name) ?? name,
      authorizationUrl: url("authorizationUrl"),
      deviceAuthorizationUrl: url("deviceAuthorizationUrl"),
      tokenUrl: url("tokenUrl"),
      refreshUrl: url("refreshUrl"),
    },
  ];
}

function credentialAt(scheme: JsonNode): Credential | undefined {
  const kind = scheme.word("type") ?? "";
  const http = kind === "http" ? scheme.word("scheme")?.toLowerCase() : /^basic/.exec(kind)?.[0];
  if (http) return { kind: "http", scheme: http };
  switch (kind) {
    case "apiKey": {
      const name = scheme.word("name") ?? scheme.word("keyname") ?? "";
      return { kind, in: scheme.word("in") ?? scheme.word("passAs") ?? "header", name };
    }
    case "oauth2":
      return { kind, flows: flowNodes(scheme).flatMap(flowAt), metadataUrl: scheme.word("oauth2MetadataUrl") };
    case "openIdConnect":
      return { kind, url: scheme.word("openIdConnectUrl") };
    case "mutualTLS":
      return { kind };
    default:
      return undefined;
  }
}

function inWords(credential: Credential, bearerFormat?: string): string {
  switch (credential.kind) {
    case "http":
      if (credential.scheme !== "bearer") return `HTTP ${credential.scheme} authentication`;
      return `Bearer token${bearerFormat ? ` (${bearerFormat})` : ""} in the header Authorization`;
    case "apiKey":
      return `API key in the ${LOCATIONS.get(credential.in) ?? "header"} ${credential.name}`.trim();
    case "oauth2":
      return ["OAuth 2.0", ...credential.flows.map(({ name }) => flowTitle(name))].join(", ");
    case "openIdConnect":
      return ["OpenID Connect", credential.url].filter(Boolean).join(", configured at ");
    case "mutualTLS":
      return "Client certificate (mutual TLS)";
  }
}

function scopesAt(scheme: JsonNode): NonNullable<SecurityScheme["scopes"]> {
  const listed = scheme.list("scopes").filter((one) => one.word("scope") && one.parent !== scheme);
  const scopes = [
    ...listed.map((one) => ({ name: one.word("scope") ?? "", description: one.word("description") })),
    ...flowNodes(scheme).flatMap((flow) =>
      (flow.at("scopes")?.entries() ?? []).map(({ key, value }) => ({ name: key, description: readWord(value) })),
    ),
  ];
  return [...new Map(scopes.map((scope) => [scope.name, scope])).values()];
}

export function readSecurity(schemes: JsonNode | undefined, scope: SchemaContext): SecurityScheme[] {
  return scope.references.entries(schemes).map((written) => {
    const scheme = scope.references.end(written);
    const scopes = scopesAt(scheme);
    const credential = credentialAt(scheme);
    return {
      name: written.key,
      summary: credential ? inWords(credential, scheme.word("bearerFormat")) : (scheme.word("type") ?? "Unspecified"),
      credential,
      text: toText(
        [scheme.word("x-displayName"), (describe(written, scope) ?? describe(scheme, scope))?.source],
        scope,
      ),
      deprecated: scheme.flag("deprecated") || undefined,
      ...(scopes.length > 0 && { scopes }),
      internal: isInternal([written, scheme], scope.options) || undefined,
    };
  });
}
