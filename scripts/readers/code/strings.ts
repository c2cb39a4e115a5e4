const ESCAPES: Record<string, string> = {
  a: "\x07",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
  "\\": "\\",
  '"': '"',
  "'": "'",
};
const ESCAPE = /((?:\\x[\da-fA-F]{2}|\\[0-7]{3})+)|\\u([\da-fA-F]{4})|\\U(00(?:0[\da-fA-F]|10)[\da-fA-F]{4})|\\(.)/g;

/** The text of a Go string, in double quotes or backticks. */
export function unquote(written: string): string {
  const inner = written.slice(1, -1);
  if (written.startsWith("`")) return inner.replaceAll("\r", "");
  return inner.replace(ESCAPE, (whole, bytes?: string, short?: string, long?: string, letter = "") => {
    const point = short ?? long;
    if (point) return String.fromCodePoint(Number.parseInt(point, 16));
    if (!bytes) return ESCAPES[letter] ?? whole;
    const values = bytes.split("\\").slice(1);
    return Buffer.from(values.map((one) => Number(one.startsWith("x") ? `0${one}` : `0o${one}`))).toString();
  });
}
