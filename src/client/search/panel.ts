import { LATEST } from "../../model/addresses.ts";
import { counted } from "../../text/counted.ts";
import { element, part } from "../dom.ts";
import { page } from "../page.ts";
import { steer } from "./keys.ts";
import { type ApiHit, prepare, searchApis } from "./libraries.ts";
import { resultItem } from "./result-item.ts";

const PAGE_SIZE = 15;
// Safari refuses more than 100 changes of address in 10 seconds.
const ADDRESS_DELAY = 150;

function scopeName(): string {
  const [api, ...others] = page.apis;
  if (!api || others.length) return "all APIs";
  return `${api.title} ${!page.release || page.release === LATEST ? api.releases.at(-1) : page.release}`;
}

function writeAddress(query: string): void {
  const url = new URL(location.href);
  if (query) url.searchParams.set("q", query);
  else url.searchParams.delete("q");
  history.replaceState(history.state, "", url);
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[data-keep-field][href*="/search/"]'))
    link.search = url.search;
}

/** A search box with its results, on the search page or in the dialog. */
class SearchPanel extends HTMLElement {
  #box = part<HTMLInputElement>(this, "input");
  #dialog = this.closest("dialog");
  #status = this.querySelector("[role=status]") ?? element("p", { role: "status" });
  #results = this.querySelector("[data-search-results]") ?? element("div", { "data-search-results": "" });
  /** Counts the searches begun, so that one which has been overtaken can tell. */
  #turn = 0;
  #searching = Promise.resolve();
  #addressTimer = 0;

  connectedCallback(): void {
    const box = this.#box;
    Object.assign(box, { placeholder: `Search ${scopeName()}`, spellcheck: false, autocapitalize: "none" });
    // An input drops the line breaks of a pasted message, which would run its words together.
    box.value = (box.value || new URLSearchParams(location.search).get("q") || "").replace(/\s+/g, " ");
    this.append(this.#status, this.#results);
    box.addEventListener("input", () => this.#search());
    box.addEventListener("focus", () => this.#keepAddress());
    this.addEventListener("submit", (event) => this.#submit(event));
    this.addEventListener("click", (event) => this.#leave(event));
    this.addEventListener("keydown", (event) => {
      // In a search box, Escape would only clear the text.
      if (event.key === "Escape" && this.#dialog && !event.isComposing) {
        event.preventDefault();
        this.#dialog.close();
      } else steer(event, box, this.#results);
    });
    this.#dialog?.addEventListener("close", () => this.#keepAddress());
    prepare();
    this.#search();
  }

  #keepAddress(): void {
    clearTimeout(this.#addressTimer);
    writeAddress(this.#dialog?.open === false ? "" : this.#box.value.trim());
  }

  #search(): void {
    clearTimeout(this.#addressTimer);
    this.#addressTimer = window.setTimeout(() => this.#keepAddress(), ADDRESS_DELAY);
    this.#results.replaceChildren();
    this.#status.textContent = "";
    const query = this.#box.value.trim();
    this.#searching = this.#show(() => searchApis(query), 0);
  }

  /** Adds a page of results, unless another search has begun by the time they arrive. */
  async #show(find: () => Promise<ApiHit[]>, from: number): Promise<void> {
    const turn = ++this.#turn;
    this.#results.setAttribute("aria-busy", "true");
    try {
      // Keys that were typed while the last search ran are handled first, and overtake this one.
      await new Promise((resume) => setTimeout(resume));
      const hits = turn === this.#turn ? await find() : [];
      if (turn !== this.#turn) return;
      const shown = hits.slice(from, from + PAGE_SIZE);
      const items = await Promise.all(
        shown.map(async (hit) => resultItem(await hit.load(), hit.root, page.apis.length > 1 ? hit.title : undefined)),
      );
      if (turn !== this.#turn) return;
      this.#list(items, hits, from);
    } catch {
      if (turn !== this.#turn) return;
      this.#status.textContent = "The search index could not be loaded. Check your connection, or reload the page.";
      this.#results.replaceChildren(this.#button("Try again", () => this.#search()));
    }
    this.#results.setAttribute("aria-busy", "false");
  }

  #list(items: HTMLLIElement[], hits: ApiHit[], from: number): void {
    const list = this.#results.querySelector("ol") ?? element("ol", { class: "plain", "aria-label": "Results" });
    list.append(...items);
    const next = from + PAGE_SIZE;
    const more = next < hits.length ? [this.#button("Show more", () => this.#show(async () => hits, next))] : [];
    this.#results.replaceChildren(...(hits.length ? [list, ...more] : []));
    if (from) items[0]?.querySelector("a")?.focus();
    this.#status.textContent = !this.#box.value.trim()
      ? "Type a name, a path or a question, or paste an error message."
      : hits.length
        ? `${more.length ? `The best ${next} results` : counted(hits.length, "result")} in ${scopeName()}`
        : `Nothing in ${scopeName()} matches. Try fewer words, or a part of the name.`;
  }

  #button(label: string, act: () => void): HTMLButtonElement {
    const button = element("button", { class: "button", type: "button" }, label);
    button.addEventListener("click", () => {
      this.#box.focus({ preventScroll: true });
      act();
    });
    return button;
  }

  /** In the dialog, Enter opens the first result of what is in the box, even if that is still on its way. */
  async #submit(event: Event): Promise<void> {
    event.preventDefault();
    this.#keepAddress();
    const turn = this.#turn;
    await this.#searching;
    if (turn === this.#turn && this.#dialog?.open) this.#results.querySelector("a")?.click();
  }

  /** Back from another page returns to the query; a field of this page is shown without loading it again. */
  #leave({ target, ctrlKey, metaKey, shiftKey }: MouseEvent): void {
    const link = target instanceof Element && target.closest("a");
    if (!link || ctrlKey || metaKey || shiftKey) return;
    if (link.pathname === location.pathname) this.#dialog?.close();
    this.#keepAddress();
  }
}

customElements.define("search-panel", SearchPanel);
