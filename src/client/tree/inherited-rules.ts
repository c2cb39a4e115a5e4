import { element, part } from "../dom.ts";

/** A row's page knows nothing of the types that hold it, so a row above brings the rules that it has for `path` below it. */
export function inheritRules(row: Element, above: Element, path: string): void {
  const imposed = above.querySelector<HTMLTemplateElement>(`:scope > [data-for="${CSS.escape(path)}"]`);
  if (!imposed) return;
  const body = part(row, ".body");
  const rules =
    body.querySelector(":scope > .rules") ??
    body.insertBefore(element("dl", { class: "rules" }), body.querySelector(":scope > :not(.text, .inner-label)"));
  rules.append(imposed.content.cloneNode(true));
}
