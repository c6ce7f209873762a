// The forms of calls/solve.cpp.
import type { Rules } from "../tiles.ts";

export interface RealGame {
  name: string;
  title: string;
  rules: Rules;
  /** The usual one, then all that its list has. */
  length: number;
  lengths: number[];
  tries: number;
}

/** What the player has told of one game. This is a stored form. */
export interface Position {
  length: number;
  /** Empty until it is known, and under Wordle rules. */
  first: string;
  /** In `tiles`, 2 is placed, 1 misplaced, 0 absent. */
  rows: { word: string; tiles: string }[];
  refused: string[];
  hard: boolean;
}

export interface Advice {
  summary: string;
  remaining: number;
  solved: boolean;
  warning: string;
  /** The likeliest first, and perhaps not all. */
  candidates: string[];
  /** `chance` is absent for a word that cannot win now. They run by `score`, or by `bits` where there is none. */
  suggestions: { word: string; chance?: string; bits: number; score?: number; risk?: string }[];
  /** From 1. */
  contradictingRow?: number;
  /** What the candidates leave unsaid. */
  doubts: string[];
  /** How far the figures hold. */
  claims: string[];
}
