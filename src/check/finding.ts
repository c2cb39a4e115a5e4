import type { NoteRule } from "../model/types.ts";

export const CAUSES = [
  "unknown-field",
  "wrong-type",
  "missing-field",
  "bad-value",
  "rule",
  "removed",
  "not-in-release",
  "deprecated",
  "unknown-kind",
  "not-checked",
] as const;

export type Cause = (typeof CAUSES)[number];

export type Severity = "error" | "warning";

/** The keys and list positions that lead to a value in a document. */
export type Keys = (string | number)[];

/** What a message says, for a program that weighs findings. No report has it. */
export interface Detail {
  /** A name that is not known, and the one that is offered for it. */
  suggestion?: { typed: string; meant: string };
  /** Of an unknown kind: how the message quotes it, and the API versions that do have it. */
  kind?: { quoted: string; versions: string[] };
  problem?: "duplicate-key" | "not-in-enum" | "object-for-list";
}

/** What is wrong with a value, before it has a line and a link. */
export interface Fault {
  at: Keys;
  severity: Severity;
  cause: Cause;
  message: string;
  /** The field that the value at `at` lacks. */
  missing?: string;
  /** The rule of a note that it breaks. */
  rule?: NoteRule;
  detail?: Detail;
}

export interface Finding {
  file: string;
  line: number;
  column: number;
  severity: Severity;
  cause: Cause;
  /** As Kubernetes writes it: `spec.containers[0].image`. Empty for the whole document. */
  path: string;
  message: string;
  /** The field in the reference; null where the finding is about no type of it. */
  link: string | null;
  /** The manifest that it is in, as `Deployment/web`. */
  object?: string;
  /** The template from which Helm made that. */
  template?: string;
  detail?: Detail;
}

/** Stands for a key that may be a value. */
export const CONCEALED = "…";

const MOST_SHOWN = 80;

export const shortened = (text: string) => (text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text);

export function pathText(at: Keys): string {
  const piece = (key: string | number) =>
    typeof key === "string" && /^[\p{L}\p{N}_$@…-]+$/u.test(key)
      ? `.${shortened(key)}`
      : `[${shortened(JSON.stringify(key))}]`;
  return at.map(piece).join("").replace(/^\./, "");
}

/** What a message calls the value at `at`. */
export const quotePath = (at: Keys) => (at.length ? `\`${pathText(at)}\`` : "The document");

/** A fault whose message is a sentence about its value. */
export function fault(at: Keys, cause: Cause, predicate: string, severity: Severity = "error"): Fault {
  return { at, severity, cause, message: `${quotePath(at)} ${predicate}` };
}

export const isError = ({ severity }: { severity: Severity }) => severity === "error";

export const isWithin = (at: Keys, outer: Keys) => outer.every((key, depth) => key === at[depth]);

/** Whether two faults are about one value, or about its being missing. */
export function isSamePlace(...faults: [Pick<Fault, "at" | "missing">, Pick<Fault, "at" | "missing">]): boolean {
  const [a = [], b = []] = faults.map(({ at, missing }) => (missing === undefined ? at : [...at, missing]));
  return a.length === b.length && isWithin(a, b);
}

/** Names in backticks, as in "`a`, `b` or `c`". */
export function listed(names: string[], conjunction: "and" | "or", most = 12): string {
  const shown = names.slice(0, most).map((name) => `\`${shortened(name)}\``);
  if (names.length > most) shown.push(`${names.length - most} more`);
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} ${conjunction} ${shown.at(-1)}` : shown.join("");
}
