import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { listFeatureGates } from "../../scripts/load/kubernetes/feature-gates.ts";

const bin = process.env.FIELDBOOK_KUBE_BIN;

const STAGES = { "ALPHA false": "alpha", "BETA false": "beta-off", "BETA true": "beta" };

test.skipIf(!bin)("each gate has the stage and default that the API server gives it", { timeout: 60_000 }, () => {
  const ask = (flag) => execFileSync(join(bin, "kube-apiserver"), [flag], { encoding: "utf8" });
  const [release] = /1\.\d+/.exec(ask("--version"));
  // Its help lists no gate that is stable.
  const listed = ask("--help").matchAll(/(\w+)=true\|false \((ALPHA|BETA) - default=(\w+)\)/g);
  const stages = new Map(Array.from(listed, ([, gate, stage, isOn]) => [gate, STAGES[`${stage} ${isOn}`]]));
  // This one was withdrawn, with its fields.
  const ours = listFeatureGates(release).filter(({ gate }) => gate !== "DRAControlPlaneController");
  expect(ours.length).toBeGreaterThan(30);
  expect(ours.filter(({ gate, stage }) => stage !== (stages.get(gate) ?? "stable"))).toEqual([]);
});
