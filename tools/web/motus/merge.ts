// Two sets of saved games as one. Each name keeps the greater of its two games in one fixed order, which every move
// climbs. So neither the direction nor the order of imports matters, and nothing is ever added up twice.
import { pointsOf, resume, type Library } from "./play/resume.ts";
import type { Turn } from "./play/types.ts";
import type { Game, Saved } from "./saved.ts";
import type { Position } from "./solve/types.ts";

export interface Standing {
  game: Game;
  turn: Turn | undefined;
  points: number;
}

export interface Rival<Value> {
  value: Value;
  isOwn: boolean;
  /** Puts this one in the merged games, in place of the other. */
  keep(): void;
}

/** Two games of one name, each with something that the other lacks. The better is first, and is kept unless told. */
export interface Question<Value> {
  name: string;
  rivals: [Rival<Value>, Rival<Value>];
}

export interface Questions {
  games: Question<Standing>[];
  solve: Question<Position>[];
}

export interface Merge {
  saved: Saved;
  questions: Questions;
  /** How many games gave way to a better one, unasked. */
  outdone: number;
}

/** How to judge two values of one name. */
interface Judge<Value> {
  /** The first figure that differs decides. */
  merit(value: Value): number[];
  /** What is stored of it, to tell equal values and to break ties. */
  stored(value: Value): unknown;
  isBegun(value: Value): boolean;
  /** Nobody would choose `lesser`. */
  outdoes(better: Value, lesser: Value): boolean;
}

const gameJudge: Judge<Standing> = {
  merit({ game: { series, round }, turn, points }) {
    const start = [points, series?.number ?? 0, Number(!!round)];
    if (!round || !turn) return start;
    const { end, misses } = turn.board;
    const play = end?.won ? -(misses ?? round.moves.length) : round.moves.length;
    // A hint takes a game further, but makes a finished one less good.
    return [...start, Number(!!end), Number(!!end?.won), play, Number(!!round.hinted !== !!end)];
  },
  stored: ({ game }) => game,
  isBegun: ({ game, points }) => game.round !== undefined || points > 0,
  outdoes(better, lesser) {
    const [ahead, behind] = [better.game.series, lesser.game.series];
    // One seed draws the same words, so these are two copies of one series.
    if (ahead && ahead.seed === behind?.seed) return ahead.number >= behind.number && ahead.total >= behind.total;
    if (lesser.points > 0) return false;
    const isOver = !lesser.turn || lesser.turn.board.end !== undefined;
    return isOver || better.points > 0 || better.game.round?.target === lesser.game.round?.target;
  },
};

const positionJudge: Judge<Position> = {
  merit: ({ rows, first, hard }) => [rows.length, first.length, Number(hard)],
  stored: (position) => ({ ...position, refused: [] }),
  isBegun: ({ rows }) => rows.length > 0,
  outdoes: (better, lesser) =>
    lesser.rows.every(({ word, tiles }, i) => better.rows[i]?.word === word && better.rows[i].tiles === tiles),
};

/** JSON that does not depend on the order of the fields. */
const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, part: unknown) =>
    typeof part === "object" && part !== null && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part);

const union = (...lists: Iterable<string>[]): string[] => [...new Set(lists.flatMap((list) => [...list]))].sort();

function isBetter<Value>(judge: Judge<Value>, a: Value, b: Value): boolean {
  const others = judge.merit(b);
  const lead = judge.merit(a).map((figure, i) => figure - (others[i] ?? 0)).find((difference) => difference !== 0);
  return lead === undefined ? canonical(judge.stored(a)) > canonical(judge.stored(b)) : lead > 0;
}

function mergeNamed<Value>(
  judge: Judge<Value>,
  own: Map<string, Value>,
  other: Map<string, Value>,
  keep: (name: string, value: Value) => void,
): { questions: Question<Value>[]; outdone: number } {
  const questions: Question<Value>[] = [];
  let outdone = 0;
  for (const name of union(own.keys(), other.keys())) {
    const [better, lesser] = [own, other]
      .flatMap((side) => {
        const value = side.get(name);
        return value === undefined ? [] : [{ value, isOwn: side === own, keep: () => keep(name, value) }];
      })
      .sort((a, b) => (isBetter(judge, a.value, b.value) ? -1 : 1));
    better?.keep();
    if (!better || !lesser || !judge.isBegun(lesser.value)) continue;
    if (!judge.outdoes(better.value, lesser.value)) questions.push({ name, rivals: [better, lesser] });
    else if (isBetter(judge, better.value, lesser.value)) ++outdone;
  }
  return { questions, outdone };
}

/** A round that the library refuses goes to `merged`'s damaged data, so that it replaces no sound one. */
async function standingsOf(library: Library, { games }: Saved, merged: Saved): Promise<Map<string, Standing>> {
  const standings = new Map<string, Standing>();
  for (const [name, game] of Object.entries(structuredClone(games))) {
    const turn = await resume(library, merged, game);
    standings.set(name, { game, turn, points: game.series ? pointsOf(game.series, turn) : 0 });
  }
  return standings;
}

/** Changes neither. `file` names `other` in an error. */
export async function mergeSaved(library: Library, own: Saved, other: Saved, file: string): Promise<Merge> {
  const daily = await library.call<{ log: string; outdone: number }>("merge", { log: own.daily, other: other.daily, file });
  const saved: Saved = { ...own, daily: daily.log, games: {}, solve: {}, damaged: [] };
  const [ownGames, otherGames] = [await standingsOf(library, own, saved), await standingsOf(library, other, saved)];
  saved.damaged = union(own.damaged, other.damaged, saved.damaged);
  const games = mergeNamed(gameJudge, ownGames, otherGames, (name, { game }) => (saved.games[name] = game));
  const [ownSolve, otherSolve] = [new Map(Object.entries(own.solve)), new Map(Object.entries(other.solve))];
  const solve = mergeNamed(positionJudge, ownSolve, otherSolve, (name, position) => {
    saved.solve[name] = { ...position, refused: union(ownSolve.get(name)?.refused ?? [], otherSolve.get(name)?.refused ?? []) };
  });
  // Each list is written by one browser, which only adds to it.
  saved.results = Object.fromEntries(union(Object.keys(own.results), Object.keys(other.results)).map((name) => {
    const lists = [own.results[name] ?? [], other.results[name] ?? []];
    return [name, lists.sort((a, b) => b.length - a.length || (a.join() < b.join() ? -1 : 1))[0] ?? []];
  }));
  return {
    saved,
    questions: { games: games.questions, solve: solve.questions },
    outdone: daily.outdone + games.outdone + solve.outdone,
  };
}
