import type { Field, Marks } from "../model/types.ts";

/** What a field above imposes: nothing under an alpha, gated or deprecated field can be used without it. */
export interface Inherited {
  /** The name of that field. */
  from: string;
  marks: Pick<Marks, "deprecated" | "stage" | "featureGates" | "gateIsOff">;
}

/** What the last of a path's fields inherits and does not say itself, from the nearest field above it first. */
export function inheritedMarks(fields: readonly Pick<Field, "name" | "marks">[]): Inherited[] {
  const own = fields.at(-1)?.marks;
  const said = { ...own, gates: new Set(own?.featureGates) };
  const inherited: Inherited[] = [];
  for (const { name, marks: above } of fields.slice(0, -1).reverse()) {
    if (!above) continue;
    const marks: Inherited["marks"] = {};
    if (above.deprecated && !said.deprecated) marks.deprecated = said.deprecated = true;
    if (above.stage && above.stage !== said.stage && said.stage !== "alpha") marks.stage = said.stage = above.stage;
    const gates = above.featureGates?.filter((gate) => !said.gates.has(gate) && said.gates.add(gate));
    if (gates?.length) marks.featureGates = gates;
    if (above.gateIsOff && !said.gateIsOff) marks.gateIsOff = said.gateIsOff = true;
    if (Object.keys(marks).length) inherited.push({ from: name, marks });
  }
  return inherited;
}

/** Whether the fields under a field have something to inherit from it. */
export const imposes = ({ marks }: Pick<Field, "marks">) =>
  Boolean(marks?.deprecated || marks?.stage || marks?.featureGates?.length);
