import { existsSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroConfig, AstroIntegration } from "astro";
import type { Host } from "../../src/components/host/host.ts";
import { compiled } from "../compiled.ts";
import { resolveConfig, watchedPaths } from "../config/index.ts";
import { UsageError } from "../errors.ts";
import { createLog, type Log } from "../log.ts";
import { measureApi, summarizeApi } from "../site/summary.ts";
import { buildOnChange } from "../site/watch.ts";
import { reloadContent, serveFiles } from "./dev-server.ts";
import { describeHost, type Starlight } from "./host.ts";
import { linkMentions } from "./mentions.ts";
import { contentModule, dependenciesPlugin } from "./modules.ts";
import type { Settings } from "./options.ts";
import { type Prepared, prepare } from "./prepare.ts";
import { publish } from "./publish.ts";
import { declareModules, declareRoutes, SRC_DIR_IN_CLONE, sourceFile } from "./routes.ts";

/** The files of the components that are not our own frame's. */
function findComponents({ components }: Settings, root: URL, starlight?: Starlight): Record<string, string> {
  const own = Object.entries(components).map(([name, file]) => {
    const path = resolve(fileURLToPath(root), file);
    if (existsSync(path)) return [name, path];
    throw new UsageError(`components.${name}: there is no file "${file}". Paths are relative to the site's root.`);
  });
  return { ...(starlight && { Frame: sourceFile("components/starlight/Frame.astro") }), ...Object.fromEntries(own) };
}

export function referenceIntegration(settings: Settings, starlight?: Starlight): AstroIntegration {
  let astro: AstroConfig;
  let host: Host;
  let work: string;
  let log: Log;
  let watched: string[] = [];
  let current: Promise<Prepared> | undefined;
  let stopWatching = () => {};

  async function read(folder: string): Promise<Prepared> {
    const file = resolve(fileURLToPath(astro.root), settings.config);
    if (!watched.length) watched = [file];
    const config = await resolveConfig({ config: file, base: host.locales[0]?.base, site: astro.site });
    const prepared = await prepare(config, folder, log).finally(() => {
      watched = watchedPaths(config);
    });
    for (const api of prepared.site.apis) log.notice(summarizeApi(measureApi(api)));
    return prepared;
  }
  const ready = () => (current ??= read(join(work, "0")));

  return {
    name: "fieldbook",
    hooks: {
      "astro:config:setup": async (setup) => {
        const { config, command, logger, updateConfig } = setup;
        astro = config;
        work = fileURLToPath(new URL(`fieldbook/${command}`, config.cacheDir));
        log = createLog({
          write: (line) => (line.startsWith("warning: ") ? logger.warn(line) : logger.info(line.trim())),
        });
        rmSync(work, { recursive: true, force: true });
        host = describeHost(config, settings, command === "build", starlight);
        const isClone = config.root.href === compiled("../").href;
        // A linked Fieldbook lies outside the site's node_modules, and must still find the site's Starlight.
        const vite = { plugins: [dependenciesPlugin()], resolve: { dedupe: ["@astrojs/starlight"] } };
        updateConfig({ vite, ...(isClone && { srcDir: SRC_DIR_IN_CLONE }) });
        if (settings.linkMentions) await linkMentions(setup, host, ready);
        declareRoutes(
          setup,
          host.locales.map(({ base }) => base.slice(host.base.length - 1)),
        );
        declareModules(setup, {
          components: findComponents(settings, config.root, starlight),
          content: async () => contentModule(await ready(), host, config, isClone && command === "dev"),
        });
      },
      "astro:server:setup": ({ server }) => {
        let readings = 0;
        const build = async () => {
          if (readings++ === 0) return void (await ready());
          // Until the new one is whole, and if it fails, the last good one is served.
          const next = await read(join(work, String(readings)));
          const last = await current?.catch(() => undefined);
          current = Promise.resolve(next);
          await reloadContent(server);
          await last?.discard();
        };
        stopWatching = buildOnChange(build, () => watched);
        server.httpServer?.once("close", stopWatching);
        serveFiles(server, host, ready);
      },
      "astro:server:done": () => stopWatching(),
      "astro:build:start": async () => void (await ready()),
      // After Starlight's own hook, which indexes the pages.
      "astro:build:done": async ({ dir }) => publish(await ready(), fileURLToPath(dir), host, log),
    },
  };
}
