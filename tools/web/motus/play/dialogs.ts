// What Play shows over the board.
import type { Core } from "../../shared/core.ts";
import { h } from "../../shared/dom.ts";
import { catalogue, decimal, percent } from "../../shared/messages.ts";
import { button, closeDialog, field, form, openDialog, wordInput } from "../controls.ts";
import { smallGrid, tile, tileNames, tileRow } from "../tiles.ts";
import { today } from "./dates.ts";
import type { Board } from "./types.ts";

const t = catalogue({
  statistics: ["Statistics", "Statistiques"],
  ofDaily: ["Of the word of the day.", "Du mot du jour."],
  played: ["Played", "Parties"],
  won: ["Won", "Victoires"],
  streak: ["Streak", "Série"],
  best: ["Best streak", "Record"],
  histogram: ["Wins by number of tries", "Victoires par nombre d’essais"],
  bar: ["In {0} {0:try|tries}: {1}", "En {0} {0:essai|essais} : {1}"],
  hinted: ["{0} {0:win|wins} with a hint.", "{0} {0:victoire|victoires} avec indice."],
  damaged: [
    "{0} damaged {0:line is|lines are} kept, but not counted.",
    "{0} {0:ligne abîmée est conservée, mais ignorée|lignes abîmées sont conservées, mais ignorées}.",
  ],
  why: ["Why these colours?", "Pourquoi ces couleurs ?"],
  help: ["How to play", "Comment jouer"],
  goal: [
    "Find the word before the rows run out. Each guess is a real word of the same length, which in Motus starts with the given letter. Accents do not count.",
    "Trouvez le mot avant la dernière ligne. Chaque essai est un vrai mot de la même longueur qui, à Motus, commence par la lettre donnée. Les accents ne comptent pas.",
  ],
  placed: ["A framed square: the letter is in its place.", "Un carré encadré : la lettre est bien placée."],
  misplaced: ["A circle: the word has it in another place.", "Un rond : elle est ailleurs dans le mot."],
  absent: ["Bare: the word has none, or no more.", "Rien : le mot n’en a pas, ou plus."],
  pale: [
    "A pale letter was placed earlier; the dot key or Space takes it.",
    "Une lettre pâle est déjà trouvée ; la touche point ou l’espace la reprend.",
  ],
  others: [
    "For two: one player types a secret, and only placed letters are told. Hangman: guess a letter at a time.",
    "À deux : un joueur tape un mot secret, et seules les lettres bien placées sont données. Pendu : proposez une lettre à la fois.",
  ],
  giveUp: ["Give up?", "Abandonner ?"],
  giveUpCost: ["The word is shown, and the round is lost.", "Le mot est dévoilé, et la manche est perdue."],
  confirm: ["Give up", "Abandonner"],
  goOn: ["Keep playing", "Continuer"],
  wholeWord: ["The whole word", "Le mot entier"],
  wholeWordCost: ["Your word; a wrong one costs a miss", "Votre mot ; un mot faux coûte une erreur"],
  play: ["Play it", "Proposer"],
});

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
