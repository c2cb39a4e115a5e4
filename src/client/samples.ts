import { on, part } from "./dom.ts";
import { copy } from "./toast.ts";

on("click", "button[data-language]", ({ dataset: { language } }) => {
  for (const one of document.querySelectorAll<HTMLElement>("[data-sample] [data-language]")) {
    const isChosen = one.dataset.language === language;
    if (one.matches("button")) one.ariaPressed = String(isChosen);
    else one.hidden = !isChosen;
  }
});

on("click", "[data-sample]", (sample, { target }) => {
  if (target === part(sample, "[data-copy-sample]")) copy(part(sample, "pre:not([hidden])").textContent, "Example");
});
