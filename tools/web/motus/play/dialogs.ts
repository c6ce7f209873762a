// What Play shows over the board.
import * as sentences from "sentences";
import { field, h, type Child } from "../../shared/dom.ts";
import { catalogue, decimal, percent } from "../../shared/messages.ts";
import { button, closeDialog, form, openDialog, wordInput } from "../controls.ts";
import { smallGrid, tile, tileNames, tileRow } from "../tiles.ts";
import type { Board, Statistics } from "./types.ts";

const t = catalogue(sentences.playDialogs);

const figure = (name: string, value: Child): HTMLElement => h("div", {}, h("dt", {}, name), h("dd", {}, value));

/** For the end of a daily game, whose note gives the streak. */
export const dailyFigures = ({ played, percentWon, bestStreak }: Statistics, countdown?: HTMLElement): HTMLElement =>
  h("dl", { class: "figures" },
    figure(t("played"), decimal(played)),
    figure(t("won"), percent(percentWon / 100)),
    figure(t("best"), decimal(bestStreak)),
    countdown && figure(t("nextWord"), countdown));

export function openStatistics(totals: Statistics & { subject: string }): void {
  const { countsMisses, hinted = 0, damaged = 0 } = totals;
  const most = Math.max(1, ...totals.wins);
  const first = countsMisses ? 0 : 1;
  openDialog(() => [
    t("statistics"),
    h("p", { class: "soft" }, totals.subject),
    h("dl", { class: "figures" },
      figure(t("played"), decimal(totals.played)),
      figure(t("won"), percent(totals.percentWon / 100)),
      figure(t("streak"), decimal(totals.streak)),
      figure(t("best"), decimal(totals.bestStreak))),
    h("h3", {}, t(countsMisses ? "byMisses" : "histogram")),
    h("div", { class: "histogram" }, totals.wins.map((wins, i) =>
      h("div", { role: "img", "aria-label": t(countsMisses ? "missesBar" : "bar", i + first, wins) },
        decimal(i + first),
        h("span", { class: wins > 0 && "some", style: `--share:${wins / most}` }, decimal(wins))))),
    hinted > 0 && h("p", { class: "soft" }, t("hinted", hinted)),
    damaged > 0 && h("p", { class: "soft" }, t("damaged", damaged)),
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
  const submit = (): void => {
    closeDialog();
    play(word.value);
  };
  openDialog(() => [t("wholeWord"), form(submit, field(t("wholeWordCost"), word), h("button", { class: "primary" }, t("play")))]);
}

export const dialogTitle = (name: "statistics" | "help"): string => t(name);
