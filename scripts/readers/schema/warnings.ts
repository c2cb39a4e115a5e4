import { obtain } from "../../../src/model/memo.ts";
import type { JsonNode } from "../refs/json-node.ts";

/** Breaches that leave the meaning clear. Each kind is one warning, however often a generator has repeated it. */
export class Warnings {
  readonly #kinds = new Map<string, { message: string; nodes: Set<JsonNode> }>();

  add(kind: string, node: JsonNode, message: string): void {
    obtain(this.#kinds, kind, () => ({ message: `${node.address}: ${message}`, nodes: new Set<JsonNode>() })).nodes.add(
      node,
    );
  }

  list(): string[] {
    return [...this.#kinds.values()].map(({ message, nodes }) =>
      nodes.size > 1 ? `${message} (${nodes.size - 1} more like it)` : message,
    );
  }
}
