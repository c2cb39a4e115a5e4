import type { Impact } from "../../model/changelog.ts";
import type { Shape, Type } from "../../model/types.ts";
import { BOTH_ROLES, type Sides } from "../edits.ts";
import { isHarmless, type Judged, only, worst } from "../impact.ts";
import type { Pairing } from "../pairing.ts";
import { descriptionEdits, markEdits } from "../text-edits.ts";
import { requiredEdits } from "./fields.ts";
import { compareStructure } from "./structure.ts";
import { typeLabels } from "./type-labels.ts";
import { type Mode, type Position, type Shaped, TOO_LARGE, type Walk } from "./walk.ts";

/** An edit, and the path of the field that it concerns; empty for what the comparison began at. */
export interface Placed<One> {
  path: string;
  edit: One;
}

/** For each type, parameter or body. Past either, the verdict is "may break". */
const MOST_TRIAL_STEPS = 100_000;
const MOST_LEVELS = 300;

class Budget {
  steps = MOST_TRIAL_STEPS;
  depth = 0;
  readonly trials = new Map<string, Impact>();
  /** The keys of `trials`, as they were begun. */
  readonly order: string[] = [];
}

class ShapeWalk implements Walk {
  readonly found: Placed<Judged>[] = [];

  constructor(
    readonly pairing: Pairing,
    readonly server: Type["kubernetes"],
    private readonly budget = new Budget(),
    private readonly isTrial = false,
  ) {}

  spend = () => --this.budget.steps > 0;

  record({ path, within, roles }: Position, edits: Judged[]): void {
    for (const edit of edits) {
      const part = [within, edit.within].filter(Boolean).join(", ") || undefined;
      this.found.push({ path, edit: { ...edit, within: part, impact: only(edit.impact, roles) } });
    }
  }

  field(fields: Sides<Shaped>, at: Position): void {
    const { before, after } = fields;
    this.value({ before: before.shape, after: after.shape }, at);
    this.record(at, requiredEdits(fields, this, at));
    if (!at.isExact) this.record(at, markEdits(before, after, this.pairing.lacks));
    if (!this.isTrial) this.record(at, descriptionEdits(before.text, after.text, this.pairing.lacks));
  }

  value(shapes: Sides<Shape>, at: Position): void {
    const start = this.found.length;
    let impact: Impact = {};
    this.shape(shapes, { ...at, retype: (more) => (impact = worst(impact, more)) });
    const labels = typeLabels(shapes, this.pairing);
    if (!labels && isHarmless(impact)) return;
    this.record(at, [
      labels ? { aspect: "type", ...labels, impact } : { aspect: "rule", name: "accepted values", impact },
    ]);
    this.found.splice(start, 0, ...this.found.splice(-1));
  }

  shape(shapes: Sides<Shape>, at: Position): void {
    if (this.budget.depth > MOST_LEVELS || (this.isTrial && !this.spend())) {
      at.retype(TOO_LARGE);
      return;
    }
    this.budget.depth += 1;
    compareStructure(this, shapes, at);
    this.budget.depth -= 1;
  }

  trial(shapes: Sides<Shape>, mode: Mode = {}): Impact {
    const [was, is] = [this.pairing.identify(shapes.before), this.pairing.identify(shapes.after)];
    if (was === is && (!mode.isExact || this.pairing.isUnchanged(shapes.before))) return {};
    const { trials, order } = this.budget;
    const { isExact, isVariant, around } = mode;
    const key = [was, is, isExact, isVariant, around && Object.values(around).map(this.pairing.identify)].join();
    const known = trials.get(key);
    if (known) return known;
    // A pair that leads back to itself is harmless unless something else in it is not.
    const start = order.push(key);
    trials.set(key, {});
    const walk = new ShapeWalk(this.pairing, this.server, this.budget, true);
    walk.value(shapes, { ...startAt(shapes), isExact, isVariant, around });
    const impact = walk.found.reduce<Impact>((all, { edit }) => worst(all, edit.impact), {});
    // What was found meanwhile may rest on that assumption, so it is kept only if the assumption held.
    if (!isHarmless(impact)) for (const later of order.splice(start)) trials.delete(later);
    trials.set(key, impact);
    return impact;
  }
}

const startAt = (holder: Sides<Shape>): Position => ({ path: "", roles: BOTH_ROLES, holder, retype() {} });

/**
 * The edits between two versions of something that has a shape, and of the fields below it. A named type that both
 * hold is left to its own comparison; where they hold different ones, those are compared with each other.
 */
export function compareShapes(
  root: Sides<Shaped>,
  pairing: Pairing,
  { holder, server }: { holder?: Sides<Shape>; server?: Type["kubernetes"] } = {},
): Placed<Judged>[] {
  const walk = new ShapeWalk(pairing, server);
  walk.field(root, startAt(holder ?? { before: root.before.shape, after: root.after.shape }));
  if (walk.found.length < 2) return walk.found;
  // Each variant of a union repeats what happened to the fields that they share.
  return [...new Map(walk.found.map((one) => [JSON.stringify(one), one])).values()];
}

/** The impact of one shape becoming another, for what has no place to tell the edits. */
export const replacementImpact = (shapes: Sides<Shape>, pairing: Pairing): Impact =>
  new ShapeWalk(pairing, undefined).trial(shapes);
