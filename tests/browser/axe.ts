import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const SOURCE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** What axe finds, a line each. Describing what passes would take longer than the test does. */
export async function findViolations(page, { within = "html", runOnly = undefined } = {}) {
  await page.evaluate(SOURCE);
  return page.evaluate(
    async ([selector, options]) => {
      const { violations } = await window.axe.run(selector, {
        ...options,
        preload: false,
        resultTypes: ["violations"],
      });
      return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
    },
    [within, runOnly && { runOnly }],
  );
}
