// The statistics of the games other than the daily one, whose log the library counts.
import { recall, remember } from "../../shared/scraps.ts";
import type { Saved } from "../saved.ts";
import type { Statistics, Turn } from "./types.ts";

/** A win is stored as its tries or, in hangman, its misses. */
const lost = -1;

/** Each browser has lists of its own, so that an import neither loses a round nor counts it twice. */
function browserName(): string {
  const key = "motus.browser";
  if (!recall(key)) remember(key, String(crypto.getRandomValues(new Uint32Array(1))[0]));
  return recall(key);
}

export function recordResult(saved: Saved, game: string, { justEnded, board }: Turn): void {
  if (!justEnded) return;
  (saved.results[`${game} ${browserName()}`] ??= []).push(board.end?.won ? board.misses ?? board.rows.length : lost);
}

function streaksOf(results: number[] = []): number[] {
  let streak = 0;
  return results.map((result) => (streak = result === lost ? 0 : streak + 1));
}

/** `board` is that of a round of the game. */
export function statisticsOf({ results }: Saved, game: string, board?: Turn["board"]): Statistics {
  const lists = Object.entries(results).filter(([name]) => name.startsWith(`${game} `)).map(([, list]) => list);
  const all = lists.flat();
  const won = all.filter((result) => result !== lost);
  const countsMisses = board?.misses !== undefined;
  const first = countsMisses ? 0 : 1;
  const bars = won.reduce((most, result) => Math.max(most, result - first + 1), board?.tries ?? 6);
  return {
    played: all.length,
    percentWon: all.length === 0 ? 0 : Math.round((100 * won.length) / all.length),
    streak: streaksOf(results[`${game} ${browserName()}`]).at(-1) ?? 0,
    bestStreak: lists.flatMap((list) => streaksOf(list)).reduce((most, streak) => Math.max(most, streak), 0),
    wins: Array.from({ length: bars }, (_, i) => won.filter((result) => result === i + first).length),
    countsMisses,
  };
}
