import { closest } from "../../../src/model/suggest.ts";
import { type JsonNode, readWords } from "../refs/json-node.ts";
import type { SchemaOptions } from "../schema/scope.ts";

const PRIMITIVES = /^(string|integer|number|boolean|object|any|void|file)$/i;

export function isKubernetesModel(model: JsonNode): boolean {
  return ["apiVersion", "kind", "metadata"].every((name) => model.at("properties")?.at(name));
}

/** The model that a name written at a node means; none for a primitive. */
export function modelNamed(name: string, node: JsonNode): JsonNode | undefined {
  const models = node.root.at("models");
  const model = models?.at(name) ?? models?.entries().find((one) => one.word("id") === name);
  if (model || PRIMITIVES.test(name)) return model;
  const [near] = closest(name, Object.keys(models?.keys ?? {}), (key) => key, 1);
  const cure = near === undefined ? 'Add it under "models", or correct the name.' : `Did you mean "${near}"?`;
  throw node.fault(`the reference "${name}" leads nowhere: there is no such model. ${cure}`);
}

/** Swagger 1.2 refers to a model by its bare name, under `$ref` or `type`, and a parent lists what extends it. */
export function swagger12Options(root: JsonNode): SchemaOptions {
  const models = root.at("models");
  const all = models?.entries() ?? [];
  const parents = new Map(
    all.flatMap((parent) => readWords(parent.keys.subTypes).map((name) => [modelNamed(name, parent), parent])),
  );
  return {
    dialect: all.some(isKubernetesModel) ? "plain" : "markdown",
    marksRequired: true,
    isLenient: true,
    target(node) {
      const [reference, type] = [node.word("$ref"), node.word("type")];
      if (reference !== undefined) return modelNamed(reference, node);
      return parents.get(node) ?? (type === undefined ? undefined : models?.at(type));
    },
  };
}
