import { pathOfFragment } from "../../model/segments.ts";
import { on } from "../dom.ts";
import { page } from "../page.ts";
import { choose } from "../preferences.ts";
import { expandAll } from "./expand.ts";
import { loadPath, unfoldTo } from "./reveal.ts";
import { fetchPage, fill, pageOf, slotsOfFold } from "./slots.ts";

declare global {
  interface DocumentEventMap {
    /** The address names a path that the page lacks. `ancestor` is the nearest row that it has. */
    "fieldbook:missing": CustomEvent<{ path: string; ancestor: HTMLElement | undefined }>;
  }
}

/** The rows of a type or of a tag's operations: opens them in place, and follows the address. */
class FieldTree extends HTMLElement {
  /** Counts navigations, so that a slow one cannot undo a later one. */
  private turn = 0;
  /** The pages of the types that "Expand all" has opened. */
  private readonly opened = new Set([location.origin + location.pathname]);

  connectedCallback(): void {
    on("toggle", "details[open]", (fold, { target }) => fold === target && slotsOfFold(fold).map(fill), this);
    on(
      "pointerdown",
      "summary",
      ({ parentElement: fold }) =>
        fold && slotsOfFold(fold).map((slot) => fetchPage(pageOf(slot)).catch(() => undefined)),
      this,
    );
    on("click", "[data-expand]", () => this.expand(), this);
    on("click", "[data-collapse]", () => this.collapse(), this);
    on("click", "[data-outline]", () => this.showOutline(document.documentElement.dataset.view !== "outline"), this);
    // Following a link to the address that is already there fires no `hashchange`.
    on("click", "a[href]", (link) => link instanceof HTMLAnchorElement && link.href === location.href && this.follow());
    addEventListener("hashchange", () => this.follow());
    this.querySelector("[data-outline]")?.setAttribute(
      "aria-pressed",
      String(document.documentElement.dataset.view === "outline"),
    );
    this.follow();
  }

  private showOutline(isOn: boolean): void {
    choose("view", isOn ? "outline" : "");
    this.querySelector("[data-outline]")?.setAttribute("aria-pressed", String(isOn));
  }

  private async expand(): Promise<void> {
    const turn = ++this.turn;
    this.ariaBusy = "true";
    await expandAll(this, this.opened, () => turn !== this.turn);
    this.ariaBusy = null;
  }

  private collapse(): void {
    this.turn += 1;
    for (const fold of this.querySelectorAll("details[open]")) fold.removeAttribute("open");
  }

  private async follow(): Promise<void> {
    const turn = ++this.turn;
    const path = location.hash.startsWith("#~") ? "" : pathOfFragment(location.hash);
    const { row, outcome, show } = await loadPath(this, path);
    if (turn !== this.turn) return;
    delete document.documentElement.dataset.arriving;
    this.querySelector("[aria-current=location]")?.removeAttribute("aria-current");
    for (const one of show) unfoldTo(one);
    if (row) {
      if (outcome === "found") row.ariaCurrent = "location";
      const route = row.closest<HTMLElement>("[data-operation]")?.dataset.operation;
      if (route) row.dataset.route = route;
      row.tabIndex = -1;
      row.focus({ preventScroll: true });
      row.scrollIntoView();
    } else show[0]?.scrollIntoView();
    if (outcome === "missing")
      document.dispatchEvent(new CustomEvent("fieldbook:missing", { detail: { path, ancestor: row } }));
    if (page.type && (path || document.querySelector(".skeleton"))) {
      const { showSkeleton } = await import("../copy/skeleton.ts");
      await showSkeleton(() => this.querySelector("[aria-current=location]")?.id);
    }
  }
}

customElements.define("field-tree", FieldTree);
