/** All that a page spends on search until it is used: the ways to open it, and a box that can be typed in at once. */
import { element, on, part } from "../dom.ts";

const load = () => import("./panel.ts");
const pageBox = () => document.querySelector<HTMLInputElement>("main search-panel input");

function makeDialog(): HTMLDialogElement {
  const action = part<HTMLAnchorElement>(document, "a[data-search-open]").href;
  const input = element("input", { name: "q", type: "search", "aria-label": "Search", autocomplete: "off" });
  input.value = new URLSearchParams(location.search).get("q") ?? "";
  const close = element("button", { class: "button", type: "button" }, "Close");
  const form = element("form", { role: "search", action }, input, close);
  // Enter waits for the panel's script. If that never arrives, the form leads to the search page.
  form.addEventListener("submit", (event) => {
    if (customElements.get("search-panel")) return;
    event.preventDefault();
    load().then(
      () => form.requestSubmit(),
      () => form.submit(),
    );
  });
  const panel = document.createElement("search-panel");
  panel.append(form);
  const dialog = element("dialog", { class: "search", "aria-label": "Search" }, panel);
  dialog.addEventListener("click", ({ target }) => (target === dialog || target === close) && dialog.close());
  return document.body.appendChild(dialog);
}

function open(event?: Event): void {
  event?.preventDefault();
  const dialog = pageBox() ? undefined : (document.querySelector<HTMLDialogElement>("dialog.search") ?? makeDialog());
  dialog?.showModal();
  const box = pageBox() ?? dialog?.querySelector("input");
  box?.focus();
  box?.select();
  load().catch(() => {
    const status = document.querySelector("main search-panel [role=status]");
    if (status) status.textContent = "Search could not be loaded. Check your connection and reload the page.";
  });
}

on("click", "a[data-search-open]", (_, event) => {
  if (!(event.ctrlKey || event.metaKey || event.shiftKey)) open(event);
});

addEventListener("keydown", (event) => {
  const { key, target, ctrlKey, metaKey, altKey, shiftKey } = event;
  const isTyping = target instanceof Element && target.matches("input, textarea, select");
  if (ctrlKey || metaKey ? key === "k" && !shiftKey && !altKey : key === "/" && !isTyping) open(event);
});

if (pageBox() || new URLSearchParams(location.search).has("q")) open();
