// What the Solve view asks of the library.
import type { Options, Request } from "../request.ts";
import type { Vocabulary } from "../vocabulary.ts";
import type { Position, RealGame } from "./types.ts";

/** The toolkit's own game is the one that has no name for --for. */
export const optionsOf = ({ name }: RealGame): Options => ({ for: name !== "motus" && name });

export const requestOf = (game: RealGame, { length, first, rows, refused, hard }: Position, vocabulary: Vocabulary): Request => ({
  options: { ...optionsOf(game), length, hard, exclude: refused, vocabulary },
  operands: [...(game.rules === "motus" ? [first] : []), ...rows.map(({ word, tiles }) => `${word}=${tiles}`)],
});
