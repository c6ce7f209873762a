import * as sentences from "sentences";
import { h, type Attributes, type Child } from "../../shared/dom.ts";
import { catalogue, language } from "../../shared/messages.ts";
import { Setting } from "../../shared/setting.ts";
import { icon } from "../icons.ts";
import { tileName } from "../tiles.ts";
import type { Board } from "./types.ts";

const t = catalogue(sentences.playKeyboard);

export const layout = new Setting("motus.keyboard", language() === "fr" ? ["azerty", "qwerty"] : ["qwerty", "azerty"]);

// "<" erases, ">" plays the word, and "." takes the known letter.
const layouts = {
  azerty: ["AZERTYUIOP", "QSDFGHJKLM", ".WXCVBN<>"],
  qwerty: ["QWERTYUIOP", "ASDFGHJKL.", "ZXCVBNM<>"],
};

/** `press` is given a letter, ".", "Enter" or "Backspace", as a real keyboard names them. */
export function keyboard(board: Board, lettersOnly: boolean, press: (key: string) => void): HTMLElement {
  const button = (key: string, face: Child, attributes: Attributes): HTMLElement =>
    h("button", { id: `key-${key}`, type: "button", onclick: () => press(key), ...attributes }, face);
  const keyFor = (symbol: string): Child => {
    if (/[A-Z]/.test(symbol)) {
      const best = board.keys[symbol];
      const look = best === undefined ? undefined : tileName(best);
      return button(symbol, symbol, { class: look, "aria-label": look && t(look, symbol) });
    }
    if (lettersOnly) return null;
    if (symbol === ".") return button(".", "·", { "aria-label": t("known") });
    const name = symbol === "<" ? "Backspace" : "Enter";
    const look = symbol === "<" ? "wide" : "wide primary";
    return button(name, icon(symbol === "<" ? "erase" : "enter"), { class: look, "aria-label": t(name) });
  };
  // A click takes no focus, or the real Enter key would press the same key again.
  const onmousedown = (event: Event): void => event.preventDefault();
  return h("div", { class: `keyboard ${board.rules}`, role: "group", "aria-label": t("keyboard"), onmousedown },
    layouts[layout.value].map((row) => h("div", {}, Array.from(row, keyFor))));
}

/** What a real key means to the game, if anything. A field, a dialog or a shortcut keeps its own keys. */
export function gameKeyOf(event: KeyboardEvent): string | undefined {
  const target = event.target instanceof Element ? event.target : document.body;
  // Windows reports AltGr as Ctrl and Alt.
  const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  if (isShortcut || target.closest("input, select, textarea") || document.querySelector("dialog")) return undefined;
  if (event.key === "Enter" || event.key === " ") {
    if (event.repeat || target.closest("a, button, summary")) return undefined;
    return event.key === " " ? "." : event.key;
  }
  return /^(\p{L}\p{M}*|\.|Backspace)$/u.test(event.key) ? event.key : undefined;
}
