import { editText } from "../diff/phrases.ts";
import { labelText } from "../model/labels.ts";
import type { Text } from "../model/types.ts";
import { plainText } from "../text/plain.ts";
import { isOwnSection, type RuleLine, type RulePiece } from "../text/rule-lines.ts";
import type { Rule } from "./explanation.ts";
import type { Facts } from "./facts.ts";

export const plain = (text: Text | undefined) => (text ? plainText(text) : "");

function plainPiece(piece: RulePiece): string {
  if (typeof piece === "string") return piece;
  if ("code" in piece) return piece.code;
  return isOwnSection(piece) ? piece.title : `${piece.title} (${piece.url})`;
}

const plainRule = ({ label, pieces, values = [] }: RuleLine): Rule => ({
  label,
  text: pieces.map(plainPiece).join(""),
  values: values.map(({ code, text }) => ({ value: code, description: plain(text) })),
});

/** Facts as an explanation has them. */
export function plainFacts(facts: Facts) {
  const { about } = facts;
  const text = [facts.summary, plain(facts.text)].filter(Boolean).join("\n\n");
  const notes = facts.notes
    .filter((note) => note.text || note.example || note.links)
    .map((note) => ({ text: plain(note.text), example: note.example, links: note.links ?? [] }));
  const badges = facts.badges.map(({ label }) => label);
  return {
    shape: labelText(facts.label) || "operation",
    badges,
    text,
    description: [text, ...notes.map((note) => note.text)].filter(Boolean).join("\n\n"),
    more: [...facts.more, ...(about ? [{ label: `About ${about.title}`, text: about.text }] : [])].map((one) => ({
      label: one.label,
      text: plain(one.text),
    })),
    rules: facts.rules.map(plainRule),
    notes,
    history: facts.history.map(({ release, edits }) => ({ release, changes: edits.map(editText) })),
  };
}
