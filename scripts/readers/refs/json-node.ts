import { isLosslessNumber } from "lossless-json";
import { InputError } from "../../errors.ts";
import { isMapping, toLiteral } from "../../input/parse.ts";
import type { Source } from "../../input/source.ts";

const NOTHING: Record<string, unknown> = Object.freeze(Object.create(null));

const FLAG_WORDS = new Map(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));

/** A scalar as it was typed. YAML reads an unquoted version, name or status as a number. */
export function readWord(value: unknown): string | undefined {
  if (typeof value === "string") return value;
  const isScalar = typeof value === "number" || typeof value === "boolean" || isLosslessNumber(value);
  return isScalar ? toLiteral(value) : undefined;
}

/** A list of scalars, or one that stands in place of its list. */
export function readWords(value: unknown): string[] {
  if (value === undefined) return [];
  return (Array.isArray(value) ? value : [value]).map(readWord).filter((word) => word !== undefined);
}

/** The schema that each dynamic anchor stands for. */
export type Bindings = ReadonlyMap<string, JsonNode>;

/** A value and where it stands in its file. There is one object for each node, so nodes serve as keys. */
export class JsonNode {
  /** Its keys and values; none unless it is a mapping. */
  readonly keys: Record<string, unknown>;
  /** The node as its file has it, if this one is a copy. */
  #original?: JsonNode;
  /** Of a copy: the dynamic anchors that are bound on the way to it. */
  bindings?: Bindings;
  #isBound = false;
  #children?: Map<string, JsonNode>;

  constructor(
    readonly value: unknown,
    readonly source: Source,
    readonly parent?: JsonNode,
    readonly key = "",
  ) {
    this.keys = isMapping(value) ? value : NOTHING;
  }

  get isMapping(): boolean {
    return this.keys !== NOTHING;
  }

  get root(): JsonNode {
    return this.parent?.root ?? this.original;
  }

  get original(): JsonNode {
    return this.#original ?? this;
  }

  /** Another reading of this node: with some keywords left out, or with its dynamic anchors bound otherwise. */
  copyWith(value: unknown, bindings = this.bindings): JsonNode {
    const node = new JsonNode(value, this.source, this.parent, this.key);
    node.#original = this.original;
    node.bindings = bindings;
    node.#isBound = this.#isBound || bindings !== undefined;
    return node;
  }

  get pointer(): string {
    return this.parent ? `${this.parent.pointer}/${this.key.replaceAll("~", "~0").replaceAll("/", "~1")}` : "#";
  }

  /** Where a message sends the reader. */
  get address(): string {
    return `${this.source.name} at ${this.pointer}`;
  }

  /** The node under a key or position; none if nothing, or null, stands there. */
  at(key: string): JsonNode | undefined {
    const inMapping = Object.hasOwn(this.keys, key) ? this.keys[key] : undefined;
    const value = Array.isArray(this.value) ? this.value[Number(key)] : inMapping;
    return value === undefined || value === null ? undefined : this.#child(key, value);
  }

  hasOnly(allowed: ReadonlySet<string>): boolean {
    for (const key in this.keys) if (!allowed.has(key)) return false;
    return true;
  }

  hasAny(wanted: ReadonlySet<string>): boolean {
    for (const key in this.keys) if (wanted.has(key)) return true;
    return false;
  }

  /** Like `at`, but a key with nothing after it is a node too. */
  slot(key: string): JsonNode | undefined {
    return Object.hasOwn(this.keys, key) ? this.#child(key, this.keys[key]) : this.at(key);
  }

  word(key: string): string | undefined {
    const value = this.keys[key];
    return value === undefined ? value : readWord(value);
  }

  /** A keyword that is true or false. Authors also quote it, or write `yes` and `no` as YAML 1.1 allows. */
  flag(key: string): boolean | undefined {
    const value = this.keys[key];
    if (typeof value === "string") return FLAG_WORDS.get(value.toLowerCase());
    return typeof value === "boolean" ? value : undefined;
  }

  /** The nodes in a mapping, in order. */
  entries(): JsonNode[] {
    return Object.keys(this.keys).map((key) => this.#child(key, this.keys[key]));
  }

  /** The nodes in the list under a key. A lone mapping counts as a list of one. */
  list(key: string): JsonNode[] {
    const node = this.at(key);
    if (!Array.isArray(node?.value)) return node?.isMapping ? [node] : [];
    return node.value.map((value, at) => node.#child(String(at), value));
  }

  fault(message: string): InputError {
    return new InputError(`${this.address}: ${message}`);
  }

  #child(key: string, value: unknown): JsonNode {
    this.#children ??= new Map();
    let child = this.#children.get(key);
    if (!child) {
      child = this.#newChild(key, value);
      this.#children.set(key, child);
    }
    return child;
  }

  #newChild(key: string, value: unknown): JsonNode {
    const original = this.#original?.slot(key);
    if (original && original.value === value && !this.#isBound) return original;
    const child = new JsonNode(value, this.source, this, key);
    child.#original = original;
    child.#isBound = this.#isBound;
    return child;
  }
}
