import { parseTypeName } from "../../../src/kubernetes/type-names.ts";
import { obtain } from "../../../src/model/memo.ts";
import type { Rules, Shape, Type } from "../../../src/model/types.ts";
import { DynamicReferences } from "../refs/dynamic.ts";
import type { JsonNode } from "../refs/json-node.ts";
import type { References } from "../refs/references.ts";
import { extendsParent, soleBase } from "./aliases.ts";
import { wholeShape } from "./fields.ts";
import { readMarks } from "./marks.ts";
import { Names } from "./names.ts";
import { type Gathered, gather, hasStructure, isAlias } from "./parts.ts";
import { readText } from "./prose.ts";
import { asEnforced, referenceTo } from "./reference.ts";
import { keepVerbatim, withRules } from "./rules.ts";
import { type Outcome, own, type Part, type SchemaContext, type SchemaOptions } from "./scope.ts";
import { readSimpleShape } from "./simple.ts";
import { countShapes, measureWhole } from "./size.ts";
import { readStructure } from "./structure.ts";
import { Warnings } from "./warnings.ts";

/** Past either of these, what a reference brings in becomes a type instead of being copied to where it is used. */
const MOST_COPIED_SHAPES = 250;
const MOST_COPIED_LEVELS = 24;

/** Constraints repeat parts of a shape, which nesting would double at each level. */
const MOST_REPEATS = 4;

/** Fields that several bases declare, each with another type, can meet in exponentially many ways. */
const MOST_MEETINGS = 5000;

/** The one converter from schemas, of any format and draft, to shapes and types. */
export class Converter implements SchemaContext {
  readonly names: Names;
  readonly warnings = new Warnings();
  readonly #outcomes = new Map<JsonNode | string, Outcome>();
  readonly #open = new Set<JsonNode | string>();
  readonly #promoted = new Map<JsonNode | string, string>();
  readonly #numbers = new Map<JsonNode, number>();
  readonly #grounded = new Set<JsonNode>();
  readonly #dynamic?: DynamicReferences;
  #meetings = 0;

  constructor(
    readonly references: References,
    readonly options: SchemaOptions,
  ) {
    this.names = new Names(references.files.root, options.titlesFiles ?? false);
    const isDynamic = ["$dynamicAnchor", "$recursiveAnchor"].some((word) => references.files.mention(word));
    if (isDynamic) this.#dynamic = new DynamicReferences(references);
  }

