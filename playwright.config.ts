import { defineConfig } from "playwright/test";
import { loopbackLaunch } from "./tools/chromium.ts";

export default defineConfig({
  testDir: "tests/browser",
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 60_000,
  use: { launchOptions: loopbackLaunch(), permissions: ["clipboard-read", "clipboard-write"] },
});
