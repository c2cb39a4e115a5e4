import type { Borrowed } from "../reading.ts";
import type { JsonNode } from "../refs/json-node.ts";

const DEFINITIONS = ["$defs", "definitions"];

/** Keys on the way to a schema that tell a reader nothing. */
const PLUMBING = /^(\d+|properties|allOf|anyOf|oneOf|items|schema|content|components|paths|responses|\w+\/.*)$/;

const SCHEMA_KEYWORDS = ["type", "$schema"];

export function pascalCase(text: string): string {
  return (text.match(/[\p{L}\p{N}]+/gu) ?? [])
    .map((word) => word.replace(/^./u, (first) => first.toUpperCase()))
    .join("");
}

/** The name of a file's own schema. */
export function nameOfFile(root: JsonNode, byTitle: boolean): string {
  const file = root.source.name.split(/[?#]/)[0]?.split(/[/\\]/).at(-1) ?? "";
  const stem = file.replace(/(\.schema)?(\.json|\.ya?ml)?(\.gz)?$/i, "");
  return (byTitle && root.word("title")?.trim()) || stem || "Schema";
}

function isDefinition({ parent }: JsonNode): boolean {
  if (parent?.key === "schemas") return parent.parent?.key === "components";
  return DEFINITIONS.includes(parent?.key ?? "") && parent?.parent?.key !== "properties";
}

/** A schema that is, or is to be, a type. */
export interface Named {
  name: string;
  nodes: JsonNode[];
}

/** Which schemas have a page, and under what name. */
export class Names {
  /** In the order of their discovery. It grows while types are read. */
  readonly all: Named[] = [];
  readonly borrowed = new Map<string, Borrowed>();
  readonly #byNode = new Map<JsonNode, string>();
  readonly #counts = new Map<string, number>();

  constructor(
    private readonly root: JsonNode,
    private readonly titlesFiles: boolean,
  ) {}

  /** Makes a type of schemas, under the name or, if that is taken, under the name and a number. */
  add(wanted: string, nodes: JsonNode[]): string {
    let name = wanted;
    for (let count = this.#counts.get(wanted) ?? 1; this.#counts.has(name); this.#counts.set(wanted, count)) {
      count += 1;
      name = `${wanted}-${count}`;
    }
    this.#counts.set(name, 1);
    this.all.push({ name, nodes });
    return name;
  }

  /** Makes a type of a node, to which references to it then lead. */
  declare(node: JsonNode, wanted: string): string {
    const name = this.#byNode.get(node) ?? this.add(wanted, [node]);
    this.#byNode.set(node, name);
    return name;
  }

  /** Makes types of the definitions that a schema carries. */
  declareNested(schema: JsonNode): void {
    for (const keyword of DEFINITIONS) {
      for (const node of schema.at(keyword)?.entries() ?? []) if (node.key !== "$ref") this.find(node);
    }
  }

  /** Lets references to a node lead to a type that stands for it. */
  standFor(node: JsonNode, name: string): void {
    this.#byNode.set(node, name);
  }

  declared(node: JsonNode): string | undefined {
    return this.#byNode.get(node);
  }

  /** The name of a reference's target; none if it is to be shown where it is used. */
  find(node: JsonNode): string | undefined {
    const known = this.#byNode.get(node);
    if (known !== undefined || node !== node.original) return known;
    const { parent, key } = node;
    if (!parent) return this.#adopt(node, nameOfFile(node, this.titlesFiles));
    const isInLibrary = !parent.parent && parent !== this.root && !SCHEMA_KEYWORDS.some((one) => parent.word(one));
    if (!isInLibrary && !isDefinition(node)) return undefined;
    const owner = this.#counts.has(key) && parent.parent && this.#byNode.get(parent.parent);
    return this.#adopt(node, owner ? `${owner}.${key}` : key);
  }

  #adopt(node: JsonNode, wanted: string): string {
    const name = this.declare(node, wanted);
    if (node.root !== this.root) this.borrowed.set(name, { name: wanted, source: node.source.name });
    return name;
  }

  /** A type's name in its own file. */
  written(name: string): string {
    return this.borrowed.get(name)?.name ?? name;
  }

  /** A name for a schema that has none, from the way to it: `NodeChildren`. */
  invent(node: JsonNode): string {
    let name = "";
    for (let at: JsonNode | undefined = node; at; at = at.parent) {
      const owner = this.#byNode.get(at) ?? this.#byNode.get(at.original);
      if (owner !== undefined) return owner + (name || "Item");
      if (at.parent?.key === "properties" || !PLUMBING.test(at.key)) name = pascalCase(at.key) + name;
    }
    return name || nameOfFile(node.root, false);
  }
}
