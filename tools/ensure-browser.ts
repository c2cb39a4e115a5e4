import { spawnSync } from "node:child_process";
import { findChromium } from "./chromium.ts";

if (!findChromium()) spawnSync("npx playwright install chromium --no-shell", { shell: true, stdio: "inherit" });

if (!findChromium()) {
  console.error(
    "The browser tests need Chromium, and Playwright's own could not be downloaded.\n" +
      "Install one (apt-get install chromium, for example), or set CHROMIUM to the path of a Chrome or Chromium.",
  );
  process.exitCode = 1;
}
