import { withoutZeroDefault } from "../../../src/kubernetes/schemas.ts";
import { mapShapes } from "../../../src/model/rewrite.ts";
import type { Type } from "../../../src/model/types.ts";
import { parseNumber } from "../../input/numbers.ts";
import { ownForm } from "../code/kubernetes.ts";
import { dottedPath } from "../code/names.ts";
import type { Unit } from "../code/unit.ts";
import { readDocument } from "../document.ts";
import type { ReadContext } from "../reading.ts";
import { constantText, constantValue } from "./constants.ts";
import { type Expression, findElement } from "./expressions.ts";
import type { GoFile } from "./file.ts";
import type { GoPackage } from "./package.ts";

type Composite = Extract<Expression, { kind: "composite" }>;

/** Go's embedded structs, whose fields stand directly in a schema. */
const EMBEDDED = new Set(["SchemaProps", "VendorExtensible", "SwaggerSchemaProps", "Extensions", "ExtraProps"]);

const pointerTo = (name: string) =>
  `#/definitions/${encodeURIComponent(name.replaceAll("~", "~0").replaceAll("/", "~1"))}`;

/** Turns the literals of one file back into the JSON that they were generated for. */
function translator(file: GoFile, goPackage: GoPackage) {
  const referred = new Set<string>();

  /** A model's name: a string, or since Kubernetes 1.35 a call such as `v1.Pod{}.OpenAPIModelName()`. */
  function nameType(expression: Expression | undefined): string | undefined {
    const receiver =
      expression?.kind === "call" && expression.callee.kind === "name" ? expression.callee.of : undefined;
    if (receiver?.kind !== "composite") {
      const written = constantText(expression, goPackage);
      return written?.includes("/") ? dottedPath(written) : written;
    }
    const [name, qualifier] = receiver.type.split(".").reverse();
    const path = qualifier ? (file.imports.get(qualifier) ?? qualifier) : goPackage.importPath;
    return path ? `${dottedPath(path)}.${name}` : name;
  }

  function readEntry({ key, value }: Composite["elements"][number]): [string, unknown][] {
    if (key?.kind !== "name") return [[constantText(key, goPackage) ?? "", toJsonValue(value)]];
    if (EMBEDDED.has(key.name)) return value.kind === "composite" ? value.elements.flatMap(readEntry) : [];
    if (key.name === "Ref") {
      const name = value.kind === "call" ? nameType(value.args[0]) : undefined;
      if (name) referred.add(name);
      return name ? [["$ref", pointerTo(name)]] : [];
    }
    const json = toJsonValue(value);
    if (json === undefined || (json === "" && key.name !== "Default")) return [];
    const single = key.name === "Type" && Array.isArray(json) && json.length === 1;
    return [[key.name.charAt(0).toLowerCase() + key.name.slice(1), single ? json[0] : json]];
  }

  function toJsonValue(expression: Expression | undefined): unknown {
    if (expression?.kind === "string") return expression.value;
    if (expression?.kind !== "composite") {
      const literal = constantValue(expression, goPackage);
      return literal && (/^-?\d/.test(literal) ? parseNumber(literal) : JSON.parse(literal));
    }
    const { type, elements } = expression;
    if (/\bSchemaOr\w+$/.test(type))
      return toJsonValue(["Schema", "Schemas", "Allows"].map((name) => findElement(expression, name)).find(Boolean));
    const isList = type.startsWith("[") || elements.some(({ key }) => !key);
    return isList
      ? elements.map(({ value }) => toJsonValue(value) ?? null)
      : Object.fromEntries(elements.flatMap(readEntry));
  }

  /** The schema in a definition: a literal, a call of a generated function, or the last of an OpenAPI 3 and 2 pair. */
  function readSchema(definition: Expression | undefined, calls = 0): unknown {
    if (definition?.kind !== "call") return toJsonValue(findElement(definition, "Schema"));
    const result = definition.callee.kind === "name" && goPackage.functions.get(definition.callee.name);
    const given = definition.args.findLast(({ kind }) => kind === "composite");
    return calls > 4 ? undefined : readSchema(result ? result() : given, calls + 1);
  }

  return { referred, nameType, readSchema };
}

/** The schemas that `GetOpenAPIDefinitions` returns in a file that openapi-gen wrote. */
export async function readOpenApiLiterals(file: GoFile, goPackage: GoPackage, context: ReadContext): Promise<Unit> {
  const { source } = file;
  const listed = file.functions.get("GetOpenAPIDefinitions")?.();
  if (listed?.kind !== "composite") return { source, types: [] };
  const { referred, nameType, readSchema } = translator(file, goPackage);
  const schemas = new Map(listed.elements.map(({ key, value }) => [nameType(key), readSchema(value) ?? {}]));
  schemas.delete(undefined);
  // The converter refuses a reference that leads nowhere, but here that is only an import that is not at hand.
  const definitions = Object.fromEntries([...[...referred].map((name) => [name, {}]), ...schemas]);
  const document = {
    swagger: "2.0",
    info: { title: "", version: "" },
    "x-kubernetes-generated": true,
    paths: {},
    definitions,
  };
  const reading = await readDocument(document, source, { ...context, validate: false });
  const types = (reading?.types ?? []).filter(({ name }) => schemas.has(name));
  return {
    source,
    types: types.map(
      (type): Type => ({
        ...type,
        shape: (type.shape.kind === "any" && ownForm(type.name)) || mapShapes(type.shape, withoutZeroDefault),
      }),
    ),
  };
}
