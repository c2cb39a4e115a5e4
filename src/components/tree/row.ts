import { describeField } from "../../describe/facts.ts";
import { type ImposedRules, linesImposedOn, listImposedRules } from "../../describe/note-rules.ts";
import { foldSummary, isWorthShowing, outermostOwners, type Row } from "../../describe/rows.ts";
import { buildChangelog } from "../../history/changelog.ts";
import { imposes } from "../../history/inherited.ts";
import { timeline } from "../../history/timeline.ts";
import { findArticles } from "../../model/articles.ts";
import { heldNames } from "../../model/catalog.ts";
import { borrowedFrom, layOut } from "../../model/members.ts";
import { displayAbove, joinPath, toFragment } from "../../model/segments.ts";
import type { Place, Type } from "../../model/types.ts";
import { counted } from "../../text/counted.ts";
import { badges } from "../badges.ts";
import { attribute, type Markup, markup } from "../markup.ts";
import type { Scope } from "../scope.ts";
import { extrasMark } from "./extras.ts";
import { factsMarkup, imposedRules, shortRules } from "./facts.ts";
import { partsMarkup, slot } from "./parts.ts";
import { COPY_BUTTONS, fold, label } from "./pieces.ts";

function under(one: Row, own: ImposedRules[], scope: Scope): Markup | undefined {
  const { field, path, place, emphasis = {} } = one;
  const parts = layOut(field.shape, scope.catalog).filter(isWorthShowing);
  if (!parts.length) return undefined;
  const { count, preview } = foldSummary(parts);
  const { unfolded, openLevels, requiredFirst } = emphasis;
  // A named choice is laid out on its own page alone, or one whose variants hold it would cost their number squared.
  const held = unfolded ? undefined : borrowedFrom(field.shape, parts, scope.catalog);
  const served = unfolded ? outermostOwners(parts) : [];
  const imposed = [...own.map((rules) => ({ ...rules, path: joinPath(path, rules.path) })), ...(one.imposed ?? [])];
  const content = held
    ? slot(held, scope)
    : partsMarkup(parts, { scope, above: path, place, imposed, served, openLevels, requiredFirst, rows });
  return fold(count, preview, content, unfolded);
}

const about = (type: Type, scope: Scope) =>
  fold(
    `About ${type.title}`,
    "",
    markup`<p data-about><a href="${scope.href({ type })}">Read about ${type.title}</a></p>`,
  );

/** The list itself is fetched when the fold is opened. */
function articles(place: Place, { api, catalog }: Scope): Markup | undefined {
  const at = findArticles(api.articles, place, catalog);
  const count = at === undefined ? 0 : (api.articles?.[at]?.articles.length ?? 0);
  if (!count) return undefined;
  return markup`<details class="fold" data-articles="${String(at)}"><summary>${counted(count, "article")}</summary><ul></ul></details>`;
}

/** The one place that renders a row: of a field, a parameter, a request body or a response. */
function row(one: Row, scope: Scope): Markup {
  const { field, path, place, mediaTypes, links, emphasis, headers } = one;
  const { api, release, catalog } = scope;
  for (const name of heldNames(field.shape)) scope.held?.add(name);
  const past = place ? timeline(place, release.name, api.releases, buildChangelog(api)) : one.timeline;
  const inherited = linesImposedOn(path, one.imposed);
  const facts = describeField(field, catalog, { timeline: past, mediaTypes, links, inherited, isOnPage: true });
  const imposed = listImposedRules(field, catalog);
  const beside = shortRules(facts, scope);
  const isInOperation = place?.path !== path;
  const marks = [
    attribute("data-required", field.required),
    attribute("data-since", past?.since),
    attribute("data-imposes", imposes(field) || imposed.length > 0),
    attribute("data-status", one.statusClass),
    attribute("data-required-first", emphasis?.requiredFirst),
  ];
  return markup`
    <li class="row${emphasis?.compact && " compact"}" data-field id="${path}"${marks}>
      <div class="head">
        <a class="name" href="#${toFragment(path)}"${attribute("data-above", displayAbove(path, isInOperation))}>${field.name || '""'}</a>
        ${!one.untyped && [" ", label(facts.label, scope)]}
        ${emphasis?.value && markup` <code>${emphasis.value}</code>`}
        ${badges(facts.badges)}${beside}
        ${COPY_BUTTONS}
      </div>
      <div class="body">${factsMarkup(beside ? { ...facts, rules: [] } : facts, scope)}${facts.about && about(facts.about, scope)}${place && articles(place, scope)}${scope.hasRowExtras && place && extrasMark(place)}</div>
      ${under(one, imposed, scope)}${imposed.map((rules) => imposedRules(rules, scope))}
      ${headers?.length ? fold("Headers", "", rows(headers, scope)) : undefined}
    </li>`;
}

/** `start` names the type at which their paths begin, where that is not the page's. */
export function rows(all: Row[], scope: Scope, start?: string): Markup {
  return markup`<ul class="plain"${attribute("data-start", start)}>${all.map((one) => row(one, scope))}</ul>`;
}
