// Where a saved game stands, as the library judges it.
import type { Game, Saved, Series } from "../saved.ts";
import type { Move, Turn } from "./types.ts";

/** The part of `Core` that needs no page. */
export interface Library {
  call<Result>(name: string, request: object): Promise<Result>;
}

/** Any other fault is the worker's, and says nothing of the round. */
const isRefusal = (error: unknown): boolean =>
  error instanceof Error && "code" in error && typeof error.code === "string" &&
  (error.code === "web-failed" || !error.code.startsWith("web-"));

/** The turn of a saved round. One that the library refuses is set aside with the damaged data. */
export async function resume(library: Library, saved: Saved, game: Game, move?: Move): Promise<Turn | undefined> {
  if (!game.round) return undefined;
  try {
    return await library.call<Turn>("turn", { round: game.round, move });
  } catch (error) {
    if (!isRefusal(error) || move) throw error;
    saved.damaged.push(JSON.stringify(game.round));
    delete game.round;
    return undefined;
  }
}

/** A series' total, with the round in hand once that is over. */
export const pointsOf = (series: Series, turn: Turn | undefined): number => series.total + (turn?.board.end?.score ?? 0);
