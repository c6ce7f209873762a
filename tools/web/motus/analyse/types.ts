// What calls/analyse.cpp and calls/analyse_lists.cpp take and give.

export type Rules = "motus" | "wordle";

/** What the library offers. */
export interface Catalogue {
  defaultTries: number;
  maxTries: number;
  maxListBytes: number;
  defaultLengths: Record<Rules, number>;
  strategies: { name: string; summary: string; proves: boolean }[];
  hardModes: { name: string; summary: string }[];
  alphabets: { name: string; hasBuiltIn: boolean }[];
  games: { name: string; title: string; rules: Rules }[];
}

/** A file of the module's file system. The reader decides whatever is empty. */
export interface ListRequest {
  path: string;
  name: string;
  alphabet: string;
  column: string;
  firstLine: "" | "title" | "words";
  decimal: "" | "comma" | "point";
  encoding: string;
}

export interface ListRead {
  words: number;
  firstWords: string[];
  /** Empty for a clean list. Otherwise it ends with its doubts, then a summary. */
  account: string[];
  /** What would settle each doubt. */
  doubts: ("alphabet" | "form")[];
  /** The account names lines or lists that may have been meant as words. */
  leavesLinesOut: boolean;
}

/** All that decides the words and their classes. A list that is null is the built-in one. */
export interface WordsRequest {
  rules: Rules;
  /** A real game, or empty. */
  game: string;
  targets: ListRequest | null;
  guesses: ListRequest | null;
  allTargets: boolean;
  weighted: boolean;
  hardMode: string;
}

export interface Classes {
  classes: { length: number; letter: string; targets: number }[];
  /** The alphabet, in order. */
  letters: string[];
  hasWeights: boolean;
}

/** Several strategies or several openings make a comparison. An opening sets the class. */
export interface AnalysisRequest extends WordsRequest {
  strategies: string[];
  openings: string[][];
  /** How many openers to rank, or 0. */
  ranked: number;
  /** 0 and "" stand for all. */
  length: number;
  letter: string;
  tries: number;
  /** The time limit, or 0. */
  seconds: number;
}

/** The share of the games that are played, or where a proof stands. */
export type Progress = number | string;

export interface Report {
  title: string;
  mean: number;
  claims: string[];
  html: string;
}
