// What calls/analyse.cpp and calls/analyse_lists.cpp take and give.
import type { Request } from "../request.ts";
import type { Rules } from "../tiles.ts";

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
export interface ListRequest extends Request {
  path: string;
  name: string;
  /** The path of a hunspell dictionary's .aff file. */
  affixes?: string;
}

export interface ListRead {
  words: number;
  firstWords: string[];
  /** With spaces between them, unless there are more than the request's `mostWords`. */
  allWords?: string;
  /** Empty for a clean list. Otherwise it ends with any doubt on the encoding, then a summary. */
  account: string[];
  doubtsEncoding: boolean;
  /** The account names lines or lists that may have been meant as words. */
  leavesLinesOut: boolean;
}

/** `lists` has those of the options dict, targets and guesses, since each is read in a way of its own. */
export interface AnalysisRequest extends Request {
  lists: Record<string, ListRequest | undefined>;
}

export interface Classes {
  classes: { length: number; letter: string; targets: number }[];
  /** The alphabet, in order. */
  letters: string[];
  hasWeights: boolean;
}

/** The share of the games that are played, or where a proof stands. */
export type Progress = number | string;

export interface Report {
  title: string;
  mean: number;
  claims: string[];
  html: string;
}
