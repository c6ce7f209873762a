// The grid of the two word games, and hangman's gallows.
import * as sentences from "sentences";
import { fill, h } from "../../shared/dom.ts";
import { catalogue } from "../../shared/messages.ts";
import { drawing } from "../icons.ts";
import { tile, tileRow } from "../tiles.ts";
import type { Board } from "./types.ts";

const t = catalogue(sentences.playBoard);

/** The row that is being typed. A given first letter may be typed or left out. */
export class RowEditor {
  readonly element: HTMLElement;
  /** The letters that were pressed. */
  keys = "";

  constructor(private readonly board: Board) {
    const label = t("known", board.rows.length + 1, board.tries, board.spoken);
    this.element = h("div", { class: "tiles current", role: "img", "aria-label": label });
    this.set("");
  }

  /** A whole word stands as it was typed, even with another first letter, so that its refusal names the true cause. */
  get typed(): string {
    const { keys, board: { known, rules } } = this;
    const lacksFirst = rules === "motus" && !known.startsWith(keys.charAt(0));
    return lacksFirst && keys.length < known.length ? known.charAt(0) + keys : keys;
  }

  add(letter: string): void {
    this.set((this.keys + letter).slice(0, this.board.known.length));
  }

  takeKnown(): void {
    const letter = this.board.known.charAt(this.typed.length);
    if (letter !== "" && letter !== "_") this.add(letter);
  }

  set(keys: string): void {
    this.keys = keys;
    const { typed } = this;
    fill(this.element, Array.from(this.board.known, (known, i) => {
      const cursor = i === typed.length ? " cursor" : "";
      if (i < typed.length) return tile(typed.charAt(i), "typed");
      if (i === 0 && this.board.rules === "motus") return tile(known, "typed");
      return tile(known === "_" ? "·" : known, `pale${cursor}`);
    }));
  }
}

/** With `reveal`, the last row turns a tile at a time, as on television. */
export function grid(board: Board, editor: RowEditor | undefined, reveal: boolean): HTMLElement {
  const columns = board.known.length;
  const rows = board.rows.map(tileRow);
  if (reveal) rows.at(-1)?.classList.add("reveal");
  if (editor) rows.push(editor.element);
  while (rows.length < board.tries) {
    rows.push(h("div", { class: "tiles" }, Array.from(board.known, () => tile("", "empty"))));
  }
  return h("div", { class: `grid ${board.rules}${board.end?.won ? " won" : ""}`, style: `--columns:${columns};--rows:${board.tries}` }, rows);
}

const gallowsParts = [
  "M10 112h70M30 112V8",
  "M30 8h56M30 30L52 8",
  "M86 8v16",
  "M86 24a11 11 0 1 0 0 22 11 11 0 0 0 0-22",
  "M86 46v30",
  "M86 54L71 67",
  "M86 54l15 13",
  "M73 98l13-22 13 22",
];

export function gallows(board: Board): HTMLElement {
  const drawn = Math.floor(((board.misses ?? 0) * gallowsParts.length) / board.tries);
  const picture = drawing("0 0 120 120", "gallows", ...gallowsParts);
  Array.from(picture.children).forEach((part, i) => part.classList.toggle("drawn", i < drawn));
  const words = board.known.split(" ");
  const columns = Math.max(...words.map((word) => word.length));
  const lookOf = (shown: string): string => (shown === "_" ? "pale" : /[A-Z]/.test(shown) ? "placed" : "typed");
  return h("div", { class: "hangman" },
    picture,
    h("div", { class: "mask motus", role: "img", "aria-label": t("word", board.spoken), style: `--columns:${columns}` },
      words.map((word) =>
        h("div", { class: "tiles" }, Array.from(word, (shown) => tile(shown === "_" ? "·" : shown, lookOf(shown)))))));
}
