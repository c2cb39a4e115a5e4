/** Compiles the sources into `lib/`: the command, the pages, and the browser's scripts and styles. */
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";
import type { Assets } from "../src/components/content.ts";
import { compileRoutes } from "./compile-routes.ts";
import { scopedStyles } from "./scope-styles.ts";

const MAIN = "src/client/main.ts";
const LINK = "src/client/tree/with-outlines.ts";
const MEMBERS = "src/model/members.ts";
const HOSTED = {
  styles: "src/styles/host/index.css",
  starlight: "src/styles/host/starlight.css",
  frame: "src/client/host/frame.ts",
  cards: "src/client/host/cards.ts",
  excerpts: "src/client/host/excerpts.ts",
};

function findOutput({ outputs }: Metafile, entry: string) {
  const found = Object.entries(outputs).find(([, { entryPoint }]) => entryPoint === entry);
  if (!found) throw new Error(`${entry} was not compiled.`);
  const imports = found[1].imports.filter(({ kind }) => kind === "import-statement");
  return { file: basename(found[0]), imports: imports.map(({ path }) => basename(path)) };
}

/** A source file and all that it imports, other than on demand. */
function listImported({ inputs }: Metafile, entry: string): Set<string> {
  const files = new Set([entry]);
  for (const file of files)
    for (const { path, kind } of inputs[file]?.imports ?? []) if (kind === "import-statement") files.add(path);
  return files;
}

/**
 * esbuild makes a chunk for each set of entries that share code, and small chunks compress badly. If whatever is
 * loaded later imports the main script too, all that the main script needs is one chunk. In the same way, what a link
 * to a field needs is one chunk if whatever walks a type's members imports all of it.
 */
async function compileScripts(common: BuildOptions & { metafile: true }) {
  const options = { ...common, entryPoints: [MAIN], format: "esm" as const, splitting: true };
  const { metafile } = await build({ ...options, write: false });
  const added = new Map<string, string[]>();
  for (const { entryPoint } of Object.values(metafile.outputs)) {
    if (!entryPoint || entryPoint === MAIN) continue;
    const walksMembers = entryPoint !== LINK && listImported(metafile, entryPoint).has(MEMBERS);
    added.set(resolve(entryPoint), walksMembers ? [MAIN, LINK] : [MAIN]);
  }
  const fewSharedChunks: Plugin = {
    name: "few-shared-chunks",
    setup(bundler) {
      bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        const imports = added.get(path)?.map((file) => `import ${JSON.stringify(resolve(file))};`);
        return imports && { contents: imports.join("") + readFileSync(path, "utf8"), loader: "ts" };
      });
    },
  };
  return build({ ...options, plugins: [fewSharedChunks] });
}

async function compileAssets(): Promise<void> {
  const common = {
    outdir: "lib/assets",
    entryNames: "[name]-[hash]",
    target: ["chrome123", "firefox125", "safari17.5"],
    bundle: true,
    minify: true,
    metafile: true as const,
  };
  const [modules, blocking, hosted] = await Promise.all([
    compileScripts(common),
    build({
      ...common,
      entryPoints: ["src/client/early.ts", "src/styles/main.css", "src/styles/more.css", "src/styles/icon.svg"],
      loader: { ".svg": "copy" },
    }),
    build({ ...common, entryPoints: HOSTED, format: "esm", splitting: true, plugins: [scopedStyles] }),
    build({ ...common, entryPoints: { embed: "src/client/embed/index.ts" }, outdir: "lib", entryNames: "[name]" }),
  ]);
  const main = findOutput(modules.metafile, MAIN);
  const besideMain = (entry: string) => {
    const { file, imports } = findOutput(modules.metafile, entry);
    return [file, ...imports.filter((one) => !main.imports.includes(one))];
  };
  const inHost = (name: keyof typeof HOSTED) => findOutput(hosted.metafile, HOSTED[name]).file;
  const assets: Omit<Assets, "builds"> = {
    // The entry itself only imports the shared chunk, and would cost a request.
    scripts: main.imports,
    searchScripts: besideMain("src/client/search/panel.ts"),
    linkScripts: besideMain(LINK),
    earlyScript: findOutput(blocking.metafile, "src/client/early.ts").file,
    styles: [findOutput(blocking.metafile, "src/styles/main.css").file],
    moreStyles: findOutput(blocking.metafile, "src/styles/more.css").file,
    icon: basename(Object.keys(blocking.metafile.outputs).find((file) => file.endsWith(".svg")) ?? ""),
    hosted: {
      styles: inHost("styles"),
      starlight: inHost("starlight"),
      frame: inHost("frame"),
      cards: inHost("cards"),
      excerpts: inHost("excerpts"),
    },
  };
  writeFileSync("lib/assets.json", JSON.stringify(assets));
}

rmSync("lib", { recursive: true, force: true });
await Promise.all([compileAssets(), compileRoutes()]);
// Last, so that `lib/cli.js` exists only when all the rest does.
await build({
  entryPoints: {
    cli: "scripts/cli.ts",
    index: "scripts/index.ts",
    astro: "scripts/integrations/astro.ts",
    starlight: "scripts/integrations/starlight.ts",
    remark: "scripts/integrations/remark.ts",
    runtime: "scripts/integrations/runtime.ts",
    "pagefind-worker": "scripts/emit/search/pagefind-worker.ts",
    "render-worker": "scripts/site/render-worker.ts",
    routes: "lib/pages/server/entry.mjs",
  },
  outdir: "lib",
  platform: "node",
  target: "node20",
  format: "esm",
  packages: "external",
  bundle: true,
  splitting: true,
});
rmSync("lib/pages", { recursive: true });
