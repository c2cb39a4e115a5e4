import type { Catalog } from "../model/catalog.ts";
import { memoize } from "../model/memo.ts";
import { unreadKeywords } from "../model/other-keywords.ts";
import type { Marks, Shape } from "../model/types.ts";
import { programFor } from "../text/patterns.ts";
import { type Fault, fault, listed, shortened } from "./finding.ts";
import { formatInWords, hasFormat } from "./formats.ts";
import { isOwnMetadata } from "./kubernetes/resources.ts";
import { ruleAt } from "./layers.ts";
import { type Checking, keysTo, type Position } from "./positions.ts";
import { hasFlag } from "./schema/export.ts";
import { isRounded } from "./schema/wording.ts";

const warning = (position: Position, cause: Fault["cause"], predicate: string) =>
  fault(keysTo(position), cause, predicate, "warning");

/** What follows the name of a field or type that is deprecated or alpha. */
export function stageWarning({ deprecated, deprecationMessage, stage, featureGates = [], gateIsOff }: Marks = {}) {
  if (deprecated)
    return {
      cause: "deprecated" as const,
      predicate: `is deprecated${deprecationMessage ? `: ${deprecationMessage}` : "."}`,
    };
  if (gateIsOff) {
    const predicate = `needs the feature gate ${featureGates.join(" and ")}, which is off by default. Without it, the server drops or refuses the field.`;
    return { cause: "not-checked" as const, predicate };
  }
  if (stage !== "alpha") return undefined;
  const gates = featureGates.length
    ? `, behind the ${featureGates.length > 1 ? "gates" : "gate"} ${featureGates.join(" and ")}`
    : "";
  return { cause: "not-checked" as const, predicate: `is alpha${gates}. Whether that is switched on is not checked.` };
}

/** A field that is deprecated or alpha, or is sent the wrong way. */
export function fieldWarnings(position: Position, { direction, catalog }: Checking): Fault[] {
  const { fields } = position;
  if (!fields.length || !(direction || fields[0]?.marks)) return [];
  const warnings: Fault[] = [];
  const said = fields.map(({ marks }) => stageWarning(marks));
  if (said[0] && said.every(Boolean)) warnings.push(warning(position, said[0].cause, said[0].predicate));
  const flag = direction && !position.server && (direction === "request" ? "readOnly" : "writeOnly");
  if (flag && fields.every((field) => hasFlag(field, flag, catalog))) {
    warnings.push(
      warning(
        position,
        "bad-value",
        `is ${flag === "readOnly" ? "read" : "write"}-only, and has no place in a ${direction}.`,
      ),
    );
  }
  return warnings;
}

const BITS = new Map([
  ["int32", 32],
  ["int64", 64],
]);

/** A wrong format that the validator lets pass: any outside Kubernetes, and that of a number. */
export function formatFaults(position: Position): Fault[] {
  const { value, server } = position;
  if (!ruleAt(position, "format")) return [];
  return position.sure.flatMap(({ rules: { format } = {} }) => {
    if (!format) return [];
    const bits = BITS.get(format);
    // A double cannot tell the greatest int64 from the next number.
    if (bits && typeof value === "number" && (value > 2 ** (bits - 1) - 1 || value < -(2 ** (bits - 1)))) {
      return fault(
        keysTo(position),
        "bad-value",
        `must fit in ${bits} bits.`,
        server === "built-in" ? "error" : "warning",
      );
    }
    const isMet = typeof value !== "string" || hasFormat(format, value, server);
    if (isMet === undefined)
      return warning(position, "not-checked", `is not checked against the format \`${format}\`.`);
    return isMet || server ? [] : warning(position, "bad-value", `should be ${formatInWords(format)}.`);
  });
}

const BOUNDS = ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"] as const;

/** Past 2⁵³ a number has lost its last digits, which may be all that sets it apart from a limit. */
export function roundingDoubts(position: Position): Fault[] {
  const { value, sure } = position;
  if (!isRounded(value)) return [];
  const limit = BOUNDS.find((name) => sure.some(({ rules }) => Number(rules?.[name]) === value));
  return limit ? [warning(position, "not-checked", `has too many digits to be checked against its \`${limit}\`.`)] : [];
}

function listPatterns(shape: Shape, value: unknown): string[] {
  if (typeof value === "string") return shape.rules?.patterns ?? [];
  const maps = shape.kind === "map" ? [shape] : (shape.kind === "object" && shape.others) || [];
  return [
    ...maps.flatMap(({ keyPattern }) => keyPattern ?? []),
    ...(shape.rules?.propertyNames?.rules?.patterns ?? []),
  ];
}

// Most shapes have nothing of the kind, and every value of a document is asked.
const mayHaveDoubts = memoize((catalog: Catalog) =>
  memoize((shape: Shape) => {
    const isAbsent = shape.kind === "ref" && !catalog.has(shape.name);
    return (
      isAbsent || [listPatterns(shape, ""), listPatterns(shape, {}), unreadKeywords(shape.rules)].flat().length > 0
    );
  }),
);

/** What the model says of a value that cannot be judged. */
export function doubts(position: Position, { catalog }: Checking): Fault[] {
  const { value, server } = position;
  const isDoubtful = mayHaveDoubts(catalog);
  if (!position.all.some(isDoubtful)) return [];
  const syntax = server ? "go" : "javascript";
  return position.all.filter(isDoubtful).flatMap((shape) => {
    if (shape.kind === "ref" && !catalog.has(shape.name) && !isOwnMetadata(position.key, position.parent)) {
      return warning(position, "not-checked", `is not checked: its type, \`${shape.name}\`, is not among the sources.`);
    }
    const unread = listPatterns(shape, value).filter(
      (one) => !programFor(one, typeof value === "string" ? value : "", syntax),
    );
    const keywords = unreadKeywords(shape.rules);
    return [
      ...unread.map((one) =>
        warning(
          position,
          "not-checked",
          `is not checked against the pattern \`${shortened(one)}\`, which RE2 cannot run on it.`,
        ),
      ),
      ...(keywords.length
        ? [warning(position, "not-checked", `is not checked against ${listed(keywords, "and")}.`)]
        : []),
    ];
  });
}
