/** The Astro site that the reference stands in. */
export interface Host {
  isStarlight: boolean;
  /** The names of the components that it replaces. */
  replaced: string[];
  /** Astro's `base`. It begins and ends with a slash. */
  base: string;
  /** For each language, the default first: where the site's pages begin, and where the reference's do. */
  locales: { root: string; base: string }[];
  /** What the address of a page ends in: nothing under `trailingSlash: "never"`. */
  pageEnd: "/" | "";
  /** The addresses in the reference at which the site has a page of its own. */
  ownPages: string[];
  /** Whether Starlight's search is about to index the pages. */
  isIndexed: boolean;
  /** What Starlight's schema for pages needs besides a title and a description. */
  frontmatter: Record<string, unknown>;
}

export const hasOwnFrame = (host: Host | undefined) => !host || !(host.isStarlight || host.replaced.includes("Frame"));
