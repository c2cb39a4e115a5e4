type Child = Node | string | undefined | false;

/** Makes an element. Strings become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | undefined> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) if (value !== undefined) made.setAttribute(name, value);
  made.append(...children.filter((child) => child !== undefined && child !== false));
  return made;
}

/** An element that the page's own markup is known to have. */
export function part<Found extends Element = HTMLElement>(root: ParentNode, selector: string): Found {
  const found = root.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** Handles an event on every element that matches, those added later too. */
export function on<Name extends keyof HTMLElementEventMap>(
  name: Name,
  selector: string,
  handle: (target: HTMLElement, event: HTMLElementEventMap[Name]) => unknown,
  root: HTMLElement = document.body,
): void {
  const listener = (event: HTMLElementEventMap[Name]) => {
    const target = event.target instanceof Element && event.target.closest<HTMLElement>(selector);
    if (target) handle(target, event);
  };
  // In the capturing phase, since `toggle` does not bubble.
  root.addEventListener(name, listener, true);
}
