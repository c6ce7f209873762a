import { h, rowOfTiles, tileName } from "../../../lib/report/page/shared.js";

export { tile, tileName, tileNames } from "../../../lib/report/page/shared.js";

export type Rules = "motus" | "wordle";

export interface TileRow {
  word: string;
  /** 2 is placed, 1 misplaced, 0 absent. */
  tiles: string;
  /** The row in words. */
  spoken: string;
}

export const tileRow = ({ word, tiles, spoken }: TileRow): HTMLElement => rowOfTiles(word, Array.from(tiles, tileName), spoken);

/** Rows at the size of text. */
export const smallGrid = (rules: Rules, columns: number, ...rows: HTMLElement[]): HTMLElement =>
  h("div", { class: "fitted" }, h("div", { class: `grid small ${rules}`, style: `--columns:${columns}` }, rows));
