/** Gives the gated fields of Kubernetes' built-in types their stage in a release, whatever their descriptions say. */

import { readFileSync } from "node:fs";
import { z } from "zod";
import { isAtLeast } from "../../../src/kubernetes/deprecations.ts";
import { kubernetesRelease } from "../../../src/kubernetes/release.ts";
import { isKubernetesName } from "../../../src/kubernetes/types.ts";
import { groupBy } from "../../../src/model/memo.ts";
import type { Field, Release } from "../../../src/model/types.ts";
import { readWord } from "../../../src/text/yaml/scalars.ts";
import { compiled } from "../../compiled.ts";
import { parseYaml } from "../../input/yaml.ts";

const STAGES = ["alpha", "beta-off", "beta", "stable"] as const;

const gate = z.object({ stages: z.partialRecord(z.enum(STAGES), z.string()), fields: z.array(z.string()) });
const table = z.object({ newest: z.string(), gates: z.record(z.string(), gate) });

let read: z.output<typeof table> | undefined;

/** The gates that a release has, each in its stage. Of a release past the table, only those that are stable are known. */
export function listFeatureGates(release: string) {
  const name = "data/kubernetes/feature-gates.yaml";
  read ??= table.parse(parseYaml({ name, text: readFileSync(compiled(`../${name}`), "utf8") }, readWord)[0]);
  const isCovered = isAtLeast(read.newest, release);
  return Object.entries(read.gates).flatMap(([gate, { stages, fields }]) => {
    const stage = STAGES.findLast((one) => stages[one] !== undefined && isAtLeast(release, stages[one]));
    return stage && (isCovered || stage === "stable") ? { gate, stage, fields } : [];
  });
}

function withGates(field: Field, gates: ReturnType<typeof listFeatureGates>): Field {
  const { stage: _, featureGates: __, gateIsOff: ___, ...marks } = field.marks ?? {};
  const open = gates.filter(({ stage }) => stage !== "stable");
  const least = STAGES.find((stage) => open.some((one) => one.stage === stage));
  if (!least) return { ...field, marks: Object.keys(marks).length ? marks : undefined };
  const stage = least === "alpha" ? least : "beta";
  const featureGates = open.map(({ gate }) => gate);
  return { ...field, marks: { ...marks, stage, featureGates, ...(least !== "beta" && { gateIsOff: true }) } };
}

export function withFeatureGates(release: Release): Release {
  const version = release.types.some(({ name }) => isKubernetesName(name)) && kubernetesRelease(release);
  if (!version) return release;
  const placed = listFeatureGates(version).flatMap((gate) => gate.fields.map((place) => ({ ...gate, place })));
  const byPlace = groupBy(placed, ({ place }) => place);
  const types = release.types.map((type) => {
    const { name, shape } = type;
    if (shape.kind !== "object" || !isKubernetesName(name)) return type;
    const short = name.replace(/^.*\.(\w+)\.v\d\w*\./, "$1.");
    const fields = shape.fields.map((field) => {
      const gates = byPlace.get(`${short}#${field.name}`);
      return gates ? withGates(field, gates) : field;
    });
    return fields.some((field, at) => field !== shape.fields[at]) ? { ...type, shape: { ...shape, fields } } : type;
  });
  return { ...release, types };
}