  target(node: JsonNode): JsonNode | undefined {
    if (this.options.target) return this.options.target(node);
    const target = this.#dynamic ? this.#dynamic.target(node) : this.references.target(node.original);
    if (target && isAlias(target)) {
      // Following the chain refuses references that only lead to each other.
      const chain = this.references.chain(target.original, (one) => this.#grounded.has(one) || !isAlias(one));
      for (const one of chain) this.#grounded.add(one);
    }
    return target;
  }

  convert(schemas: Part[]): Outcome {
    const shape = readSimpleShape(schemas, this);
    if (shape) return { shape, requires: [], parts: schemas };
    const key = this.#keyOf(schemas);
    const known = this.#outcomes.get(key);
    if (known) return known;
    const local = gather(schemas, this, "local");
    const refers = local.borrows || local.bases.size > 0;
    const mayCopy = refers || schemas.some((part) => part.inherited);
    let outcome = this.#reference(schemas, local);
    if (!outcome) {
      const isTooDeep =
        mayCopy && this.#open.size > MOST_COPIED_LEVELS && local.parts.some(({ node }) => hasStructure(node));
      // Every cycle passes through a reference, which is the natural place to cut it.
      const isRecursive = refers && this.#open.has(key);
      if (isRecursive || isTooDeep) return this.#promote(schemas, local);
      this.#open.add(key);
      outcome = this.#merge(schemas, local);
      this.#open.delete(key);
      const whole = measureWhole(outcome.shape);
      const isTooLarge =
        whole > MOST_COPIED_SHAPES &&
        ((mayCopy && countShapes(outcome.shape) > MOST_COPIED_SHAPES) ||
          whole > MOST_REPEATS * countShapes(outcome.shape));
      if (isTooLarge || this.#promoted.has(key)) outcome = this.#promote(schemas, local);
    }
    this.#outcomes.set(key, outcome);
    return outcome;
  }

  /** Every type: those declared, and those that reading them brings to light. */
  types(finish: (type: Type, parts: JsonNode[]) => Type = (type) => type): Type[] {
    const types: Type[] = [];
    for (const { name, nodes } of this.names.all) {
      const schemas = nodes.map(own);
      const local = gather(schemas, this, "local", name);
      const alias = extendsParent(local, this) ? undefined : this.#reference(schemas, local, false);
      const outcome = alias ?? this.#merge(schemas, local, name);
      const { title, version } = parseTypeName(this.names.written(name));
      // The description of a base type would be wrong for what extends it.
      const text = readText(local.parts, title, this);
      const mine = local.parts.filter((part) => !part.inherited).map((part) => part.node);
      types.push(finish({ name, title, version, text, shape: wholeShape(outcome), marks: outcome.marks }, mine));
    }
    return types;
  }

  #keyOf(schemas: Part[]): JsonNode | string {
    const [first] = schemas;
    if (first && schemas.length === 1 && !first.inherited) return first.node;
    const numberNode = (node: JsonNode) => obtain(this.#numbers, node, () => this.#numbers.size);
    return schemas.map(({ node, inherited }) => `${numberNode(node)}${inherited ? "^" : ""}`).join();
  }

  #reference(schemas: Part[], local: Gathered, isMeeting = schemas.length > 1): Outcome | undefined {
    if (isMeeting && local.bases.size > 1) this.#meetings += 1;
    const isSpent = isMeeting && this.#meetings > MOST_MEETINGS;
    const name = isSpent ? [...local.bases.keys()].at(-1) : soleBase(local, this);
    const target = name === undefined ? undefined : local.bases.get(name);
    if (name === undefined || !target) return undefined;
    const unmerged: Rules = {};
    if (isSpent && local.bases.size > 1) keepVerbatim(unmerged, "allOf", [...local.bases.keys()]);
    const shape = withRules(referenceTo(name, target, schemas, local.parts, this), unmerged);
    return this.#outcome({ shape, requires: [] }, schemas, local.parts, local.parts);
  }

  #merge(schemas: Part[], local: Gathered, self?: string): Outcome {
    const { parts } = local.bases.size ? gather(schemas, this, "all", self) : local;
    return this.#outcome(readStructure(schemas, parts, this), schemas, parts, local.parts);
  }

  #outcome(
    { shape, requires }: Pick<Outcome, "shape" | "requires">,
    schemas: Part[],
    parts: Part[],
    local: Part[],
  ): Outcome {
    for (const { node } of local) this.names.declareNested(node);
    const marks = readMarks(
      local.map(({ node }) => node),
      this.options,
    );
    const enforced = this.options.ignoresSiblings && asEnforced(schemas, local);
    if (!enforced) return { shape, requires, parts, marks };
    const shown = wholeShape({ shape, requires, parts });
    return { shape: withRules(shown, { judgedAs: wholeShape(this.convert(enforced)) }), requires: [], parts, marks };
  }

  /** Makes a type of what cannot be copied: of the node referred to if there is one, so that all its users share it. */
  #promote(schemas: Part[], { parts }: Gathered): Outcome {
    const nodes = schemas.map(({ node }) => node);
    const last = nodes.at(-1) ?? this.references.files.root;
    const target = nodes.length === 1 && isAlias(last) && this.target(last);
    const name = obtain(this.#promoted, this.#keyOf(nodes.map(own)), () =>
      target ? this.names.declare(target, this.names.invent(target)) : this.names.add(this.names.invent(last), nodes),
    );
    const shape: Shape = target ? referenceTo(name, target, schemas, schemas, this) : { kind: "ref", name };
    return this.#outcome({ shape, requires: [] }, schemas, parts, parts);
  }
}
