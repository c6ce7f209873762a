import { h } from "../shared/dom.ts";

export type Rules = "motus" | "wordle";

export interface TileRow {
  word: string;
  /** 2 is placed, 1 misplaced, 0 absent. */
  tiles: string;
  /** The row in words. */
  spoken: string;
}

export const tileNames = ["absent", "misplaced", "placed"] as const;

export const tileName = (digit: string | number): (typeof tileNames)[number] => tileNames[Number(digit)] ?? "absent";

export const tile = (letter: string, look: string, position = 0): HTMLElement =>
  h("span", { class: `tile ${look}`, style: `--position:${position}` }, letter);

export const tileRow = ({ word, tiles, spoken }: TileRow): HTMLElement =>
  h("div", { class: "tiles", role: "img", "aria-label": spoken },
    Array.from(word, (letter, i) => tile(letter, tileName(tiles.charAt(i)), i)));

/** Rows at the size of text. */
export const smallGrid = (rules: Rules, columns: number, ...rows: HTMLElement[]): HTMLElement =>
  h("div", { class: "fitted" }, h("div", { class: `grid small ${rules}`, style: `--columns:${columns}` }, rows));
