// What the user has chosen, and the requests that it makes.
import { CoreError, type Core } from "../../shared/core.ts";
import type { Rules } from "../tiles.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { t } from "./texts.ts";
import type { AnalysisRequest, Catalogue, Classes } from "./types.ts";
import { WordList } from "./word_list.ts";

export const tasks = ["one", "strategies", "openers", "ranking"] as const;
const guessSources = ["sameList", "builtInToo", "otherColumn", "otherFile"] as const;

export class Settings {
  /** A real game, or else "rules-motus" or "rules-wordle". */
  game = "rules-motus";
  readonly targets: WordList;
  readonly guesses: WordList;
  /** Of both lists. Empty for the default. */
  alphabet = "";
  guessSource: (typeof guessSources)[number] = "sameList";
  task: (typeof tasks)[number] = "one";
  strategy = "";
  openers = "";
  ranked = 10;
  /** 0 and "" stand for all. */
  length = 0;
  letter = "";
  tries: number;
  hardMode = "";
  seconds = 0;
  allTargets = false;
  weighted = false;
  /** Until one is chosen, the library's default applies. */
  chosenVocabulary: Vocabulary | undefined;
  words: Classes = { classes: [], letters: [], hasWeights: true };

  constructor(public catalogue: Catalogue, onListChange: () => unknown) {
    let file: unknown;
    this.targets = new WordList("targets", () => {
      if (file !== this.targets.file) this.resetLength();
      file = this.targets.file;
      const isStale = this.guessSource === "otherColumn" && this.guesses.file !== file;
      if (isStale || !this.targets.isChosen) this.setGuessSource("sameList");
      if (!this.targets.isChosen) this.setAlphabet("");
      return onListChange();
    });
    this.guesses = new WordList("guesses", onListChange);
    this.tries = catalogue.defaultTries;
    this.length = catalogue.defaultLengths.motus;
    this.strategy = catalogue.strategies[0]?.name ?? "";
  }

  private get realGame(): Catalogue["games"][number] | undefined {
    return this.catalogue.games.find(({ name }) => name === this.game);
  }

  get rules(): Rules {
    return this.realGame?.rules ?? (this.game === "rules-wordle" ? "wordle" : "motus");
  }

  /** A real game has its likely answers, as with the commands' --for. */
  setGame(game: string): void {
    const { rules } = this;
    this.game = game;
    this.weighted = this.realGame !== undefined;
    if (this.rules !== rules) this.resetLength();
  }

  /** A user's list is played whole, until they choose a length. */
  private resetLength(): void {
    this.length = this.targets.isChosen ? 0 : this.catalogue.defaultLengths[this.rules];
    this.letter = "";
  }

  get vocabulary(): Vocabulary {
    const hasBuiltInGuesses = !this.targets.isChosen || this.guessSource === "builtInToo";
    return this.chosenVocabulary ?? (hasBuiltInGuesses && !this.allTargets ? "clean" : "all");
  }

  setAlphabet(name: string): void {
    this.alphabet = name;
    if (this.hasBuiltIn) return;
    if (this.realGame) this.setGame(`rules-${this.rules}`);
    if (this.guessSource === "builtInToo") this.setGuessSource("sameList");
  }

  /** Whether the built-in words, and so the real games, go with the alphabet. */
  get hasBuiltIn(): boolean {
    return this.catalogue.alphabets.find(({ name }) => name === this.alphabet)?.hasBuiltIn ?? true;
  }

  get guessSources(): Settings["guessSource"][] {
    return guessSources.filter((source) => this.hasBuiltIn || source !== "builtInToo");
  }

  setGuessSource(source: Settings["guessSource"]): void {
    this.guessSource = source;
    if (source === "otherColumn") this.guesses.useFileOf(this.targets);
    else this.guesses.use(undefined);
  }

  get hasOwnGuesses(): boolean {
    return this.targets.isChosen && (this.guessSource === "otherColumn" || this.guessSource === "otherFile");
  }

  private get lists(): WordList[] {
    return this.hasOwnGuesses ? [this.targets, this.guesses] : [this.targets];
  }

  get files(): Record<string, Uint8Array> {
    return { ...this.targets.files, ...this.guesses.files };
  }

  /** Words in a row make an opening. Only a comparison has several. */
  get openings(): string[][] {
    if (this.task === "ranking") return [];
    return (this.task === "openers" ? this.openers.split(/[,;]/) : [this.openers])
      .map((opening) => opening.split(/[\s,;]+/).filter((word) => word !== ""))
      .filter((words) => words.length > 0);
  }

  get lengths(): number[] {
    return [...new Set(this.words.classes.map(({ length }) => length))];
  }

  private get classesOfLength(): Classes["classes"] {
    return this.words.classes.filter(({ length }) => this.length === 0 || length === this.length);
  }

  get letters(): string[] {
    return this.words.letters.filter((letter) => this.classesOfLength.some((key) => key.letter === letter));
  }

  get targetCount(): number {
    return this.classesOfLength.filter(({ letter }) => this.letter === "" || letter === this.letter)
      .reduce((sum, { targets }) => sum + targets, 0);
  }

  /** Falls back to all lengths or all letters where the words have none of those chosen. */
  keepClassInWords(): void {
    if (!this.lengths.includes(this.length)) this.length = 0;
    if (!this.letters.includes(this.letter)) this.letter = "";
  }

  /** Reads the lists, and finds their classes. */
  async readWords(core: Core): Promise<void> {
    for (const list of this.lists) await list.read(core, this.alphabet);
    if (this.lists.some((list) => list.isRefused)) return;
    this.words = await core.call<Classes>("analysisClasses", this.wordsRequest(), { files: this.files });
    this.keepClassInWords();
  }

  private wordsRequest(): AnalysisRequest {
    const targets = this.targets.request(this.alphabet);
    const guesses = this.hasOwnGuesses ? this.guesses.request(this.alphabet) : undefined;
    return {
      options: {
        for: this.realGame?.name,
        rules: this.rules,
        prior: this.weighted ? "frequency" : "uniform",
        "all-targets": this.allTargets,
      },
      lists: guesses || this.guessSource === "builtInToo" ? { targets, guesses } : { dict: targets },
    };
  }

  /** Throws if something is still to be chosen. */
  request(proves: boolean): AnalysisRequest {
    const { openings, task } = this;
    if (this.lists.some((list) => list.isRefused)) throw new CoreError("web-form", t("needList"));
    if (this.hasOwnGuesses && !this.guesses.isChosen) throw new CoreError("web-form", t("needGuesses"));
    if (task === "openers" && openings.length < 2) throw new CoreError("web-form", t("twoOpeners"));
    const strategies = this.catalogue.strategies.filter((strategy) => {
      if (task === "strategies") return proves || !strategy.proves;
      return proves ? strategy.proves : strategy.name === this.strategy;
    });
    const names = strategies.map(({ name }) => name);
    const openers = openings.map((words) => words.join());
    const { options, lists } = this.wordsRequest();
    // An opening sets the class.
    const scope = openers.length > 0 ? {} : { length: this.length || "all", "first-letter": this.letter || undefined };
    return {
      lists,
      options: {
        ...options,
        ...scope,
        vocabulary: this.chosenVocabulary,
        ...(this.hardMode && { [this.hardMode]: true }),
        ...(names.length > 1 ? { compare: names } : { strategy: names[0] }),
        ...(openers.length > 1 ? { compare: openers } : { opener: openers[0] }),
        "rank-openers": task === "ranking" && this.ranked,
        tries: this.tries,
        "time-limit": proves && this.seconds > 0 && this.seconds,
      },
    };
  }
}
