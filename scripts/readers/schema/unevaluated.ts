import type { Rules } from "../../../src/model/types.ts";
import type { JsonNode } from "../refs/json-node.ts";
import { innerShape } from "./fields.ts";
import { CHOICES, gather, isSettled } from "./parts.ts";
import { addAlso } from "./rules.ts";
import { own, type Part, type SchemaContext } from "./scope.ts";

const CONDITIONS = ["if", "dependentSchemas", "dependencies"];

/** For keys and for items: the keywords that speak of some of them, and the one that speaks of all the rest. */
const KEYWORDS = {
  unevaluatedProperties: {
    some: ["properties", "patternProperties"],
    varying: CONDITIONS,
    rest: (node: JsonNode) => node.at("additionalProperties"),
  },
  unevaluatedItems: {
    some: ["prefixItems", "items"],
    varying: [...CONDITIONS, "contains"],
    rest: restOfItems,
  },
};

/** Before 2020-12, a tuple is a list under `items`, and the rest are `additionalItems`. */
export function restOfItems(node: JsonNode): JsonNode | undefined {
  return node.at(Array.isArray(node.keys.items) ? "additionalItems" : "items");
}

/**
 * Reads `unevaluatedProperties` or `unevaluatedItems`. Where it means no more than "all the rest" of the merged shape,
 * its schema is returned, to be shown as that. Otherwise it is added to the rules.
 */
export function readUnevaluated(
  keyword: keyof typeof KEYWORDS,
  parts: Part[],
  rules: Rules,
  scope: SchemaContext,
): Part[] {
  if (!scope.references.files.mention(keyword)) return [];
  const { some, varying, rest } = KEYWORDS[keyword];
  const varies = (node: JsonNode) =>
    varying.some((one) => node.at(one)) || CHOICES.some((one) => node.keys[one] && !isSettled(node, one));
  const takesRest = (node: JsonNode) => rest(node) ?? node.at(keyword);
  const speakers = parts
    .map(({ node }) => node)
    .filter((node) => varies(node) || takesRest(node) || some.some((one) => node.at(one)));
  const shown = parts.flatMap(({ node, inherited }): Part[] => {
    const schema = node.at(keyword);
    if (!schema || rest(node)) return [];
    const within = new Set(gather([own(node)], scope, "all").parts.map((part) => part.node));
    if ([...within].some((one) => one !== node && takesRest(one))) return [];
    if (speakers.some((one) => !within.has(one))) {
      const name = scope.names.declared(node);
      addAlso(rules, name === undefined ? innerShape([own(node)], scope) : { kind: "ref", name });
    } else if (speakers.some(varies)) rules[keyword] = innerShape([own(schema)], scope);
    else return [{ node: schema, inherited }];
    return [];
  });
  return shown;
}

/** Whether a schema says in so many words that any further item is welcome. */
export function allowsRest(parts: Part[]): boolean {
  return parts.some(({ node }) => {
    const rest = restOfItems(node) ?? node.at("unevaluatedItems");
    return rest && rest.value !== false && !Object.keys(rest.keys).length;
  });
}
