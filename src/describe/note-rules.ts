import { listDemands } from "../check/notes/demands.ts";
import type { Catalog } from "../model/catalog.ts";
import { groupBy } from "../model/memo.ts";
import { rulesShownAt, type ShownRule } from "../model/note-rules.ts";
import type { Step } from "../model/paths.ts";
import { displayPath, joinPath } from "../model/segments.ts";
import type { Field } from "../model/types.ts";
import type { RuleLine, RulePiece } from "../text/rule-lines.ts";

/** Plain text with backticks. The row says already that its own field is required, if the source does. */
function ruleWords({ rule, below }: ShownRule, isKnownRequired: boolean): string {
  if (rule.message) return rule.message;
  const required = rule.required && (below || !isKnownRequired) ? ["Must be set."] : [];
  const demands = listDemands(rule).map(({ words, isOfKeys }) => `${isOfKeys ? "Each key must" : "Must"} ${words}.`);
  return [...new Set([...required, ...demands])].join(" ");
}

const toPieces = (text: string) =>
  text.split("`").flatMap((part, at): RulePiece[] => (!part ? [] : at % 2 ? [{ code: part }] : [part]));

function toRuleLines(label: string, rules: ShownRule[], isKnownRequired: boolean): RuleLine[] {
  const say = (some: ShownRule[]) => [...new Set(some.map((one) => ruleWords(one, isKnownRequired)))].join(" ").trim();
  const byPath = groupBy(rules, ({ below }) => displayPath(below));
  const own = say(byPath.get("") ?? []);
  const inner = [...byPath].flatMap(([path, some]) => (path ? { path, words: say(some) } : []));
  const values = [...groupBy(inner, ({ words }) => words)].map(([words, same]) => {
    const code = same.map(({ path }) => path).join(", ");
    // The words stand right after the name, with which a message may begin.
    const source = words.startsWith(`\`${code}\` `) ? words.slice(code.length + 3) : words;
    return { code, text: { source, dialect: "plain" as const } };
  });
  return [
    ...(own ? [{ label, pieces: toPieces(own) }] : []),
    ...(values.length ? [{ label: `${label} inside it`, pieces: [], values }] : []),
  ];
}

/** The rules of notes in words. They stand apart from what the source says, each kind under its own label. */
export function noteRuleLines(rules: ShownRule[], isKnownRequired = false): RuleLine[] {
  if (!rules.length) return [];
  return [...groupBy(rules, ({ ofServer }) => (ofServer ? "Server rules" : "House rules"))].flatMap(([label, some]) =>
    toRuleLines(label, some, isKnownRequired),
  );
}

/** What a field imposes on one of another type below it, as a Job's `template` does on `spec.restartPolicy`. */
export interface ImposedRules {
  path: string;
  lines: RuleLine[];
}

/** Their paths begin below the field. */
export function listImposedRules(field: Field, catalog: Catalog): ImposedRules[] {
  const inner = rulesShownAt(field, catalog).filter(({ below }) => below);
  if (!inner.length) return [];
  return [...groupBy(inner, ({ below }) => below)].map(([path, rules]) => ({
    path,
    lines: noteRuleLines(rules.map((one) => ({ ...one, below: "" }))).map((line) => ({
      ...line,
      label: `${line.label} (through ${field.name})`,
    })),
  }));
}

/** What the fields along a path impose, the nearest first. Their paths begin with `above`, and then the whole path. */
export function listImposedAlong(steps: Step[], catalog: Catalog, above = ""): ImposedRules[] {
  const imposed = steps.map(({ field }, at) => {
    const own = joinPath(above, ...steps.slice(0, at + 1).map(({ segment }) => segment));
    return listImposedRules(field, catalog).map((rules) => ({ ...rules, path: joinPath(own, rules.path) }));
  });
  return imposed.reverse().flat();
}

export const linesImposedOn = (path: string, imposed: ImposedRules[] = []) =>
  imposed.flatMap((rules) => (rules.path === path ? rules.lines : []));
