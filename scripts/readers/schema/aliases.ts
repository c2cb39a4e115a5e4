import type { JsonNode } from "../refs/json-node.ts";
import { readDiscriminator } from "./discriminator.ts";
import { CHOICES, type Gathered, gather, isAlias, needsMerging } from "./parts.ts";
import { own, type SchemaContext } from "./scope.ts";

/** Makes a type of each node, named by its key. One that only points into another file stands for what is there. */
export function declareTypes(nodes: JsonNode[], scope: SchemaContext): void {
  const { names, references } = scope;
  const declared = nodes.map((node) => ({ node, name: names.declare(node, node.key) }));
  for (const { node, name } of declared) {
    for (let at = node; isAlias(at); ) {
      const target = scope.target(at);
      if (!target || target.root === references.files.root || names.declared(target) !== undefined) break;
      names.standFor(target, name);
      at = target;
    }
  }
}

/** The named type that some schemas come to, if all that they add to it is words and rules. */
export function soleBase({ parts, bases }: Gathered, scope: SchemaContext): string | undefined {
  const [name, last] = [...bases].at(-1) ?? [];
  if (!last || parts.some(({ node }) => needsMerging(node))) return undefined;
  if (bases.size === 1) return name;
  const included = new Set(gather([own(last)], scope, "all").parts.map(({ node }) => node));
  return [...bases.values()].every((base) => included.has(base)) ? name : undefined;
}

/** A child that adds nothing is still no alias of its parent, whose page offers all the children. */
export function extendsParent({ parts, bases }: Gathered, scope: SchemaContext): boolean {
  if (!parts.some(({ node }) => node.keys.allOf)) return false;
  const selves = new Set(parts.map(({ node }) => node));
  const listsIt = (base: JsonNode) =>
    CHOICES.some((keyword) => base.list(keyword).some((one) => selves.has(scope.target(one) ?? one)));
  return [...bases.values()]
    .map((base) => scope.references.end(base))
    .some((base) => readDiscriminator(base) || listsIt(base));
}
