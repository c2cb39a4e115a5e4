import { expect, test } from "vitest";
import { accentStyles } from "../../scripts/emit/accent.ts";

const colours = (accent) => accentStyles(accent).match(/#\w{6}/g);

test("an accent that can be read on a theme is kept there, and moved on the other", () => {
  expect(colours("#003366")).toEqual(["#003366", "#8099b3"]);
  expect(colours("#ffd400")).toEqual(["#7a6600", "#ffd400"]);
});
