/** Keeps credentials that lie in the sources out of the model. */

import { compactJson, parseLiteral, toJson, toYaml, type Value } from "../../src/example/value.ts";
import { LAST_APPLIED } from "../../src/kubernetes/manifests.ts";
import { type Catalog, innerShapes, typesByName } from "../../src/model/catalog.ts";
import { withoutLogin } from "../../src/model/redact.ts";
import { declaredFields, mapParts, possibleShapes } from "../../src/model/rewrite.ts";
import type { Content, Example, Literal, Note, Release, Rules, Shape, Type } from "../../src/model/types.ts";
import { InputError } from "../errors.ts";
import { parseDocuments, toLiteral } from "../input/parse.ts";
import type { Log } from "../log.ts";
import { isSame } from "./intern.ts";

/** It is also Base64, as a Secret's `data` must be. */
const REDACTED = '"REDACTED"';
const SECRET_VALUES = new Set(["data", "stringData"]);
const SECRET_KIND = /\bkind\W+Secret(?:List)?\b/;

function redactAll(value: Value): Value {
  if (value instanceof Map) return new Map([...value].map(([key, inner]) => [key, redactAll(inner)]));
  return Array.isArray(value) ? value.map(redactAll) : value === "null" ? value : REDACTED;
}

/** YAML or JSON without the values of the Secrets in it. What has one and cannot be parsed goes whole. */
export function redactText(text: string): string {
  if (!SECRET_KIND.test(text) || !/\b(?:data|stringData)\W*:/.test(text)) return text;
  try {
    const documents = parseDocuments({ name: "example.yaml", text }).map((one) => parseLiteral(toLiteral(one)));
    const left = documents.map((one) => (typeof one === "string" ? REDACTED : redact(one, [], new Map())));
    const isUnchanged = left.map(compactJson).join() === documents.map(compactJson).join();
    return isUnchanged ? text : left.map(/^\s*[[{]/.test(text) ? toJson : toYaml).join("\n---\n");
  } catch (error) {
    if (error instanceof InputError) return JSON.parse(REDACTED);
    throw error;
  }
}

/** A value of any of some shapes, without the values of its Secrets and, in a manifest, of its passwords. */
function redact(value: Value, shapes: Shape[], catalog: Catalog, isManifest = false, isItemOfSecrets = false): Value {
  const all = possibleShapes(shapes, catalog);
  if (typeof value === "string") {
    if (isManifest && all.some(({ rules }) => rules?.format === "password")) return redactAll(value);
    return value.startsWith('"') && value.includes("Secret") ? JSON.stringify(redactText(JSON.parse(value))) : value;
  }
  const anyKey = all.flatMap((one) => (/^(?:list|map|tuple)$/.test(one.kind) ? innerShapes(one) : []));
  const redactAt = (key: string, inner: Value, areSecrets: boolean) => {
    const fields = all.flatMap(declaredFields).flatMap(({ name, shape }) => (name === key ? shape : []));
    return redact(inner, [...fields, ...anyKey], catalog, isManifest, areSecrets);
  };
  if (Array.isArray(value)) return value.map((item, at) => redactAt(`${at}`, item, isItemOfSecrets));
  const kind = value.get("kind");
  const isOfSecretType = all.some((one) => one.kind === "ref" && catalog.get(one.name)?.resource?.kind === "Secret");
  const isSecret = kind === '"Secret"' || isItemOfSecrets || isOfSecretType;
  const entries = [...value].map(([key, inner]): [string, Value] => [
    key,
    isSecret && SECRET_VALUES.has(key)
      ? redactAll(inner)
      : redactAt(key, inner, kind === '"SecretList"' && key === "items"),
  ]);
  const left = new Map(entries);
  const metadata = left.get("metadata");
  const annotations = metadata instanceof Map && metadata.get("annotations");
  if (annotations instanceof Map && compactJson(left) !== compactJson(value)) annotations.delete(LAST_APPLIED);
  return left;
}

type Holder = Partial<Pick<Type & Content, "name" | "shape" | "resource">> &
  Pick<Rules, "default"> &
  Pick<Note, "example"> & { examples?: (Example | Literal)[]; language?: string; source?: string; servers?: unknown };

/** A release with no value of a Secret in any example, no password in a sample manifest, and no login in a server. */
export function withoutCredentials(release: Release, log: Log): Release {
  const catalog = typesByName(release);
  function clean(holder: Holder): Holder {
    const { name, shape, resource, examples, default: usual, example, language, source, servers } = holder;
    if (!(examples ?? usual ?? example ?? language ?? servers)) return holder;
    const shapes: Shape[] = resource && name ? [{ kind: "ref", name }] : shape ? [shape] : [];
    const cleanLiteral = (literal: Literal) => {
      if (!resource && !/Secret|"(?:data|stringData)"/.test(literal)) return literal;
      const value = parseLiteral(literal);
      const left = compactJson(redact(value, shapes, catalog, resource !== undefined));
      return left === compactJson(value) ? literal : left;
    };
    const changes = {
      examples: examples?.map((one) =>
        typeof one === "string" ? cleanLiteral(one) : { ...one, value: cleanLiteral(one.value) },
      ),
      default: usual && cleanLiteral(usual),
      example: example && redactText(example),
      source: source && redactText(source),
      servers:
        servers && JSON.parse(JSON.stringify(servers, (_, one) => (typeof one === "string" ? withoutLogin(one) : one))),
    };
    const changed = Object.entries(changes).filter(([key, value]) => !isSame(value, Reflect.get(holder, key)));
    if (changed.length === 0) return holder;
    log.notice(
      servers
        ? "Left the login out of a server's URL."
        : `Redacted a secret in an example${name ? ` of ${name}` : ""}.`,
    );
    return { ...holder, ...Object.fromEntries(changed) };
  }
  return mapParts(release, clean);
}
