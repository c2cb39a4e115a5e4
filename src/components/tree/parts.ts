import type { ImposedRules } from "../../describe/note-rules.ts";
import { type Emphasis, findDeclaredSegment, foldSummary, isWorthShowing, type Row } from "../../describe/rows.ts";
import { choiceWords, describeOthers, describeVariant } from "../../describe/variants.ts";
import { borrowedFrom, fieldRuns, type Member, type Part } from "../../model/members.ts";
import { joinPath } from "../../model/segments.ts";
import type { ChoiceShape, Place, Shape, Type, Variant } from "../../model/types.ts";
import { type Markup, markup } from "../markup.ts";
import type { Scope } from "../scope.ts";
import { factsMarkup } from "./facts.ts";
import { fold, label, ruleWords } from "./pieces.ts";

interface Level {
  scope: Scope;
  /** The path on this page of the row above. */
  above: string;
  /** The whole path of the row above. See `Row`. */
  place?: Place;
  /** See `Row`. */
  imposed?: ImposedRules[];
  /** The named types whose rows are served here. */
  served: (Type | undefined)[];
  emphasis?: ReadonlyMap<string, Emphasis>;
  requiredFirst?: boolean;
  /** How many levels of rows are served open, this one included. */
  openLevels?: number;
  /** Renders rows, each of which may have parts of its own. */
  rows(all: Row[], scope: Scope, start?: string): Markup;
}

type Run = Extract<Part, { kind: "fields" }>;

const isServed = ({ owner }: Run, { served }: Level) => !owner || served.includes(owner);

/** The rows of another named type are a link, which the browser replaces with them. See `client/tree/slots.ts`. */
export function slot(type: Type, scope: Scope, taken = ""): Markup {
  const what = type.shape.kind === "choice" ? "Variants" : "Fields";
  return markup`<p data-rows="${taken}"><a href="${scope.href({ type })}">${what} of ${type.title}</a></p>`;
}

function rank({ field, emphasis }: Row): number {
  if (!emphasis?.requiredFirst) return emphasis?.compact ? 0 : 1;
  return field.shape.rules?.readOnly ? 3 : field.required ? 0 : field.marks?.deprecated ? 2 : 1;
}

function run(part: Run, level: Level, isAlone = false): Markup {
  const { scope, above, emphasis, requiredFirst, openLevels = 1 } = level;
  const opened = openLevels > 1 ? { unfolded: true, openLevels: openLevels - 1 } : undefined;
  if (part.owner && !isServed(part, level)) {
    const entry = (member: Member) =>
      [...new Set([findDeclaredSegment(member, scope.catalog), member.segment])].join("#");
    return slot(part.owner, scope, isAlone ? "" : part.members.map(entry).join(" "));
  }
  // In an operation, a path begins at the first named type.
  const start = level.place ? undefined : part.owner?.name;
  const place = level.place ?? (start === undefined ? undefined : { type: start });
  const all = part.members.map((member) => ({
    field: member.field,
    path: joinPath(above, member.segment),
    place: place && { type: place.type, path: joinPath(place.path, member.segment) },
    imposed: level.imposed,
    emphasis: requiredFirst ? { requiredFirst } : (opened ?? emphasis?.get(member.segment)),
  }));
  if (scope.site.branding.fieldOrder !== "source") all.sort((a, b) => rank(a) - rank(b));
  return level.rows(all, scope, start);
}

/** A choice of more variants than this is laid out on its own page alone, even where it is only part of a layout. */
const MOST_REPEATED = 8;

/** A fold that takes these parts from the page of the large named choice that the shape holds, if it holds one. */
export function borrowed(shape: Shape, parts: Part[], { scope }: Pick<Level, "scope">): Markup | undefined {
  if (!parts.some((part) => part.kind === "choice" && part.variants.length > MOST_REPEATED)) return undefined;
  const named = borrowedFrom(shape, parts, scope.catalog);
  const { count, preview } = foldSummary(parts);
  return named && fold(count, preview, slot(named, scope));
}

function others({ shape, parts }: Extract<Part, { kind: "others" }>, level: Level): Markup {
  const { scope } = level;
  const facts = describeOthers(shape, scope.catalog);
  return markup`
    <div class="others">
      <p>${ruleWords(facts.keys, scope)}: ${label(facts.label, scope)}</p>
      ${factsMarkup(facts, scope)}
      ${borrowed(shape, parts, level) ?? several(parts, level)}
    </div>`;
}

function variant(one: Variant, parts: Part[], among: ChoiceShape, level: Level): Markup {
  const { scope } = level;
  const facts = describeVariant(one, among, scope.catalog);
  const summary = fieldRuns(parts).some((run) => !isServed(run, level)) && foldSummary(parts);
  return markup`
    <div class="variant">
      <div class="head">
        ${facts.title && markup`<b>${facts.title}</b> `}${label(facts.label, scope)}
        ${facts.conditions.map((words) => markup` <span class="muted">${ruleWords(words, scope)}</span>`)}
      </div>
      <div class="body">${factsMarkup(facts, scope)}</div>
      ${borrowed(one.shape, parts, level) ?? (summary ? fold(summary.count, summary.preview, several(parts, level)) : several(parts, level))}
    </div>`;
}

function choice({ choice: shape, variants }: Extract<Part, { kind: "choice" }>, level: Level): Markup {
  return markup`
    <div class="choice">
      <p>${ruleWords(choiceWords(shape), level.scope)}</p>
      ${variants.map((one) => variant(one.variant, one.parts, shape, level))}
    </div>`;
}

function several(parts: Part[], level: Level): Markup {
  const one = (part: Part) =>
    part.kind === "fields" ? run(part, level) : part.kind === "others" ? others(part, level) : choice(part, level);
  return markup`${parts.filter(isWorthShowing).map(one)}`;
}

/** What stands under a type or row. */
export function partsMarkup(parts: Part[], level: Level): Markup {
  const [first] = parts;
  return first?.kind === "fields" && parts.length === 1 ? run(first, level, true) : several(parts, level);
}
