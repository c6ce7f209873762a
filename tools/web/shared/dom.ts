import { h, nodesOf, type Child } from "../../../lib/report/page/shared.js";

export { h, type Attributes, type Child } from "../../../lib/report/page/shared.js";

// No form is ever sent: its `onsubmit` does all the work.
addEventListener("submit", (event) => event.preventDefault(), { capture: true });

/** Replaces the children. The focus passes to the new element that has the same id, if one does. */
export function fill(element: Element, ...children: Child[]): void {
  const focused = element.contains(document.activeElement) ? document.activeElement?.id : undefined;
  const fragment = new DocumentFragment();
  for (const node of nodesOf(children)) fragment.append(node);
  element.replaceChildren(fragment);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

export const field = (label: string, input: HTMLElement): HTMLElement =>
  h("div", { class: "field" }, h("label", { for: input.id }, label), input);

/** A labelled list of choices, each a value and its name. */
export function choice<Value extends string | number>(
  id: string,
  label: string,
  options: readonly (readonly [Value, string])[],
  current: Value,
  onChange: (value: Value) => unknown,
): HTMLElement {
  const select: HTMLSelectElement = h(
    "select",
    { id, onchange: () => onChange(options[select.selectedIndex]?.[0] ?? current) },
    options.map(([value, name]) => h("option", { value, selected: value === current }, name)),
  );
  return field(label, select);
}

/** Has a screen reader say `text`. page.html holds the live region. */
export function announce(text: string): void {
  document.getElementById("announcer")?.replaceChildren(h("p", {}, text));
}

export function download(name: string, data: BlobPart, type: string): void {
  const url = URL.createObjectURL(new Blob([data], { type }));
  h("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
