// Words that YAML 1.1, which kubectl reads, takes for something other than text.
const RESERVED = /^(?:y|n|yes|no|on|off|true|false|null)$/i;
const PLAIN = /^(?:[\p{L}/$]|_+\p{L}|--?[a-z])[\p{L}\p{N}_/$.,:@=+*?&%~()' -]*$/u;
const ENDS_EARLY = /: |[: ]$/;

/** A key or string for YAML: bare where every reader takes it for text, else in double quotes. */
export function quoteYaml(text: string): string {
  if (PLAIN.test(text) && !RESERVED.test(text) && !ENDS_EARLY.test(text)) return text;
  // JSON leaves these as they are, but YAML forbids them or takes them for line breaks.
  return JSON.stringify(text).replace(
    /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
