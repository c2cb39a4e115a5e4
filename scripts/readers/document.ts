// biome-ignore-all lint/suspicious/noExplicitAny: a first reader, for documents shaped like Kubernetes' own
import type { Operation, Rules, Shape, Text, Type } from "../../src/model/types.ts";
import type { ReadContext, Reading, Source } from "./reading.ts";

const text = (source: any): Text | undefined => (source ? { source, dialect: "plain" } : undefined);

function rulesOf(s: any): Rules | undefined {
  const entries = Object.entries({
    format: s.format === "int-or-string" ? undefined : s.format,
    default: JSON.stringify(s.default),
    enum: s.enum?.map((value: unknown) => ({ value: JSON.stringify(value) })),
    listType: s["x-kubernetes-list-type"],
    listKeys: s["x-kubernetes-list-map-keys"],
    mapType: s["x-kubernetes-map-type"],
    patchStrategy: s["x-kubernetes-patch-strategy"],
    patchMergeKey: s["x-kubernetes-patch-merge-key"],
    validations: s["x-kubernetes-validations"],
    unions: s["x-kubernetes-unions"]?.map((union: any) => ({
      discriminator: union.discriminator,
      members: Object.entries(union["fields-to-discriminateBy"]).map(([field, value]) => ({ field, value })),
    })),
  }).filter(([, value]) => value !== undefined);
  return entries.length ? Object.fromEntries(entries) : undefined;
}

function shapeOf(s: any): Shape {
  const rules = rulesOf(s);
  const ref = s.$ref ?? s.allOf?.[0]?.$ref;
  if (ref) return { kind: "ref", name: ref.split("/").pop(), rules };
  if (s.format === "int-or-string" || s["x-kubernetes-int-or-string"]) {
    const variants = ["integer", "string"].map((type, at) => ({ name: `${at + 1}`, shape: shapeOf({ type }) }));
    return { kind: "choice", mode: "one", variants, rules };
  }
  if (s.type === "array") return { kind: "list", item: shapeOf(s.items ?? {}), rules };
  if (s.additionalProperties) return { kind: "map", value: shapeOf(s.additionalProperties), rules };
  if (!s.properties && s.type !== "object") return s.type ? { kind: "scalar", type: s.type, rules } : { kind: "any" };
  const fields = Object.entries<any>(s.properties ?? {}).map(([name, one]) => ({
    name,
    required: s.required?.includes?.(name) || undefined,
    text: text(one.description),
    shape: shapeOf(one),
  }));
  return { kind: "object", fields, rules };
}

export async function readDocument(document: any, source: Source, _: ReadContext): Promise<Reading | undefined> {
  if (!document?.swagger && !document?.openapi) return undefined;
  const schemas = Object.entries<any>(document.definitions ?? document.components?.schemas ?? {});
  const types = schemas.map(([name, s]): Type => {
    const [, group, version, title = name] = /([^.]+)\.(v\d\w*)\.(\w+)$/.exec(name) ?? /()()(\w+)$/.exec(name) ?? [];
    const kinds = s["x-kubernetes-group-version-kind"];
    const resource = kinds?.length === 1 ? { ...kinds[0] } : undefined;
    const place = { group: group || undefined, version: version || undefined };
    return { name, title, ...place, resource, text: text(s.description), shape: shapeOf(s) };
  });
  const operations: Operation[] = [];
  for (const [path, item] of Object.entries<any>(document.paths ?? {})) {
    for (const [method, one] of Object.entries<any>(item)) {
      if (!one.operationId) continue;
      const all = [...(item.parameters ?? []), ...(one.parameters ?? [])].map((parameter) =>
        parameter.$ref ? document.parameters?.[parameter.$ref.split("/").pop()] : parameter,
      );
      const field = (p: any) => ({ required: p.required || undefined, text: text(p.description) });
      const body = all.find((parameter) => parameter.in === "body");
      const kind = one["x-kubernetes-group-version-kind"];
      if (one["x-kubernetes-action"] === "post" && !path.includes("{name}")) {
        const same = ({ resource }: Type) =>
          ["group", "version", "kind"].every((k) => (resource as any)?.[k] === kind[k]);
        const facts = { plural: path.split("/").pop(), scope: path.includes("{namespace}") ? "Namespaced" : "Cluster" };
        Object.assign(types.find(same)?.resource ?? {}, facts);
      }
      operations.push({
        id: one.operationId,
        tag: one.tags?.[0] ?? "default",
        method: method.toUpperCase(),
        path,
        text: text(one.description),
        parameters: all
          .filter((p) => p !== body)
          .map((p) => ({ name: p.name, in: p.in, ...field(p), shape: shapeOf(p.schema ?? { type: p.type }) })),
        request: body && {
          ...field(body),
          contents: [{ mediaTypes: one.consumes ?? [], shape: shapeOf(body.schema) }],
        },
        responses: Object.entries<any>(one.responses ?? {}).map(([status, { description, schema }]) => ({
          status,
          text: text(description),
          contents: schema ? [{ mediaTypes: one.produces ?? [], shape: shapeOf(schema) }] : [],
        })),
      });
    }
  }
  const info = { title: document.info?.title, version: String(document.info?.version ?? "") };
  return { source: source.name, info, types, operations };
}
