import type { Child, Explanation, Rule } from "./explanation.ts";

/** Wraps each line at spaces. What runs over is indented as far as its line, or its list item, is. */
function wrap(text: string, indent: number, width: number): string {
  return text
    .split("\n")
    .map((line) => {
      const [lead = ""] = /^ *(?:- |\d+\. )?/.exec(line) ?? [];
      const room = Math.max(20, width - indent - lead.length);
      const rows = line.slice(lead.length).match(new RegExp(String.raw`\S.{0,${room - 1}}(?= |$)|\S+`, "gu")) ?? [];
      return rows.map((row, at) => " ".repeat(indent) + (at ? " ".repeat(lead.length) : lead) + row).join("\n");
    })
    .join("\n");
}

function ruleText({ label, text, values }: Rule): string {
  if (!values.some(({ description }) => description))
    return `${label}: ${text}${values.map(({ value }) => value).join(", ")}`;
  return [
    `${label}:`,
    ...values.map(({ value, description }) => `  - ${[value, description].filter(Boolean).join(": ")}`),
  ].join("\n");
}

function childLines(children: Child[], indent: number, width: number, isTree: boolean): string[] {
  return children.flatMap(({ name, shape, required, summary, fields = [], repeats }) => [
    `${" ".repeat(indent)}${name.replace(/\s/g, " ")}  <${shape}>${required ? "  required" : ""}${repeats ? "  (as above)" : ""}`,
    ...(summary && !isTree ? [wrap(summary, indent + 4, width)] : []),
    ...childLines(fields, indent + 2, width, isTree),
  ]);
}

export function printExplanation(explanation: Explanation, width: number, isTree: boolean): string {
  const { title, shape, required, marks, apiVersion, api, release, note, description, rules, fields, link } =
    explanation;
  const section = (heading: string, lines: string[]) => lines.length > 0 && [heading, ...lines].join("\n");
  const facts = [...(required ? ["required"] : []), ...marks].join(", ");
  return [
    note && wrap(note, 0, width),
    `${`${title}  <${shape}>  ${facts}`.trimEnd()}\n${[apiVersion, `${api} ${release}`].filter(Boolean).join(", in ")}`,
    wrap(description, 2, width),
    section(
      "Rules",
      rules.map((rule) => wrap(ruleText(rule), 2, width)),
    ),
    section("Fields", childLines(fields, 2, width, isTree)),
    `Link: ${link}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function printOthers(others: Pick<Explanation, "title" | "apiVersion">[]): string {
  return [
    "Other matches",
    ...others.map(({ title, apiVersion }) => `  ${title}${apiVersion ? `  (${apiVersion})` : ""}`),
  ].join("\n");
}
