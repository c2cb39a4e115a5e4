import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** Chromium from `CHROMIUM` or `PATH`, else Playwright's own if it is installed. */
export function findChromium(): string | undefined {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return process.env.CHROMIUM || [...onPath, chromium.executablePath()].find(existsSync);
}

/** Launch options that keep the browser on this machine. */
export function loopbackLaunch() {
  return {
    executablePath: findChromium(),
    args: [
      "--disable-background-networking",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    ],
  };
}
