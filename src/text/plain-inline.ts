import { element, type Node } from "./tree.ts";
import { linkUrls } from "./urls.ts";

const CODE = /(?<!`)(?<ticks>`{1,3})(?<code>[^`]+)\k<ticks>(?!`)/;
// CRDs often write links as Markdown does, and the brackets around a web address can mean nothing else.
const LINK = /\[(?<label>[^[\]]+)\]\((?<href>https?:\/\/(?:[^\s()[]|\([^\s()[]*\))+)\)/;
const SPANS = new RegExp(`${CODE.source}|${LINK.source}`, "g");

function withSpans(text: string, prose: (text: string) => Node[]): Node[] {
  const parts: Node[][] = [];
  let at = 0;
  for (const match of text.matchAll(SPANS)) {
    const { code, label = "", href = "" } = match.groups ?? {};
    const span = code
      ? element("code", [code])
      : element(
          "a",
          withSpans(label, (words) => [words]),
          { href },
        );
    parts.push(prose(text.slice(at, match.index)), [span]);
    at = match.index + match[0].length;
  }
  return [...parts.flat(), ...prose(text.slice(at))];
}

const withBreaks = (text: string) =>
  text.split("\n").flatMap((line, at) => (at ? [element("br"), ...linkUrls(line)] : linkUrls(line)));

/** A paragraph of the plain dialect: backticks and links count, each new line is a break, and all else is literal. */
export function readPlainInline(text: string): Node[] {
  return withSpans(text, withBreaks);
}
