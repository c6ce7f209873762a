// Small parts of several views.
import { h, type Attributes, type Child } from "../shared/dom.ts";
import { language } from "../shared/messages.ts";
import { chosen, type Picked } from "./picked_files.ts";

export interface View {
  element: HTMLElement;
  /** The table or the progress has changed. */
  update?: () => void;
}

export const pointsText = (points: number | null): string =>
  points?.toLocaleString(language(), { maximumFractionDigits: 2, useGrouping: false }) ?? "";

export const button = (id: string, label: string, onclick: () => unknown, more: Attributes = {}): HTMLButtonElement =>
  h("button", { id, type: "button", onclick, ...more }, label);

/** For a form, which the browser then keeps from being sent with anything but points. */
export const pointsInput = (id: string, points: number | null, most: number): HTMLInputElement =>
  h("input", { id, type: "number", required: true, min: 0, max: most, step: "any", value: points ?? "" });

/** `input` has the attributes of the file input behind it. */
export function fileButton(
  id: string,
  label: string,
  input: Attributes,
  onPick: (picked: Picked[]) => unknown,
  more: Attributes = {},
): HTMLElement[] {
  const onchange = (): void => {
    const picked = chosen(field.files);
    field.value = ""; // So that the same file, changed, can be chosen again.
    if (picked.length > 0) onPick(picked);
  };
  const field = h("input", { type: "file", hidden: true, onchange, ...input });
  return [button(id, label, () => field.click(), more), field];
}

export const list = (lines: string[]): HTMLElement | false =>
  lines.length > 0 && h("ul", { class: "notes" }, lines.map((line) => h("li", {}, line)));

/** Text whose columns matter. It may scroll, so the keyboard must reach it. */
export const fixedText = (label: string, more: Attributes, ...content: Child[]): HTMLElement =>
  h("pre", { tabindex: 0, role: "group", "aria-label": label, ...more }, content);

const opened = new Set<string>();

/** Stays open when its view is made again. */
export function disclosure(id: string, label: string, ...children: (HTMLElement | false)[]): HTMLElement {
  const details: HTMLDetailsElement = h(
    "details",
    { open: opened.has(id), ontoggle: () => (details.open ? opened.add(id) : opened.delete(id)) },
    h("summary", { id }, label),
    h("div", { class: "stack" }, children),
  );
  return details;
}
