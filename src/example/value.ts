import type { Literal } from "../model/types.ts";
import { quoteYaml } from "./quote.ts";

/** A JSON value whose scalars stay JSON text, so that numbers keep their digits and keys their order. */
export type Value = Literal | Value[] | Map<string, Value>;

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\]]|[^\s"{}[\],:]+/g;
const INDENT = "  ";

export function valueOfLiteral(literal: Literal): Value {
  const tokens = literal.match(TOKEN) ?? [];
  let at = 0;
  const closes = (bracket: string) => (tokens[at] ?? bracket) === bracket && ++at;
  function read(): Value {
    const token = tokens[at++] ?? "null";
    if (token === "[") {
      const items: Value[] = [];
      while (!closes("]")) items.push(read());
      return items;
    }
    if (token !== "{") return token;
    const entries = new Map<string, Value>();
    while (!closes("}")) entries.set(JSON.parse(String(read())), read());
    return entries;
  }
  return read();
}

export function toJson(value: Value, indent = ""): string {
  if (typeof value === "string") return value;
  const inner = indent + INDENT;
  const [open, close, lines] = Array.isArray(value)
    ? ["[", "]", value.map((item) => toJson(item, inner))]
    : ["{", "}", [...value].map(([key, item]) => `${JSON.stringify(key)}: ${toJson(item, inner)}`)];
  return lines.length ? `${open}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${close}` : open + close;
}

// Lines that a block holds unchanged: the first sets the indentation, and none ends in white space.
const BLOCK = /^\S.*\n/;
const UNFIT_FOR_BLOCK = /[^\P{C}\n]|[\u2028\u2029]| \n| $|\n\n$/u;

function scalarYaml(literal: Literal, indent: string): string {
  if (!literal.startsWith('"')) {
    // YAML 1.1 takes a number with an exponent for text unless it has a point and a signed exponent.
    return literal.replace(
      /^(-?\d+)(\.\d+)?e([+-])?/i,
      (_, whole, part = ".0", sign = "+") => `${whole}${part}e${sign}`,
    );
  }
  const text: string = JSON.parse(literal);
  if (!indent || !BLOCK.test(text) || UNFIT_FOR_BLOCK.test(text)) return quoteYaml(text);
  const lines = text.replace(/\n$/, "").split("\n");
  return [text.endsWith("\n") ? "|" : "|-", ...lines.map((line) => line && indent + line)].join("\n");
}

function yamlOf(value: Value, indent: string): string {
  if (typeof value === "string") return scalarYaml(value, indent);
  const inner = indent + INDENT;
  if (Array.isArray(value)) return value.map((item) => `- ${yamlOf(item, inner)}`).join(`\n${indent}`) || "[]";
  const entries = [...value].map(([key, item]) => {
    const below = typeof item !== "string" && (Array.isArray(item) ? item.length : item.size) > 0;
    return `${quoteYaml(key)}:${below ? `\n${inner}` : " "}${yamlOf(item, inner)}`;
  });
  return entries.join(`\n${indent}`) || "{}";
}

export function toYaml(value: Value): string {
  return yamlOf(value, "");
}
