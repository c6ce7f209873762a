// Asks which of two games an import keeps.
import * as sentences from "sentences";
import type { Core } from "../shared/core.ts";
import { h } from "../shared/dom.ts";
import { catalogue } from "../shared/messages.ts";
import { button, closeDialog, openDialog } from "./controls.ts";
import type { Question, Questions, Standing } from "./merge.ts";
import { seriesLabel, titleOf } from "./play/modes.ts";
import type { Position, RealGame } from "./solve/types.ts";

const t = catalogue(sentences.mergeDialog);

/** The guesses, and never the word to find. */
function gameInWords({ game: { series, round }, turn, points }: Standing, name: string): string {
  const total = series && name.startsWith("rounds/") && seriesLabel(series, points);
  const guesses = round && t(turn?.board.end ? "over" : "underWay", round.moves.join(", ").toUpperCase() || t("noGuess"));
  return [total, guesses].filter(Boolean).join(" · ") || t("noGuess");
}

const positionInWords = ({ rows }: Position): string =>
  rows.map(({ word, tiles }) => t("row", word, tiles.split("2").length - 1, t("misplaced", tiles.split("1").length - 1))).join(", ");

function choices<Value>(
  title: string,
  { name, rivals }: Question<Value>,
  inWords: (value: Value, name: string) => string,
): HTMLElement {
  return h("fieldset", { class: "rivals" },
    h("legend", {}, title),
    rivals.map((rival, i) =>
      h("label", { class: "check" },
        h("input", { type: "radio", name: title + name, checked: i === 0, onchange: () => rival.keep() }),
        h("span", {}, h("strong", {}, t(rival.isOwn ? "own" : "file")), " ", inWords(rival.value, name)))));
}

/** Each answer changes the merged games. Gives whether to save them. */
export async function askWhichToKeep(core: Core, { games, solve }: Questions, file: string): Promise<boolean> {
  if (games.length + solve.length === 0) return true;
  const titles = new Map((await core.call<RealGame[]>("real_games")).map(({ name, title }) => [name, title]));
  const agree = (): void => element.close("agreed");
  const { element } = openDialog(() => [
    t("title"),
    h("p", {}, t("intro", file)),
    games.map((question) => choices(titleOf(question.name), question, gameInWords)),
    solve.map((question) => choices(t("solve", titles.get(question.name) ?? question.name), question, positionInWords)),
    h("div", { class: "columns" }, button(t("cancel"), closeDialog), button(t("confirm"), agree, { class: "primary" })),
  ]);
  await new Promise((done) => element.addEventListener("close", done));
  return element.returnValue === "agreed";
}
