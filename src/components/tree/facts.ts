import type { Facts } from "../../describe/facts.ts";
import type { ImposedRules } from "../../describe/note-rules.ts";
import type { Note } from "../../model/types.ts";
import { noteTitle } from "../../text/note-title.ts";
import type { RuleLine } from "../../text/rule-lines.ts";
import { eventsHtml } from "../changes/events.ts";
import { historyFold } from "../history/row-history.ts";
import { Markup, markup } from "../markup.ts";
import type { Scope } from "../scope.ts";
import { codes, description, ruleWords } from "./pieces.ts";

/** Short values with nothing said of them read best in one line. */
const SHORT_VALUE = 40;

/** More values than this would push the next field off the screen. */
const MOST_UNFOLDED = 30;
const PREVIEWED = 6;

type Values = NonNullable<RuleLine["values"]>;

const isOneLine = (values: Values) => values.every(({ code, text }) => !text && code.length <= SHORT_VALUE);

function valueList(values: Values): Markup {
  const isShort = isOneLine(values);
  const listed = (some: Values) => markup`${codes(some.map(({ code }) => code))}`;
  if (isShort && values.length <= MOST_UNFOLDED) return listed(values);
  const items = values.map(({ code, text }) => markup`<li><code>${code}</code> ${description(text)}</li>`);
  if (values.length <= MOST_UNFOLDED) return markup`<ul>${items}</ul>`;
  return markup`
    ${listed(values.slice(0, PREVIEWED))} and ${String(values.length - PREVIEWED)} more
    <details class="fold values${isShort && " short"}">
      <summary>All ${String(values.length)}</summary>
      <input class="scripted" type="search" aria-label="Filter the values" placeholder="Filter" data-filter-values> <span role="status"></span>
      <ul tabindex="0">${items}</ul>
    </details>`;
}

function rule({ label, pieces, values }: RuleLine, scope: Scope): Markup {
  return markup`<div><dt>${label}:</dt> <dd>${ruleWords(pieces, scope)}${values && valueList(values)}</dd></div>`;
}

/** For the row that the browser may put at that path. See `client/tree/inherited-rules.ts`. */
export const imposedRules = ({ path, lines }: ImposedRules, scope: Scope) =>
  markup`<template data-for="${path}">${lines.map((line) => rule(line, scope))}</template>`;

/** Rules that are no longer than this in all stand beside a field's name, which saves its row a line. */
const SHORT_RULES = 56;

/** All of a row's rules as marks, if they are that short. */
export function shortRules({ rules }: Facts, scope: Scope): Markup | undefined {
  const words = rules.flatMap(({ label, pieces, values = [] }) => [label, ...pieces, ...values]);
  const length = words.reduce(
    (sum, one) => sum + 2 + (typeof one === "string" ? one : "code" in one ? one.code : one.title).length,
    0,
  );
  if (!rules.length || length > SHORT_RULES || rules.some(({ values }) => values && !isOneLine(values)))
    return undefined;
  const marks = rules.map(
    ({ label, pieces, values }) =>
      markup` <span class="mark rule">${label}: ${ruleWords(pieces, scope)}${values && valueList(values)}</span>`,
  );
  return markup`${marks}`;
}

function note(given: Note): Markup {
  const { text, example, links } = given;
  return markup`
    <div class="note">
      <b>${noteTitle(given)}</b>
      ${description(text)}
      ${example && markup`<pre><code>${example}</code></pre>`}
      ${links && markup`<ul class="plain">${links.map(({ title, url }) => markup`<li><a href="${url}">${title}</a></li>`)}</ul>`}
    </div>`;
}

/** All that stands under a name, its label and its badges. */
export function factsMarkup({ text, more, rules, notes, history }: Facts, scope: Scope): Markup {
  return markup`
    ${description(text)}
    ${more.map((inner) => markup`<p class="inner-label">${inner.label}:</p>${description(inner.text)}`)}
    ${rules.length > 0 && markup`<dl class="rules">${rules.map((line) => rule(line, scope))}</dl>`}
    ${notes.map(note)}
    ${history.length > 0 && historyFold(new Markup(eventsHtml(history)))}`;
}
