/** The keywords that a schema's rules keep as written, in `other`. Rows show them, and `diff` compares them. */
import type { Rules } from "./types.ts";

/** A schema's keywords that decide nothing. */
export const VERBATIM = ["contentSchema", "contentMediaType", "contentEncoding", "x-extensible-enum", "xml"];

/** Those, and what the readers keep of parameters, CRDs and protobuf. */
const SHOWN_KEYWORDS = [
  ...VERBATIM,
  ...["deprecated", "discriminator", "ignored .*", "selectableFields", "reserved"],
  ...["style", "explode", "collectionFormat", "allowMultiple", "allowEmptyValue"],
];
const ONLY_SHOWN = new RegExp(`^(${SHOWN_KEYWORDS.join("|")})( \\(\\d+\\))?$`);

/**
 * The keys of `other` that may decide validity, and that cannot be judged: a limit that is no number, or a keyword such
 * as `not` in a content.json from before the model had constraints.
 */
export function unreadKeywords({ other = {} }: Rules = {}): string[] {
  return Object.keys(other).filter((keyword) => !ONLY_SHOWN.test(keyword));
}
