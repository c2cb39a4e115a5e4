declare namespace App {
  /** What every page is given. */
  interface Locals {
    site: import("./model/types.ts").Site;
    assets: import("./content/content.ts").Assets;
    /** Code as the inner HTML of a `<code>` element. */
    highlight(code: string, language: "yaml" | "json"): string;
  }
}
