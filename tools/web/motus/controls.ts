// Buttons, fields and dialogs.
import * as sentences from "sentences";
import { problemOf } from "../shared/core.ts";
import { fill, h, type Attributes, type Child } from "../shared/dom.ts";
import { catalogue } from "../shared/messages.ts";
import { icon } from "./icons.ts";

const t = catalogue(sentences.controls);

let isTapping = false;
addEventListener("pointerdown", () => (isTapping = true), { capture: true });
addEventListener("keydown", () => (isTapping = false), { capture: true });

/** In milliseconds: longer than the gap between the two taps of a double tap. */
export const secondTapGap = 400;
let holding: ReturnType<typeof setTimeout> | undefined;

/** Call it when a tap has changed the screen: a second tap would land on whatever took the button's place. */
export function holdTaps(milliseconds = secondTapGap): void {
  if (!isTapping) return;
  const { classList } = document.documentElement;
  classList.add("holding");
  clearTimeout(holding);
  holding = setTimeout(() => classList.remove("holding"), milliseconds);
}

/** For a button that its own click replaces. */
export const singly = (onclick: () => unknown) => (): unknown => {
  holdTaps();
  return onclick();
};

export const button = (label: Child, onclick: (event: MouseEvent) => unknown, attributes: Attributes = {}): HTMLButtonElement =>
  h("button", { type: "button", onclick, ...attributes }, label);

export const iconButton = (
  name: Parameters<typeof icon>[0],
  label: string,
  onclick: (event: MouseEvent) => unknown,
  id?: string,
): HTMLButtonElement => button(icon(name), onclick, { id, class: "round", "aria-label": label, title: label });

export function checkbox(id: string, label: string, checked: boolean, onChange: (checked: boolean) => unknown): HTMLElement {
  const box: HTMLInputElement = h("input", { id, type: "checkbox", checked, onchange: () => onChange(box.checked) });
  return h("label", { class: "check" }, box, label);
}

/** A phone must not correct it, nor a browser remember it. */
export const wordInput = (id: string, attributes: Attributes = {}): HTMLInputElement =>
  h("input", {
    id,
    class: "word",
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    ...attributes,
  });

/** What `submit` throws is shown under the form. */
export function form(submit: () => unknown, ...children: Child[]): HTMLElement {
  const fault = h("p", { class: "error", role: "alert" });
  const onsubmit = (): void => {
    fill(fault);
    Promise.resolve(submit()).catch((error: unknown) => fill(fault, problemOf(error)));
  };
  return h("form", { class: "stack", onsubmit }, children, fault);
}

export interface Dialog {
  element: HTMLDialogElement;
  redraw(): void;
}

/** `draw` gives the title, then the content. */
export function openDialog(draw: () => [string, ...Child[]]): Dialog {
  const element: HTMLDialogElement = h("dialog", {
    "aria-labelledby": "dialog-title",
    onclose: () => {
      element.remove();
      holdTaps();
    },
    onpointerdown: (event) => {
      if (event.target === element) element.close();
    },
  });
  const redraw = (): void => {
    const [title, ...content] = draw();
    const close = iconButton("close", t("close"), () => element.close(), "dialog-close");
    const heading = h("div", { class: "heading" }, h("h2", { id: "dialog-title" }, title), close);
    fill(element, h("div", { class: "stack" }, heading, content));
  };
  closeDialog();
  redraw();
  document.body.append(element);
  element.showModal();
  holdTaps();
  return { element, redraw };
}

export function closeDialog(): void {
  const open = document.querySelector("dialog");
  open?.close();
  open?.remove();
}
