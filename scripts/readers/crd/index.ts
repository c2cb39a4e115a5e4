import { withoutPatching } from "../../../src/kubernetes/schemas.ts";
import { customName } from "../../../src/model/catalog.ts";
import type { PrinterColumn, Resource, Type } from "../../../src/model/types.ts";
import { ifAny } from "../lists.ts";
import type { Reading } from "../reading.ts";
import { type JsonNode, readWords } from "../refs/json-node.ts";
import type { Converter } from "../schema/converter.ts";
import { addSelectable, withRules } from "../schema/rules.ts";
import { unpruned, withObjectFields } from "./object-fields.ts";

const SCOPES = ["Namespaced", "Cluster"] as const;
const SCALE_PATHS = ["specReplicasPath", "statusReplicasPath", "labelSelectorPath"];

export function isCrd(root: JsonNode): boolean {
  return (
    root.keys.kind === "CustomResourceDefinition" && /^apiextensions\.k8s\.io\//.test(root.word("apiVersion") ?? "")
  );
}

function needed(node: JsonNode, key: string, example: string): string {
  const word = node.word(key);
  if (!word) throw node.fault(`a CustomResourceDefinition needs "${key}" here. Add it, as in "${key}: ${example}".`);
  return word;
}

function columnAt(node: JsonNode): PrinterColumn {
  return {
    name: node.word("name") ?? "",
    type: node.word("type") ?? "string",
    path: node.word("jsonPath") ?? node.word("JSONPath") ?? "",
    description: node.word("description"),
  };
}

/** The default is that of v1beta1. */
function readScope(spec: JsonNode): Resource["scope"] {
  const written = spec.word("scope") ?? "Namespaced";
  const scope = SCOPES.find((one) => one.toLowerCase() === written.trim().toLowerCase());
  if (!scope) throw spec.fault(`"${written}" is no scope. Write "scope: Namespaced" or "scope: Cluster".`);
  return scope;
}

/** In v1beta1, what a version does not say stands in the spec, and the spec may be the only version. */
function readResource(spec: JsonNode, entry: JsonNode): Resource {
  const findHolder = (key: string) => (entry.at(key) ? entry : spec);
  const names = spec.at("names");
  if (!names) throw spec.fault('a CustomResourceDefinition needs "names" here. Add it, with a kind and a plural.');
  const kind = needed(names, "kind", "Widget");
  const scale = findHolder("subresources").at("subresources")?.at("scale");
  return {
    group: needed(spec, "group", "example.com"),
    version: entry === spec ? needed(spec, "version", "v1") : needed(entry, "name", "v1"),
    kind,
    plural: names.word("plural"),
    singular: names.word("singular") ?? kind.toLowerCase(),
    listKind: names.word("listKind") ?? `${kind}List`,
    shortNames: ifAny(readWords(names.keys.shortNames)),
    categories: ifAny(readWords(names.keys.categories)),
    scope: readScope(spec),
    served: entry.flag("served") !== false,
    storage: entry === spec || entry.flag("storage") === true,
    deprecationWarning: entry.word("deprecationWarning"),
    columns: ifAny(findHolder("additionalPrinterColumns").list("additionalPrinterColumns").map(columnAt)),
    subresources: ifAny(Object.keys(findHolder("subresources").at("subresources")?.keys ?? {}).sort()),
    scalePaths: scale && SCALE_PATHS.flatMap((key) => (scale.word(key) ? `${key} ${scale.word(key)}` : [])),
    conversion: spec.at("conversion")?.word("strategy") ?? "None",
  };
}

/** A type for each version of a CustomResourceDefinition, named as the API server names it. */
export function readCrd(converter: Converter): Omit<Reading, "source"> | undefined {
  const { root } = converter.references.files;
  const spec = root.at("spec");
  // Kustomize patches have the kind of a CRD, and only a piece of one. controller-gen may write an empty one.
  if (!spec || !(spec.at("names")?.word("kind") || spec.word("group"))) return undefined;
  const isBeta = root.word("apiVersion")?.endsWith("/v1beta1");
  if (!isBeta && !spec.list("versions").length && !spec.at("version")) {
    throw spec.fault('a CustomResourceDefinition needs "versions" here. Add one, as in "versions: [{ name: v1 }]".');
  }
  const versions = new Map<string, { entry: JsonNode; resource: Resource }>();
  for (const entry of ifAny(spec.list("versions")) ?? [spec]) {
    const resource = readResource(spec, entry);
    const schema = (entry.at("schema") ?? spec.at("validation"))?.at("openAPIV3Schema");
    if (!schema && !isBeta) {
      converter.warnings.add(
        "schemaless",
        entry,
        'this version has no fields. Put them under "schema.openAPIV3Schema".',
      );
    }
    versions.set(converter.names.add(customName(resource), schema ? [schema] : []), { entry, resource });
  }
  const types = converter.types((type, schemas): Type => {
    const known = versions.get(type.name);
    if (!known) return type;
    const { entry, resource } = known;
    const marks = entry.flag("deprecated") ? { ...type.marks, deprecated: true as const } : type.marks;
    const written = withObjectFields(
      schemas.length ? type.shape : { kind: "any", rules: { preservesUnknown: true } },
      resource,
    );
    const pruned = (spec.flag("preserveUnknownFields") ?? isBeta) ? unpruned(written) : written;
    const rules = { ...pruned.rules };
    addSelectable(rules, (entry.at("selectableFields") ? entry : spec).list("selectableFields"));
    const shape = withRules(pruned, rules);
    const { kind: title, group, version } = resource;
    return { ...type, title, group, version, resource, kubernetes: "custom", shape: withoutPatching(shape), marks };
  });
  return { types, operations: [] };
}
