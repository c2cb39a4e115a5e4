import type { ChoiceShape, Shape, Variant } from "../../../src/model/types.ts";
import { type JsonNode, readWords } from "../refs/json-node.ts";
import { innerShape } from "./fields.ts";
import { own, type Part, type SchemaContext } from "./scope.ts";
import { readVariant, type Surroundings, withDistinctNames } from "./variants.ts";

const DEPENDENTS = ["dependentSchemas", "dependencies", "dependentRequired"];
const KEYWORDS = new Set(["if", "then", "else", ...DEPENDENTS]);

const TESTS_OF_OBJECT = new Set(["properties", "required", "type"]);
const TESTS_OF_FIELD = new Set(["const", "enum", "type"]);

/** An `if` in words, where it only tests fields for values or for being there. */
function conditionInWords(test: JsonNode): string | undefined {
  if (!test.hasOnly(TESTS_OF_OBJECT)) return undefined;
  const tested = test.at("properties")?.entries() ?? [];
  const readValues = ({ keys }: JsonNode) => readWords(keys.const ?? keys.enum);
  if (!tested.every((one) => one.hasOnly(TESTS_OF_FIELD) && readValues(one).length)) return undefined;
  const present = readWords(test.keys.required).filter((name) => !tested.some(({ key }) => key === name));
  const clauses = [
    ...tested.map((one) => `${one.key} is ${readValues(one).join(" or ")}`),
    ...present.map((name) => `${name} is set`),
  ];
  return clauses.length ? clauses.join(" and ") : undefined;
}

function readBranches(node: JsonNode, around: Surroundings, scope: SchemaContext): Variant[] {
  const branch = (schema: JsonNode | undefined, name: string, condition: Pick<Variant, "when" | "unless">) =>
    schema ? [{ ...readVariant(schema, name, around, scope), name, ...condition }] : [];
  const [test, then, otherwise] = ["if", "then", "else"].map((keyword) => node.at(keyword));
  const words = test && conditionInWords(test);
  const when = test && innerShape([own(test)], scope);
  const isNew = ({ key, keys }: JsonNode) => !around.fields.has(key) || keys.description !== undefined;
  const declares = test && (scope.target(test) || test.at("properties")?.entries().some(isNew));
  // What a lone `if` speaks of counts as evaluated.
  const isLone = test && !then && !otherwise;
  return [
    ...branch(declares || isLone ? test : undefined, "if", isLone ? { when } : {}),
    ...branch(then, words ? `when ${words}` : "then", { when }),
    ...branch(otherwise, words ? `unless ${words}` : "else", { unless: when }),
    ...DEPENDENTS.flatMap((keyword) => node.at(keyword)?.entries() ?? []).flatMap((one): Variant[] => {
      const name = `when ${one.key} is set`;
      const isSet: Shape = { kind: "object", fields: [], rules: { required: [one.key] } };
      if (one.isMapping || typeof one.value === "boolean") return branch(one, name, { when: isSet });
      return [{ name, shape: { kind: "any" }, requires: readWords(one.value), when: isSet }];
    }),
  ];
}

/** What holds only under a condition, as one choice whose variants are named after their conditions. */
export function readConditions(parts: Part[], around: Surroundings, scope: SchemaContext): ChoiceShape[] {
  const variants = parts
    .filter(({ node }) => node.hasAny(KEYWORDS))
    .flatMap(({ node }) => readBranches(node, around, scope));
  return variants.length
    ? [{ kind: "choice", mode: "any", conditional: true, variants: withDistinctNames(variants) }]
    : [];
}
