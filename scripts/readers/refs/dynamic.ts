import { memoize, obtain } from "../../../src/model/memo.ts";
import { enclosingResource, splitReference } from "./identifiers.ts";
import type { Bindings, JsonNode } from "./json-node.ts";
import { type References, referenceAt } from "./references.ts";
import { mappingsIn } from "./walk.ts";

/** Schemas can bind each other's anchors in exponentially many ways. */
const MOST_INSTANCES = 2000;

const BINDING = new Set(["$dynamicAnchor", "$ref"]);

/** `$recursiveAnchor` is a dynamic anchor that has no name. */
const anchorAt = (node: JsonNode) => (node.flag("$recursiveAnchor") ? "" : node.word("$dynamicAnchor"));

/** In OpenAPI, authors bind an anchor in the `$defs` of a component without making it a resource by an `$id`. */
const listAnchors = memoize((node: JsonNode): [string, JsonNode][] => {
  const isResource = enclosingResource(node) === node && !node.keys.openapi;
  const candidates = isResource
    ? mappingsIn(node).filter((one) => enclosingResource(one) === node)
    : node.root.keys.openapi
      ? [node, ...(node.at("$defs")?.entries() ?? [])]
      : [];
  return candidates.flatMap((one) => {
    const anchor = anchorAt(one);
    return anchor === undefined ? [] : [[anchor, one]];
  });
});

/** The outermost schema that has an anchor binds it. */
const extended = (outer: Bindings, node: JsonNode): Bindings => new Map([...listAnchors(node.original), ...outer]);

const bindingsAt: (node: JsonNode) => Bindings = memoize((node: JsonNode) =>
  extended(node.bindings ?? (node.parent ? bindingsAt(node.parent) : new Map()), node),
);

/**
 * Resolves `$dynamicRef` and `$recursiveRef` while reading. A generic schema that is reached with its anchors bound
 * otherwise than where it stands is read again, as an instance that has no name.
 */
export class DynamicReferences {
  readonly #instances = new Map<JsonNode, Map<string, JsonNode>>();
  #count = 0;

  constructor(private readonly references: References) {}

  /** The anchor that an outer schema may override for the reference at a node. */
  #anchorWanted(node: JsonNode): string | undefined {
    const target = node.keys.$ref === undefined && this.references.target(node);
    const anchor = target ? anchorAt(target) : undefined;
    return anchor === splitReference(referenceAt(node) ?? "")[1] ? anchor : undefined;
  }

  readonly #referencesIn = memoize((node: JsonNode) =>
    mappingsIn(node).filter((one) => referenceAt(one) !== undefined),
  );

  /** The bindings that decide where some reference under a node leads. */
  #relevant(start: JsonNode, bindings: Bindings): [string, JsonNode][] {
    const relevant = new Map<string, JsonNode>();
    const reached = new Set([start]);
    for (const node of reached) {
      for (const reference of this.#referencesIn(node)) {
        const anchor = this.#anchorWanted(reference);
        const bound = anchor === undefined ? undefined : bindings.get(anchor);
        if (anchor !== undefined && bound) relevant.set(anchor, bound);
        const next = bound ?? this.references.target(reference);
        if (next) reached.add(next);
      }
    }
    return [...relevant];
  }

  target(node: JsonNode): JsonNode | undefined {
    const written = this.references.target(node.original);
    if (!written) return undefined;
    const outer = bindingsAt(node);
    const anchor = this.#anchorWanted(node.original);
    const bound = anchor === undefined ? undefined : outer.get(anchor);
    // A binding that only names a type stands for that type.
    const target = (bound?.hasOnly(BINDING) && this.references.target(bound)) || bound || written;
    const bindings = extended(extended(outer, enclosingResource(target)), target);
    const usual = bindingsAt(target);
    if (bindings.size === usual.size && [...bindings].every(([name, one]) => usual.get(name) === one)) return target;
    const relevant = this.#relevant(target, new Map([...usual, ...bindings]));
    if (relevant.every(([name]) => usual.get(name) === bindings.get(name))) return target;
    const key = relevant.map(([name]) => `${name} ${bindings.get(name)?.address}`).join();
    return obtain(
      obtain(this.#instances, target, () => new Map<string, JsonNode>()),
      key,
      () => {
        if (++this.#count <= MOST_INSTANCES) return target.copyWith(target.value, bindings);
        throw node.fault(`dynamic references give more than ${MOST_INSTANCES} schemas. Replace some with "$ref".`);
      },
    );
  }
}
