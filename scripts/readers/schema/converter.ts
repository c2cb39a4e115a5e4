import { obtain } from "../../../src/model/memo.ts";
import type { Marks, Type } from "../../../src/model/types.ts";
import { toLiteral } from "../../sources/parse.ts";
import type { Place } from "../refs/place.ts";
import type { References } from "../refs/references.ts";
import { discriminatorOf } from "./discriminator.ts";
import { wholeShape } from "./fields.ts";
import { Names } from "./names.ts";
import { CHOICES, type Gathered, gather, hasStructure, isAlias } from "./parts.ts";
import { textOf } from "./prose.ts";
import { rulesOf, withRules } from "./rules.ts";
import { type Flavour, type Outcome, own, type Part, type Scope } from "./scope.ts";
import { simpleShapeOf } from "./simple.ts";
import { sizeOf } from "./size.ts";
import { Slips } from "./slips.ts";
import { structureOf } from "./structure.ts";
import { splitName } from "./titles.ts";

/** Past either of these, what a reference brings in becomes a type instead of being copied to where it is used. */
const MOST_COPIED_SHAPES = 250;
const MOST_COPIED_LEVELS = 24;

/** Fields that several bases declare, each with another type, can meet in exponentially many ways. */
const MOST_MEETINGS = 5000;

export function marksOf(places: Place[]): Marks | undefined {
  const isDeprecated = ({ keys }: Place) => keys.deprecated === true || keys["x-deprecated"] || keys.deprecationMessage;
  return places.some(isDeprecated) ? { deprecated: true } : undefined;
}

/** The one converter from schemas, of any format and draft, to shapes and types. */
export class Converter implements Scope {
  readonly names: Names;
  readonly slips = new Slips();
  readonly #outcomes = new Map<Place | string, Outcome>();
  readonly #open = new Set<Place | string>();
  readonly #promoted = new Map<Place | string, string>();
  readonly #numbers = new Map<Place, number>();
  readonly #grounded = new Set<Place>();
  #meetings = 0;

  constructor(
    readonly references: References,
    readonly flavour: Flavour,
  ) {
    this.names = new Names(references.files.root, flavour.titlesFiles ?? false);
  }

  /** Makes a type of each place, named by its key. One that only points into another file stands for what is there. */
  declareAll(places: Place[]): void {
    const names = places.map((place) => this.names.declare(place, place.key));
    for (const [at, name] of names.entries()) {
      let place = places[at];
      while (place && isAlias(place)) {
        const target = this.target(place);
        const isFree =
          target && target.root !== this.references.files.root && this.names.declared(target) === undefined;
        place = isFree ? target : undefined;
        if (place) this.names.standFor(place, name);
      }
    }
  }

