import { element, part } from "./dom.ts";

/** Narrows an index to the entries whose name, group or short name has every word typed. */
class IndexFilter extends HTMLElement {
  connectedCallback(): void {
    const input = part<HTMLInputElement>(this, "input");
    input.addEventListener("input", () => this.filter(input.value));
    // The browser restores the text on Back.
    addEventListener("pageshow", () => input.value && this.filter(input.value));
  }

  private filter(query: string): void {
    const words = query.toLowerCase().split(/\s+/).filter(Boolean);
    let shown = 0;
    for (const group of this.querySelectorAll(".group")) {
      const heading = group.querySelector("h3")?.textContent;
      for (const entry of group.querySelectorAll("li")) {
        const links = [...entry.querySelectorAll("a")].flatMap((link) => [link.textContent, link.dataset.type]);
        const names = [heading, entry.dataset.also, ...links].join(" ").toLowerCase();
        entry.hidden = !words.every((word) => names.includes(word));
        if (!entry.hidden) shown += 1;
      }
    }
    for (const box of this.querySelectorAll<HTMLElement>(".group, .listing"))
      box.hidden = !box.querySelector("li:not([hidden])");
    const search = element(
      "a",
      { href: `${part<HTMLAnchorElement>(document, "[data-search-open]").href}?q=${encodeURIComponent(query)}` },
      "Search fields and descriptions",
    );
    const count = shown ? `${shown} shown. ` : "No name matches. ";
    part(this, "[role=status]").replaceChildren(...(words.length ? [count, search] : []));
  }
}

customElements.define("index-filter", IndexFilter);
