import { expect, test } from "vitest";
import { clutterPassedOver } from "../../scripts/sources/passed-over.ts";

test.each([
  ["crds/api.yaml.bak", 1],
  ["crds/api.json.1.bak", 1],
  ["crds/crd.yaml.tpl~", 1],
  ["crds/.api.yaml.old", 1],
  ["crds/.gitkeep", 0],
  ["api.yaml/.golangci", 0],
])("the hidden file or backup %s is named %i times", (name, times) => {
  expect(clutterPassedOver(name, false)).toHaveLength(times);
});
