/** A row comes with the timeline that it has on its own type's page. Here it has that of its whole path, and its rules. */
import { historyFold, timelineMarks } from "../../components/history/row-history.ts";
import { markup } from "../../components/markup.ts";
import { timeline } from "../../history/timeline.ts";
import type { Outline } from "../../model/outline.ts";
import type { Place } from "../../model/types.ts";
import { on, part } from "../dom.ts";
import { page, releaseAt } from "../page.ts";
import { inheritRules } from "./inherited-rules.ts";
import { askThisBuild } from "./pages.ts";
import { ROW, rowAbove } from "./rows.ts";

function wholePath(row: Element): Place {
  const start = row.closest<HTMLElement>("[data-start]");
  const above = start && (start.dataset.startAbove ?? rowAbove(start)?.id);
  return { type: start?.dataset.start ?? page.type ?? "", path: row.id.slice(above ? above.length + 1 : 0) };
}

export function applyPathHistory(rows: Element, releases: Outline[]): void {
  const { name } = releaseAt(rows);
  for (const row of rows.querySelectorAll<HTMLElement>(ROW)) {
    for (let above = rowAbove(rows); above; above = rowAbove(above))
      inheritRules(row, above, row.id.slice(above.id.length + 1));
    const own = timeline(wholePath(row), name, releases);
    for (const mark of row.querySelectorAll(":scope > .head > .timeline")) mark.remove();
    part(row, ".tools").insertAdjacentHTML("beforebegin", timelineMarks(own).html);
    if (own.since === undefined) delete row.dataset.since;
    else row.dataset.since = own.since;

    const served = row.querySelector(":scope > .body > .history");
    if (!served && !own.events.length) continue;
    // Outlines tell when it came and went. The rest takes the changelog, which is read if the fold is opened.
    const known = own.events.map(
      ({ release, edits }) => markup`<dt>${release}</dt><dd>${edits[0]?.aspect === "added" ? "Added" : "Removed"}</dd>`,
    );
    const { html } = historyFold(markup`<dl class="events" data-partial>${known}</dl>`);
    if (served) served.outerHTML = html;
    else part(row, ".body").insertAdjacentHTML("beforeend", html);
  }
}

async function completeHistory(fold: HTMLElement): Promise<void> {
  const [list, row] = [fold.querySelector("[data-partial]"), fold.closest(ROW)];
  if (!list || !row) return;
  const { api, name } = releaseAt(row);
  fold.querySelector("[role=alert]")?.remove();
  try {
    const [{ eventsHtml }, releases, changelog] = await askThisBuild((loader) =>
      Promise.all([import("../../components/changes/events.ts"), loader.outlines(api), loader.changelog(api)]),
    );
    const { events } = timeline(wholePath(row), name, releases, changelog);
    if (list.isConnected) list.outerHTML = events.length ? eventsHtml(events) : "<p>Nothing changed at this path.</p>";
  } catch {
    list.insertAdjacentHTML("afterend", '<p role="alert">The rest could not be loaded. Open it again to retry.</p>');
  }
}

on("toggle", ".history[open]", (fold, { target }) => fold === target && completeHistory(fold));
