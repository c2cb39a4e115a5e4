import { existsSync, readdirSync } from "node:fs";
import { sep } from "node:path";
import type { AstroConfig } from "astro";
import type { Host } from "../../src/components/host/host.ts";
import { NOT_FOUND } from "../../src/model/addresses.ts";
import type { Settings } from "./options.ts";

export interface Starlight {
  frontmatter: Host["frontmatter"];
  hasSearch: boolean;
}

/** Each language's folder under Astro's `base`, the default language's first. That one's may be empty. */
function localeFolders({ i18n }: AstroConfig): string[] {
  if (!i18n) return [""];
  const isPrefixed = i18n.routing !== "manual" && i18n.routing.prefixDefaultLocale;
  const paths = i18n.locales.map((one) => (typeof one === "string" ? { path: one, codes: [one] } : one));
  const first = paths.find(({ path, codes }) => [path, ...codes].includes(i18n.defaultLocale));
  return [
    first && isPrefixed ? `${first.path}/` : "",
    ...paths.flatMap((one) => (one === first ? [] : `${one.path}/`)),
  ];
}

/** The addresses of Starlight's guides in a folder. Our route is the more specific, and would hide them. */
function listGuides(folder: string, { srcDir }: AstroConfig): string[] {
  const docs = new URL("content/docs/", srcDir);
  const files = existsSync(docs) ? readdirSync(docs, { recursive: true, encoding: "utf8" }) : [];
  return files
    .filter((file) => /\.(?:mdx?|mdoc)$/.test(file))
    .map((file) =>
      file
        .replaceAll(sep, "/")
        .replace(/(?:(?<=^|\/)index)?\.\w+$/, "")
        .replace(/[^/]$/, "$&/"),
    )
    .flatMap((address) => (address.startsWith(folder) ? address.slice(folder.length) : []));
}

export function describeHost(astro: AstroConfig, settings: Settings, isBuild: boolean, starlight?: Starlight): Host {
  const { prefix, components } = settings;
  const base = `/${astro.base}/`.replace(/\/+/g, "/");
  // Our own frame has no way to choose a language.
  const folders = localeFolders(astro).slice(0, starlight || components.Frame ? undefined : 1);
  const guides = starlight ? folders.flatMap((folder) => listGuides(folder + prefix, astro)) : [];
  return {
    isStarlight: Boolean(starlight),
    replaced: Object.keys(components),
    base,
    locales: folders.map((folder) => ({ root: base + folder, base: base + folder + prefix })),
    pageEnd: astro.trailingSlash === "never" ? "" : "/",
    ownPages: [...guides, ...(starlight && !prefix ? [NOT_FOUND] : [])],
    isIndexed: isBuild && Boolean(starlight?.hasSearch),
    frontmatter: starlight?.frontmatter ?? {},
  };
}
