import { aliasChain, type Catalog, targetShape } from "../model/catalog.ts";
import { labelShape, MOST_VARIANTS } from "../model/labels.ts";
import { listMembers } from "../model/members.ts";
import type { Rules, Shape } from "../model/types.ts";
import { conditionLines, constraintLines } from "./constraint-lines.ts";
import { line, lowerFirst, type RuleLine, ruleLines } from "./rule-lines.ts";

const hasFields = (shape: Shape, catalog: Catalog) => listMembers(shape, catalog).length > 0;

/** A shape's rules over those of the named types behind it. A type that has fields keeps its rules to its own page. */
export function effectiveRules(shape: Shape, catalog: Catalog): Rules {
  if (shape.kind !== "ref" || hasFields(shape, catalog)) return shape.rules ?? {};
  const layers = [shape, ...aliasChain(shape, catalog).map((type) => type.shape)].flatMap((one) => one.rules ?? []);
  const rules: Rules = Object.assign({}, ...layers.toReversed());
  const patterns = [...new Set(layers.flatMap((one) => one.patterns ?? []))];
  return { ...rules, patterns, validations: [...new Set(layers.flatMap((one) => one.validations ?? []))] };
}

function shortRules({ format, nullable, readOnly, writeOnly }: Rules): string[] {
  return [format, nullable && "nullable", readOnly && "read-only", writeOnly && "write-only"].filter(
    (mark): mark is string => Boolean(mark),
  );
}

/** The short facts that stand beside a shape's label: its format, `nullable`, `read-only` and `write-only`. */
export function ruleBadges(shape: Shape, catalog: Catalog): string[] {
  const target = shape.kind === "ref" ? aliasChain(shape, catalog).map((type) => type.shape.rules) : [];
  const { nullable, readOnly, writeOnly }: Rules = Object.assign({}, ...target.toReversed());
  return shortRules({ nullable, readOnly, writeOnly, ...effectiveRules(shape, catalog) });
}

/** The values inside a shape that have no row of their own, each with the words that introduce its rules. */
function innerValues(shape: Shape, catalog: Catalog): [subject: string, shape: Shape][] {
  switch (shape.kind) {
    case "list":
      return [["Each item", shape.item]];
    case "map":
      return [["Each value", shape.value]];
    case "tuple":
      return shape.rest ? [["Each further item", shape.rest]] : [];
    case "object":
      return (shape.others ?? []).map((other) => ["Each other value", other.value]);
    case "choice":
      return shape.variants.flatMap((one) =>
        hasFields(one.shape, catalog) ? [] : [[`As ${labelShape(one.shape, catalog)}`, one.shape]],
      );
    default:
      return [];
  }
}

function keyLines(shape: Shape): RuleLine[] {
  const maps = shape.kind === "map" ? [shape] : shape.kind === "object" ? (shape.others ?? []) : [];
  const keys = shape.kind === "map" ? "Keys" : "Other keys";
  return maps.flatMap(({ keyPattern, keyName }) => [
    ...(keyName ? line(`${keys} stand for`, { code: keyName }) : []),
    ...(keyPattern ? line(`${keys} match`, { code: keyPattern }) : []),
  ]);
}

/** Everything that a schema demands of a value, in plain words, but for what `ruleBadges` gives. */
export function describeRules(shape: Shape, catalog: Catalog): RuleLine[] {
  // Each named type is entered once, which ends cycles and keeps the cost within the size of the release.
  const entered = new Set<Shape>();
  function describe(one: Shape): RuleLine[] {
    const rules = effectiveRules(one, catalog);
    // The example of an object with fields is too long for a line, and has its own place on the page.
    const stated = rules.examples && hasFields(one, catalog) ? { ...rules, examples: [] } : rules;
    const own = Object.keys(rules).length ? [...ruleLines(stated), ...constraintLines(rules, catalog)] : [];
    const target = one.kind === "ref" && !hasFields(one, catalog) ? targetShape(one, catalog) : one;
    // Each of a large union's variants may hold the union, so their rules stand only on its own page.
    const isApart = target !== one && target.kind === "choice" && target.variants.length > MOST_VARIANTS;
    if (isApart || entered.has(target)) return own;
    entered.add(target);
    const inner = innerValues(target, catalog).flatMap(([subject, value]) => {
      const marks = shortRules(effectiveRules(value, catalog));
      const lines = describe(value).map((line) => ({ ...line, label: `${subject}, ${lowerFirst(line.label)}` }));
      return marks.length ? [{ label: subject, pieces: [marks.join(", ")] }, ...lines] : lines;
    });
    return [...own, ...keyLines(target), ...conditionLines(target, catalog), ...inner];
  }
  return describe(shape);
}
