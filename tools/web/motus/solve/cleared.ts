// The rows that "New game" last cleared, for each game, so that it can be undone.
import { recall, remember } from "../../shared/scraps.ts";
import { isPosition } from "../saved.ts";
import type { Position } from "./types.ts";

const keyOf = (game: string): string => `motus.cleared.${game}`;

export function clearRows(game: string, position: Position): void {
  if (position.rows.length > 0) remember(keyOf(game), JSON.stringify(position));
  Object.assign(position, { rows: [], first: "" });
}

/** What brings a position with no rows back to those that were cleared. The refused words stay as they are now. */
export function clearedRows(game: string): Omit<Position, "refused"> | undefined {
  let cleared: unknown;
  try {
    cleared = JSON.parse(recall(keyOf(game)));
  } catch {
    return undefined;
  }
  return isPosition(cleared) ? { rows: cleared.rows, length: cleared.length, first: cleared.first, hard: cleared.hard } : undefined;
}
