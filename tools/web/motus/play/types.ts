// The forms of calls/play.cpp and calls/board.cpp.
import type { Rules, TileRow } from "../tiles.ts";

export const games = ["motus", "simple", "pendu"] as const;

/** The rules and the words: "wordle" is its rules with French words. */
export const variants = ["motus", "wordle", "english"] as const;
export type Variant = (typeof variants)[number];

/** All that it takes to play a round again from its start. This is a stored form. */
export interface Round {
  game: (typeof games)[number];
  target: string;
  moves: string[];
  gaveUp?: boolean;
  variant?: Variant;
  tries?: number;
  hard?: string;
  hinted?: boolean;
  carry?: boolean;
  /** The words of a daily game on the player's own list. Such a round is never stored. */
  list?: string;
}

export type Move = { guess: string } | { giveUp: true } | { hinted: true };

export interface Board {
  rules: Rules;
  /** In hangman, the misses that lose. */
  tries: number;
  /** The letters that are given or placed, and "_" for the others; then the same in words. */
  known: string;
  spoken: string;
  rows: (TileRow & { why?: string[] })[];
  /** The best tile of each letter that was played. */
  keys: Record<string, number>;
  opening?: string;
  misses?: number;
  end?: { won: boolean; line: string; definition: string; score?: number; scoreLine?: string };
}

export interface Turn {
  round: Round;
  board: Board;
  /** Why the move was refused, or what it cost. */
  remark: string;
  /** The move ended the round. */
  justEnded: boolean;
  share?: string;
}

export interface Statistics {
  played: number;
  percentWon: number;
  streak: number;
  bestStreak: number;
  /** By tries from 1 or, with `countsMisses`, by misses from 0. */
  wins: number[];
  countsMisses?: boolean;
  hinted?: number;
  damaged?: number;
}

export interface DailyTurn extends Turn {
  log: string;
  statistics: Statistics;
  forStreak: boolean;
  /** Yesterday, if its word was shown or tried, and its game is not over. */
  unfinished?: string;
}
