// The stored form, which is also that of an exported file. docs/browser.md describes it.
import type { Round } from "./play/types.ts";
import type { Position } from "./solve/types.ts";

const format = "motus-web";
const version = 1;

export interface Series {
  seed: number;
  /** Of the round in hand, from 1. */
  number: number;
  /** The score of the rounds before it. */
  total: number;
}

/** A round of a series is kept from its first move on. */
export interface Game {
  round?: Round;
  series?: Series;
}

export interface Saved {
  format: typeof format;
  version: typeof version;
  /** The text of motus-play's daily.txt. */
  daily: string;
  games: Record<string, Game>;
  solve: Record<string, Position>;
  /** Whatever could not be read, as it was. */
  damaged: string[];
}

export const nothingSaved = (): Saved => ({ format, version, daily: "", games: {}, solve: {}, damaged: [] });

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isText = (value: unknown): value is string => typeof value === "string";
const isTexts = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText);
const isCount = (value: unknown, most: number): boolean =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) <= most;

// Only the shape is checked here. The library judges the words.
export const isRound = (round: unknown): round is Round =>
  isObject(round) && isText(round.game) && isText(round.target) && isTexts(round.moves);

const isSeries = (series: unknown): boolean =>
  isObject(series) && isCount(series.seed, 2 ** 32) && isCount(series.number, 1e6) && isCount(series.total, 1e12);

const isGame = (game: unknown): game is Game =>
  isObject(game) &&
  (game.round === undefined || isRound(game.round)) &&
  (game.series === undefined || isSeries(game.series));

const isRow = (row: unknown): boolean => isObject(row) && isText(row.word) && isText(row.tiles);

const isPosition = (position: unknown): position is Position =>
  isObject(position) && isCount(position.length, 20) && isText(position.first) &&
  typeof position.hard === "boolean" && isTexts(position.refused) &&
  Array.isArray(position.rows) && position.rows.every(isRow);

function sound<Value>(part: unknown, isSound: (value: unknown) => value is Value, damaged: string[]): Record<string, Value> {
  if (!isObject(part)) {
    if (part !== undefined) damaged.push(JSON.stringify(part));
    return {};
  }
  return Object.fromEntries(Object.entries(part).flatMap(([name, value]) => {
    if (isSound(value)) return [[name, value]];
    damaged.push(JSON.stringify({ [name]: value }));
    return [];
  }));
}

/** Keeps every part that is sound, and moves the others to `damaged`. */
export function parseSaved(text: string): Saved | "newer" | "foreign" {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return "foreign";
  }
  if (!isObject(json) || json.format !== format || typeof json.version !== "number") return "foreign";
  if (json.version > version) return "newer";
  const damaged = isTexts(json.damaged) ? json.damaged : [];
  if (json.damaged !== undefined && !isTexts(json.damaged)) damaged.push(JSON.stringify(json.damaged));
  if (json.daily !== undefined && !isText(json.daily)) damaged.push(JSON.stringify(json.daily));
  return {
    ...json,
    format,
    version,
    daily: isText(json.daily) ? json.daily : "",
    games: sound(json.games, isGame, damaged),
    solve: sound(json.solve, isPosition, damaged),
    damaged,
  };
}
