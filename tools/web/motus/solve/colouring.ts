// How far the player has got with the colours of the last row. Until they are right, its advice would mislead.
import { recall, remember } from "../../shared/scraps.ts";
import type { Position } from "./types.ts";

const stages = ["done", "untouched", "begun"] as const;
export type Stage = (typeof stages)[number];

// It outlasts a reload, since a phone may drop the page while the player looks at the game.
const keyOf = (game: string): string => `motus.colouring.${game}`;
const textOf = ({ rows }: Position, stage: Stage): string => [rows.length, rows.at(-1)?.word, stage].join();

export const stageOf = (game: string, position: Position): Stage =>
  stages.find((stage) => recall(keyOf(game)) === textOf(position, stage)) ?? "done";

export const setStage = (game: string, position: Position, stage: Stage): void => remember(keyOf(game), textOf(position, stage));
