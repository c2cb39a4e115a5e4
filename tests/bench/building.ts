import { rmSync } from "node:fs";
import { configOf, publicApi, tenfoldReleases, tenfoldTypes } from "./inputs.ts";
import { coldBuild, filesIn, table } from "./measure.ts";

export async function building({ releases }) {
  const newest = releases.at(-1);
  const inputs = {
    "Kubernetes 1.36": () => newest.sources,
    "The same, ten times in one release": () => [tenfoldTypes(newest)],
    "Kubernetes, nine releases": () => ["--config", configOf(releases)],
    "Kubernetes, 90 releases": () => ["--config", configOf(tenfoldReleases(releases))],
    Stripe: async () => [await publicApi("stripe.com.json")],
    GitHub: async () => [await publicApi("github.com/api.github.com.json")],
    "Microsoft Graph (beta)": async () => [await publicApi("microsoft.com/graph-beta.json")],
  };
  const rows = [];
  for (const [name, args] of Object.entries(inputs)) {
    const { site, seconds, megabytes, output } = await coldBuild(...(await args()));
    rows.push({
      Input: name,
      "Types in the newest": /([\d,]+) types/.exec(output)[1],
      Time: `${seconds.toFixed(1)} s`,
      Memory: `${Math.round(megabytes)} MB`,
      Files: filesIn(site).length.toLocaleString("en"),
    });
    console.error(`${name}: ${seconds.toFixed(1)} s`);
    rmSync(site, { recursive: true });
  }
  table("Building", rows);
}
