#!/usr/bin/env node
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

const cli = new URL("../lib/cli.js", import.meta.url);

// A packed Fieldbook is always compiled. A checkout installed with --ignore-scripts is not yet.
if (!existsSync(cli)) execSync("npm run compile", { cwd: new URL("..", import.meta.url), stdio: ["ignore", 2, 2] });

await import(cli.href);
