import { expect, test } from "vitest";
import { firstSentence, plainText } from "../../src/text/plain.ts";
import { text } from "../model/make.ts";

test.each([
  [text("Use `a` for <b>,\nor *c*."), "Use a for <b>, or *c*."],
  [text("Pick:\n1. a\n   - b\n2. c\n\nSo:\n  x: y"), "Pick:\n\n1. a\n   - b\n2. c\n\nSo:\n\n    x: y"],
  [text("<p>A <a href='/b'>c</a> &amp; **d**</p>\n\n**e**", "markdown"), "A c & **d**\n\ne"],
  [text("|a|b|\n|-|-|\n|1|2|", "markdown"), "a | b\n1 | 2"],
])("the plain text of %j", (given, want) => {
  expect(plainText(given)).toBe(want);
});

test.each([
  ["A kiln. It is hot.", "A kiln."],
  ["A fuel, e.g. Oak or v1.2 pellets. More.", "A fuel, e.g. Oak or v1.2 pellets."],
  ["Pots, cups, etc. are fired. More.", "Pots, cups, etc. are fired."],
  ['It says "hot." More.', 'It says "hot."'],
  ["No stop\n\nMore.", "No stop"],
  ["窯です。熱い。", "窯です。"],
  ["", ""],
  ["word ".repeat(100), `${"word ".repeat(48).trim()}…`],
])("the first sentence of %j", (given, want) => {
  expect(firstSentence(text(given))).toBe(want);
});
