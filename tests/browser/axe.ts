import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const SOURCE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** What axe finds, a line each. Describing what passes would take longer than the test does. */
export async function findViolations(page, { within = "html", ...options } = {}) {
  await page.evaluate(SOURCE);
  return page.evaluate(
    async ([selector, given]) => {
      const { violations } = await window.axe.run(selector, { ...given, resultTypes: ["violations"] });
      return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
    },
    [within, options],
  );
}
