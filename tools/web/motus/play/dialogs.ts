// What Play shows over the board.
import * as sentences from "sentences";
import type { Core } from "../../shared/core.ts";
import { h } from "../../shared/dom.ts";
import { catalogue, decimal, percent } from "../../shared/messages.ts";
import { button, closeDialog, field, form, openDialog, wordInput } from "../controls.ts";
import { smallGrid, tile, tileNames, tileRow } from "../tiles.ts";
import { today } from "./dates.ts";
import type { Board } from "./types.ts";

const t = catalogue(sentences.playDialogs);

interface Statistics {
  played: number;
  percentWon: number;
  hinted: number;
  streak: number;
  bestStreak: number;
  wins: number[];
  damaged: number;
}

export async function openStatistics(core: Core, log: string): Promise<void> {
  const totals = await core.call<Statistics>("statistics", { log, today: today() });
  const figure = (name: string, value: string): HTMLElement => h("div", {}, h("dt", {}, name), h("dd", {}, value));
  const most = Math.max(1, ...totals.wins);
  openDialog(() => [
    t("statistics"),
    h("p", { class: "soft" }, t("ofDaily")),
    h("dl", { class: "figures" },
      figure(t("played"), decimal(totals.played)),
      figure(t("won"), percent(totals.percentWon / 100)),
      figure(t("streak"), decimal(totals.streak)),
      figure(t("best"), decimal(totals.bestStreak))),
    h("h3", {}, t("histogram")),
    h("div", { class: "histogram" }, totals.wins.map((wins, i) =>
      h("div", { role: "img", "aria-label": t("bar", i + 1, wins) },
        decimal(i + 1),
        h("span", { class: wins > 0 && "some", style: `--share:${wins / most}` }, decimal(wins))))),
    totals.hinted > 0 && h("p", { class: "soft" }, t("hinted", totals.hinted)),
    totals.damaged > 0 && h("p", { class: "soft" }, t("damaged", totals.damaged)),
  ]);
}

/** The last row first. */
export function openExplanation({ rows, rules }: Board): void {
  openDialog(() => [
    t("why"),
    h("ol", { class: "review", reversed: true }, rows.map((row) =>
      h("li", {}, smallGrid(rules, row.word.length, tileRow(row)), row.why?.map((line) => h("p", {}, line)))).reverse()),
  ]);
}

export function openHelp(rules = "motus"): void {
  openDialog(() => [
    t("help"),
    h("p", {}, t("goal")),
    [...tileNames].reverse().map((name, i) =>
      h("p", { class: `legend ${rules}` }, h("span", { "aria-hidden": "true" }, tile("MOT".charAt(i), name)), t(name))),
    h("p", {}, t("pale")),
    h("p", { class: "soft" }, t("others")),
  ]);
}

export function askToGiveUp(giveUp: () => void): void {
  const confirm = (): void => {
    closeDialog();
    giveUp();
  };
  openDialog(() => [
    t("giveUp"),
    h("p", {}, t("giveUpCost")),
    h("div", { class: "columns" }, button(t("goOn"), closeDialog, { autofocus: true }), button(t("confirm"), confirm, { class: "primary" })),
  ]);
}

export function askWholeWord(play: (word: string) => void): void {
  const word = wordInput("whole-word", { autofocus: true, required: true, minlength: 2 });
  const submit = (): Promise<void> => {
    closeDialog();
    play(word.value);
    return Promise.resolve();
  };
  openDialog(() => [t("wholeWord"), form(submit, field(t("wholeWordCost"), word), h("button", { class: "primary" }, t("play")))]);
}

export const dialogTitle = (name: "statistics" | "help"): string => t(name);
