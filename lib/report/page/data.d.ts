// What html.cpp puts in the page. `Report` is the part of motus-eval's JSON that the scripts read.
// The names of shared.js are global here, where it is a plain script.

type Shared = typeof import("./shared.js");
declare const decimal: Shared["decimal"], fillIn: Shared["fillIn"], h: Shared["h"], percent: Shared["percent"];
declare const rowOfTiles: Shared["rowOfTiles"], tileName: Shared["tileName"], tileNames: Shared["tileNames"];

interface ClassKey {
  length: number;
  first_letter: string | null;
}

interface Figures {
  targets: number;
  total_guesses: number;
  mean: number;
  weighted_mean?: number;
  worst: number;
  failures: number;
}

interface Distribution extends Figures {
  histogram: Record<string, number>;
}

interface Game {
  target: string;
  guesses: number;
  path: string[];
}

interface VariantResult extends Distribution, Partial<ClassKey> {
  name: string;
  opener: string | null;
  rank: number;
  place: number;
  bits?: number;
  quicker: number;
  slower: number;
}

interface EvaluationReport extends Distribution {
  rules: "motus" | "wordle";
  tries: number;
  proven: boolean;
  lower_bound?: number;
  /** Under a prior: shares of the games. */
  weighted_histogram?: Record<string, number>;
  loss_chance?: number;
  classes: (ClassKey & Figures)[];
  first_letters?: (ClassKey & Figures)[];
  hardest: [Game, ...Game[]];
  families: { pattern: string; words: Omit<Game, "path">[] }[];
  comparison?: VariantResult[];
  cannot_always_win?: { name: string }[];
  /** Only a ranking of openers has it. */
  preselected?: boolean;
}

interface PageData {
  report: EvaluationReport;
  /** The alphabet, in order. */
  letters: string;
  /** The other characters that write a letter, or several, or none. */
  typed_forms: Record<string, string>;
  sources: string;
  claims: string[];
  rows?: { index: number; gap: string; claim: string }[];
  texts: Record<string, import("./shared.js").Template>;
  trees: string[];
}

interface TreeNode {
  guess: string;
  /** The guess can be the target. */
  wins: boolean;
  /** The verdict of the parent's guess, as a number whose digits in base 3 are its tiles. */
  reachedBy: number;
  children: TreeNode[];
  /** The targets from here on, and the most guesses that one of them takes. */
  words: number;
  depth: number;
}

/** A class, by its index in the report, and the verdicts so far, each such as "201000". */
interface Position {
  classIndex: number;
  verdicts: string[];
}

type TileState = "absent" | "misplaced" | "placed" | "open";
