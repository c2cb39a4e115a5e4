import { editDistance } from "./suggest.ts";

const plain = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "");

/** A name without its case and punctuation, so that `run_as_user`, `run as user` and `runAsUser` are one. */
export function fold(name: string): string {
  if (/^[A-Za-z\d]*$/.test(name)) return name.toLowerCase();
  const lower = plain(name).toLowerCase();
  return lower.replace(/[^\p{L}\p{N}]/gu, "") || name;
}

// Scripts without spaces count a character as a word. An acronym keeps its plural: `podIPs`, `targetWWNs`.
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?!\p{Ll})\d*|\p{Lu}?\p{Ll}+\d*|\p{N}+|\p{L}+/gu;

/** The words of a name in any case convention, in lower case. */
export function splitName(name: string): string[] {
  return (plain(name).match(WORD) ?? []).map((word) => word.toLowerCase());
}

export function pluralize(word: string): string {
  if (/(?:s|x|ch|sh)$/.test(word)) return `${word}es`;
  return /[^aeiou]y$/.test(word) ? `${word.slice(0, -1)}ies` : `${word}s`;
}

/** The same for a name and its plural, though it may be no word. SDKs and Terraform say `port` for `ports`. */
export const singularize = (name: string) =>
  fold(name)
    .replace(/ies$/, "y")
    .replace(/(?<=..)[es]{1,4}$/, "");

/** How what was typed differs from a name. `words` stops at the end of one of the name's words, `prefix` inside one. */
export type Likeness = "same" | "plural" | "words" | "prefix" | "typo";

export interface Resemblance {
  likeness: Likeness;
  /** From 0 for the name itself to about 3 for a far guess. */
  cost: number;
}

const SHORTEST_TYPO = 4;

/** Compares folded text with a name, whose folded form the caller may already have. */
export function resemblance(typed: string, name: string, folded = fold(name)): Resemblance | undefined {
  if (typed === folded) return { likeness: "same", cost: 0 };
  const gap = folded.length - typed.length;
  if (Math.abs(gap) <= 2 && (typed === pluralize(folded) || folded === pluralize(typed)))
    return { likeness: "plural", cost: 0.6 };
  if (typed && folded.startsWith(typed)) {
    const missing = gap / folded.length;
    let words = "";
    const endsWord = splitName(name).some((word) => {
      words += word;
      return words === typed;
    });
    return endsWord ? { likeness: "words", cost: 1 + missing } : { likeness: "prefix", cost: 1.2 + missing };
  }
  const tolerance = typed.length < SHORTEST_TYPO ? 0 : typed.length < 8 ? 1 : 2;
  if (Math.abs(gap) > tolerance || !(typed[0] === folded[0] || typed.at(-1) === folded.at(-1))) return undefined;
  const distance = editDistance(typed, folded);
  return distance <= tolerance ? { likeness: "typo", cost: 0.2 + distance } : undefined;
}

/** Whether a text fits a pattern, in which `*` is any run of characters. */
export function fitsWildcard(pattern: string, text: string): boolean {
  const [first = "", ...rest] = pattern.split("*");
  const last = rest.pop();
  if (last === undefined) return pattern === text;
  let at = text.startsWith(first) ? first.length : -1;
  for (const part of rest) {
    const found = at < 0 ? -1 : text.indexOf(part, at);
    at = found < 0 ? -1 : found + part.length;
  }
  return at >= 0 && text.slice(at).endsWith(last);
}
