// The stored form, which is also that of an exported file. docs/files.md describes it.
import { games, variants, type Round } from "./play/types.ts";
import type { Position } from "./solve/types.ts";

const format = "motus-web";
// Version 1 is the same without `results`.
const version = 2;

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
  /** How the finished rounds went. play/results.ts says how they are named and counted. */
  results: Record<string, number[]>;
  /** Whatever could not be read, as it was. */
  damaged: string[];
}

export const nothingSaved = (): Saved => ({ format, version, daily: "", games: {}, solve: {}, results: {}, damaged: [] });

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isText = (value: unknown): value is string => typeof value === "string";
const isTexts = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText);
const isOneOf = (value: unknown, names: readonly unknown[]): boolean => names.includes(value);
const isCount = (value: unknown, most: number): boolean =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) <= most;

// Only the shape is checked here. The library judges the words.
export const isRound = (round: unknown): round is Round =>
  isObject(round) && isOneOf(round.game, games) && isOneOf(round.variant ?? "motus", variants) &&
  isText(round.target) && isTexts(round.moves);

const isSeries = (series: unknown): boolean =>
  isObject(series) && isCount(series.seed, 2 ** 32) && isCount(series.number, 1e6) && isCount(series.total, 1e12);

const isGame = (game: unknown): game is Game =>
  isObject(game) &&
  (game.round === undefined || isRound(game.round)) &&
  (game.series === undefined || isSeries(game.series));

const isResults = (results: unknown): results is number[] =>
  Array.isArray(results) && results.every((result) => result === -1 || isCount(result, 100));

const isRow = (row: unknown): boolean => isObject(row) && isText(row.word) && isText(row.tiles);

export const isPosition = (position: unknown): position is Position =>
  isObject(position) && isCount(position.length, 20) && isText(position.first) &&
  typeof position.hard === "boolean" && isTexts(position.refused) &&
  Array.isArray(position.rows) && position.rows.every(isRow);

/** Keeps every part that is sound. If any is not, it moves to `damaged`, and `onDamage` is told. */
export function parseSaved(text: string, onDamage?: () => void): Saved | "newer" | "foreign" {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return "foreign";
  }
  if (!isObject(json) || json.format !== format || typeof json.version !== "number") return "foreign";
  if (json.version > version) return "newer";
  const damaged: string[] = [];
  function whole<Value>(part: unknown, isSound: (value: unknown) => value is Value, empty: Value): Value {
    if (isSound(part)) return part;
    if (part !== undefined) damaged.push(JSON.stringify(part));
    return empty;
  }
  function entries<Value>(part: unknown, isSound: (value: unknown) => value is Value): Record<string, Value> {
    return Object.fromEntries(Object.entries(whole(part, isObject, {})).flatMap(([name, value]) => {
      if (isSound(value)) return [[name, value]];
      damaged.push(JSON.stringify({ [name]: value }));
      return [];
    }));
  }
  const saved: Saved = {
    ...json,
    format,
    version,
    daily: whole(json.daily, isText, ""),
    games: entries(json.games, isGame),
    solve: entries(json.solve, isPosition),
    results: entries(json.results, isResults),
    damaged: whole(json.damaged, isTexts, []).concat(damaged),
  };
  if (damaged.length > 0) onDamage?.();
  return saved;
}
