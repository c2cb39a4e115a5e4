import { on } from "./dom.ts";
import { choose } from "./preferences.ts";

on("click", "[data-theme-switch]", () => {
  const isDark =
    (document.documentElement.dataset.theme || (matchMedia("(prefers-color-scheme: dark)").matches && "dark")) ===
    "dark";
  choose("theme", isDark ? "light" : "dark");
});

/** Links to the same page in another release or version lead to the same field. */
function keepField(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-keep-field]")) {
    link.href = link.href.replace(/#.*|$/, () => location.hash);
  }
}

keepField();
addEventListener("hashchange", keepField);

const openDropdown = () => document.querySelector<HTMLDetailsElement>("[data-dropdown][open]");

for (const name of ["click", "focusin"] as const) {
  on(name, "*", (target) => {
    if (!target.closest("[data-dropdown]")) openDropdown()?.removeAttribute("open");
  });
}

on("keydown", "[data-dropdown][open]", (dropdown, { key }) => {
  if (key !== "Escape") return;
  dropdown.removeAttribute("open");
  dropdown.querySelector("summary")?.focus();
});
