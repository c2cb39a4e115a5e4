import { fileURLToPath } from "node:url";
import type { HookParameters } from "astro";
import { compiled } from "../compiled.ts";

export type Setup = HookParameters<"astro:config:setup">;

/** A file of the package's `src`, which Astro compiles with the site that uses it. */
export const sourceFile = (path: string) => fileURLToPath(compiled(`../src/${path}`));

/** The components that a site may replace, by name. */
const COMPONENTS = {
  Frame: sourceFile("components/layout/Frame.astro"),
  TypeHeader: sourceFile("components/type/TypeHeader.astro"),
  RowExtras: sourceFile("components/tree/RowExtras.astro"),
  Footer: sourceFile("components/layout/Footer.astro"),
};

interface Modules {
  /** Gives the source of the module from which the routes take their content. */
  content(): string | Promise<string>;
  /** The files of the components that are replaced. */
  components?: Partial<typeof COMPONENTS>;
}

const VIRTUAL = "virtual:fieldbook/";

/** The id by which Vite knows a module that we make. */
export const moduleId = (name: string) => `\0${VIRTUAL}${name}`;

/** `prefixes` are where the reference begins under Astro's `base`, in each language. Each begins and ends with a slash. */
export function declareRoutes({ injectRoute }: Setup, prefixes: string[]): void {
  for (const prefix of prefixes) {
    injectRoute({
      pattern: `${prefix}[...address]`,
      entrypoint: sourceFile("pages/[...address].astro"),
      prerender: true,
    });
    injectRoute({
      pattern: `${prefix}[api]/feed.xml`,
      entrypoint: sourceFile("pages/[api]/feed.xml.ts"),
      prerender: true,
    });
  }
}

/** Declares the virtual modules that the routes import. */
export function declareModules({ updateConfig }: Setup, { content, components }: Modules): void {
  const exported = Object.entries({ ...COMPONENTS, ...components }).map(
    ([name, file]) => `export { default as ${name} } from ${JSON.stringify(file)};`,
  );
  const modules = new Map([
    [moduleId("content"), content],
    [moduleId("components"), () => exported.join("\n")],
  ]);
  const plugin = {
    name: "fieldbook:modules",
    resolveId: (id: string) => (id.startsWith(VIRTUAL) ? `\0${id}` : undefined),
    load: (id: string) => modules.get(id)?.(),
  };
  updateConfig({ vite: { plugins: [plugin] } });
}

/** In a clone, Astro would make a second route of each file in `src/pages`, so it is sent to look one folder down. */
export const SRC_DIR_IN_CLONE = compiled("../src/pages/");
