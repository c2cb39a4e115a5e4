import type { Literal } from "../model/types.ts";

// Strings that would pass for another value without their quotes, or whose ends or contents could not be seen.
const NEEDS_QUOTES =
  /^$|^(?:true|false|null|~)$|^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$|^[\s"[{]|\s$|\s\s|[^\S ]|\p{C}/iu;

/** A value as a reader would type it: `Always` and `25%`, but `""`, `"true"` and `"80"`. */
export function showLiteral(literal: Literal): string {
  if (!literal.startsWith('"')) return literal;
  const text = String(JSON.parse(literal));
  return NEEDS_QUOTES.test(text) ? literal : text;
}
