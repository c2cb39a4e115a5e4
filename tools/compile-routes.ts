import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type AstroIntegration, build } from "astro";
import { declareModules, SRC_DIR_IN_CLONE, sourceFile } from "../scripts/integrations/routes.ts";

const adapter: AstroIntegration = {
  name: "fieldbook",
  hooks: {
    "astro:config:setup": (setup) => {
      declareModules(setup, { content: () => "export const content = undefined;" });
      setup.injectRoute({ pattern: "/", entrypoint: sourceFile("pages/build.astro") });
    },
    "astro:config:done": ({ setAdapter }) =>
      setAdapter({
        name: "fieldbook",
        serverEntrypoint: sourceFile("pages/server.ts"),
        exports: ["withRenderer"],
        supportedAstroFeatures: { serverOutput: "stable" },
      }),
  },
};

const isUnder = (file: string, folder: string) => file.startsWith(sourceFile(folder));

/** What knows nothing of Astro is left for esbuild, so that pages and exports share one copy of it and of its caches. */
const sharedModules = {
  name: "fieldbook:shared-modules",
  enforce: "pre" as const,
  resolveId(id: string, importer = "") {
    const file = resolve(importer, "..", id);
    const isShared =
      id.startsWith(".") && isUnder(file, "") && !isUnder(file, "components/") && !isUnder(file, "pages/");
    return isShared ? { id: file, external: "absolute" as const } : undefined;
  },
};

/**
 * Compiles the routes once, with the package. `fieldbook build` then asks the result for each page, so a user's build
 * needs no Vite, no node_modules in their folder and no writing into this package.
 */
export function compileRoutes(): Promise<void> {
  process.env.ASTRO_TELEMETRY_DISABLED = "1";
  return build({
    configFile: false,
    logLevel: "error",
    srcDir: fileURLToPath(SRC_DIR_IN_CLONE),
    outDir: "lib/pages",
    output: "server",
    adapter,
    // Keeps the spaces between inline elements. Astro 7's default would drop them.
    compressHTML: true,
    image: { service: { entrypoint: "astro/assets/services/noop" } },
    vite: { ssr: { noExternal: true }, plugins: [sharedModules] },
  });
}
