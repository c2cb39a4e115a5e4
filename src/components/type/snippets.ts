import { acrossReleases } from "../../content/reuse.ts";
import { exampleOf } from "../../example/example.ts";
import { memoize } from "../../model/memo.ts";
import type { Type } from "../../model/types.ts";

/** Gives a type's examples, as HTML. */
export const snippetsBy = memoize((highlight: App.Locals["highlight"]) =>
  acrossReleases(Number.POSITIVE_INFINITY, (type: Type, { catalog }) =>
    exampleOf(type, catalog).map(({ title, generated, yaml, json }) => ({
      title: title ?? (generated ? "Generated example" : "Example"),
      yaml: highlight(yaml, "yaml"),
      json: highlight(json, "json"),
    })),
  ),
);