  target(place: Place): Place | undefined {
    if (this.flavour.target) return this.flavour.target(place);
    const target = this.references.target(place);
    if (target && isAlias(target)) {
      // Following the chain refuses references that only lead to each other.
      const chain = this.references.chain(target, (one) => this.#grounded.has(one) || !isAlias(one));
      for (const one of chain) this.#grounded.add(one);
    }
    return target;
  }

  convert(schemas: Part[]): Outcome {
    const shape = simpleShapeOf(schemas, this);
    if (shape) return { shape, requires: [], parts: schemas };
    const key = this.#keyOf(schemas);
    const known = this.#outcomes.get(key);
    if (known) return known;
    const local = gather(schemas, this, "local");
    const borrows = local.borrows || schemas.some((part) => part.inherited);
    const mayCopy = borrows || local.bases.size > 0;
    let outcome = this.#reference(local, schemas.length > 1);
    if (!outcome) {
      const isTooDeep =
        mayCopy && this.#open.size > MOST_COPIED_LEVELS && local.parts.some(({ place }) => hasStructure(place));
      // Every cycle passes through a reference, which is the natural place to cut it.
      const isRecursive = this.#open.has(key) && (local.borrows || local.bases.size > 0);
      if (isRecursive || isTooDeep) return this.#promote(schemas, local);
      this.#open.add(key);
      outcome = this.#merge(local.bases.size ? gather(schemas, this, "all") : local, local);
      this.#open.delete(key);
      const isTooLarge = mayCopy && sizeOf(outcome.shape) > MOST_COPIED_SHAPES;
      if (isTooLarge || this.#promoted.has(key)) outcome = this.#promote(schemas, local);
    }
    this.#outcomes.set(key, outcome);
    return outcome;
  }

  /** Every type: those declared, and those that reading them brings to light. */
  types(finish: (type: Type, parts: Place[]) => Type = (type) => type): Type[] {
    const types: Type[] = [];
    for (const { name, places } of this.names.all) {
      const schemas = places.map(own);
      const local = gather(schemas, this, "local", name);
      const alias = this.#extendsParent(local) ? undefined : this.#reference(local, false);
      const outcome = alias ?? this.#merge(local.bases.size ? gather(schemas, this, "all", name) : local, local);
      const { title, version } = splitName(name);
      // The description of a base type would be wrong for what extends it.
      const type = {
        name,
        title,
        version,
        text: textOf(local.parts, title, this),
        shape: wholeShape(outcome),
        marks: outcome.marks,
      };
      types.push(
        finish(
          type,
          local.parts.filter((part) => !part.inherited).map((part) => part.place),
        ),
      );
    }
    return types;
  }

  #keyOf(schemas: Part[]): Place | string {
    const [first] = schemas;
    if (first && schemas.length === 1 && !first.inherited) return first.place;
    const numberOf = (place: Place) => obtain(this.#numbers, place, () => this.#numbers.size);
    return schemas.map(({ place, inherited }) => `${numberOf(place)}${inherited ? "^" : ""}`).join();
  }

  /** A child that adds nothing is still not its parent, whose page offers all the children. */
  #extendsParent({ parts, bases }: Gathered): boolean {
    const selves = new Set(parts.map(({ place }) => place));
    const listsIt = (base: Place) =>
      CHOICES.some((keyword) => base.list(keyword).some((one) => selves.has(this.target(one) ?? one)));
    const parents = parts.some(({ place }) => place.keys.allOf) ? [...bases.values()] : [];
    return parents.map((base) => this.references.end(base)).some((base) => discriminatorOf(base) || listsIt(base));
  }

  /** A reference to a named type, if that and some words and rules are all that the schemas come to. */
  #reference({ parts, bases }: Gathered, isMeeting: boolean): Outcome | undefined {
    const [name, last] = [...bases].at(-1) ?? [];
    if (name === undefined || !last) return undefined;
    if (bases.size > 1 && isMeeting) this.#meetings += 1;
    if (!isMeeting || this.#meetings <= MOST_MEETINGS) {
      if (parts.some(({ place }) => hasStructure(place))) return undefined;
      const included = bases.size > 1 && new Set(gather([own(last)], this, "all").parts.map(({ place }) => place));
      if (included && ![...bases.values()].every((base) => included.has(base))) return undefined;
    }
    return this.#outcome({ shape: withRules({ kind: "ref", name }, rulesOf(parts, this)), requires: [] }, parts, parts);
  }

  #merge({ parts }: Gathered, local: Gathered): Outcome {
    for (const { place } of parts) {
      if (!place.isMapping && typeof place.value !== "boolean" && place.value !== null) {
        const written = toLiteral(place.value).slice(0, 60);
        this.slips.note(
          "schema",
          place,
          `${written} is no schema, so any value is shown. Write one, such as { type: string }.`,
        );
      }
    }
    return this.#outcome(structureOf(parts, this), parts, local.parts);
  }

  #outcome({ shape, requires }: Pick<Outcome, "shape" | "requires">, parts: Part[], local: Part[]): Outcome {
    for (const { place } of local) this.names.declareNested(place);
    return { shape, requires, parts, marks: marksOf(local.map(({ place }) => place)) };
  }

  /** Makes a type of what cannot be copied: of the place referred to if there is one, so that all its users share it. */
  #promote(schemas: Part[], { parts }: Gathered): Outcome {
    const places = schemas.map(({ place }) => place);
    const last = places.at(-1) ?? this.references.files.root;
    const target = places.length === 1 && isAlias(last) && this.target(last);
    const name = obtain(this.#promoted, this.#keyOf(places.map(own)), () =>
      target ? this.names.declare(target, this.names.invent(target)) : this.names.add(this.names.invent(last), places),
    );
    return this.#outcome(
      { shape: withRules({ kind: "ref", name }, rulesOf(target ? schemas : [], this)), requires: [] },
      parts,
      parts,
    );
  }
}
