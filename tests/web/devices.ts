// A seeded player, who makes moves in saved games as the page would.
import type { Library } from "../../tools/web/motus/play/resume.ts";
import type { DailyTurn, Move, Round, Turn } from "../../tools/web/motus/play/types.ts";
import type { Saved } from "../../tools/web/motus/saved.ts";

export const days = ["2027-01-01", "2027-01-02", "2027-01-03", "2027-01-04"] as const;

const seriesSettings = {
  "rounds/motus/normal": { game: "motus", variant: "motus", level: "normal", hard: "off" },
  "rounds/motus/easy": { game: "motus", variant: "motus", level: "easy", hard: "off" },
  "pendu/school": { game: "pendu", list: "school" },
};

/** They are slow, and the same few come again and again. */
const hints = new Map<string, string>();

export class Player {
  constructor(private readonly library: Library, private state: number) {}

  below(bound: number): number {
    this.state = Math.imul(this.state, 1664525) + 1013904223;
    return Math.floor(((this.state >>> 0) / 2 ** 32) * bound);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  /** Up to `most` moves that add to the games, and throw none away. */
  async playOn(saved: Saved, most: number): Promise<void> {
    for (let left = this.below(most + 1); left > 0; --left) {
      await this.pick<() => unknown>([
        () => this.daily(saved),
        () => this.series(saved),
        () => this.series(saved),
        () => this.single(saved, "simple", { game: "simple", target: this.pick(["Valise", "Voisin"]), moves: [] }),
        () => this.challenge(saved),
        () => this.solve(saved),
      ])();
    }
  }

  /** Starts afresh in the game for two or in Solve, or damages the storage. */
  upset(saved: Saved): void {
    this.pick([
      () => (saved.games.simple = {}),
      () => saved.solve.wordle?.rows.splice(0),
      () => saved.damaged.push(`part ${this.below(3)}`),
      () => (saved.results[`simple ${this.below(2)}`] ??= []).push(this.below(4) - 1),
      () => (saved.daily += `line ${this.below(3)}\n`),
    ])();
  }

  private async daily(saved: Saved): Promise<void> {
    const date = this.pick(days);
    const request = { log: saved.daily, date, today: this.pick([date, date, "2027-01-05"]), shown: [], hard: this.pick(["off", "hard"]) };
    const { round, board } = await this.library.call<DailyTurn>("daily", request);
    if (board.end) return;
    // Only a listed word is played here, and a hint names one.
    const position = [round.target, round.hard, ...round.moves].join();
    const line = hints.get(position) ?? (await this.library.call<{ line: string }>("hint", { round })).line;
    hints.set(position, line);
    const listed = { guess: /[A-Z]{6}/.exec(line)?.[0] ?? "" };
    const move = this.pick<Move>([{ guess: round.target }, { guess: round.target }, listed, listed, { hinted: true }, { giveUp: true }]);
    saved.daily = (await this.library.call<DailyTurn>("daily", { ...request, move })).log;
  }

  private async moved(round: Round): Promise<Round> {
    if ((await this.library.call<Turn>("turn", { round })).board.end) return round;
    const letter = String.fromCharCode(65 + this.below(26));
    const miss = round.game === "pendu" ? letter : round.target.slice(0, -2) + letter + "W";
    const missed = { round: { ...round, moves: [...new Set([...round.moves, miss])] } };
    const won = { round, move: { guess: round.target } };
    const request = this.pick([missed, missed, won, won, { round, move: { hinted: true } }, { round, move: { giveUp: true } }]);
    return (await this.library.call<Turn>("turn", request)).round;
  }

  private async series(saved: Saved): Promise<void> {
    const [name, settings] = this.pick(Object.entries(seriesSettings));
    const game = (saved.games[name] ??= {});
    const series = (game.series ??= { seed: this.below(2 ** 32), number: 1, total: 0 });
    const round = game.round ?? (await this.library.call<Round>("draw", { ...settings, ...series }));
    const { end } = (await this.library.call<Turn>("turn", { round })).board;
    if (end) saved.games[name] = { series: { ...series, number: series.number + 1, total: series.total + (end.score ?? 0) } };
    else game.round = await this.moved(round);
  }

  private async single(saved: Saved, name: string, start: Round): Promise<void> {
    saved.games[name] = { round: await this.moved(saved.games[name]?.round ?? start) };
  }

  private challenge(saved: Saved): Promise<void> {
    const target = this.pick(["BANANE", "CHEVAL"]);
    return this.single(saved, `challenge/${target}`, { game: "motus", variant: "motus", tries: 6, hard: "off", target, moves: [] });
  }

  private solve(saved: Saved): void {
    const position = (saved.solve[this.pick(["wordle", "lemot"])] ??= { length: 5, first: "", rows: [], refused: [], hard: false });
    if (this.below(3) > 0) position.rows.push({ word: this.pick(["CRANE", "SLATE"]), tiles: this.pick(["00102", "00102", "10000"]) });
    else position.refused = [...new Set([...position.refused, this.pick(["BAILS", "MOIRE", "TARIE"])])];
  }
}
