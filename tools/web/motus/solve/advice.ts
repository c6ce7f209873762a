// The suggestions, and the words that still fit.
import { h, type Child } from "../../shared/dom.ts";
import { catalogue, decimal } from "../../shared/messages.ts";
import { button, iconButton, singly } from "../controls.ts";
import { englishWarning } from "../review.ts";
import type { Advice } from "./types.ts";

const t = catalogue({
  word: ["Best guesses", "Meilleurs essais"],
  chance: ["Wins now", "Gagne aussitôt"],
  left: ["Mean words left", "Reste en moyenne"],
  refused: ["Refused", "Refusé"],
  play: ["Play {0}", "Jouer {0}"],
  refuse: ["The game refused {0}", "Le jeu a refusé {0}"],
  cannotWin: ["no", "non"],
  candidates: ["Words that fit, the likeliest first", "Mots possibles, du plus probable au moins probable"],
  more: ["and {0} more", "et {0} {0:autre|autres}"],
  ifUsual: ["{0}, if the answer is a common word", "{0}, si la réponse est un mot courant"],
  contradiction: [
    "No word fits after row {0}. Check its colours, and those before it.",
    "Aucun mot ne convient après la ligne {0}. Vérifiez ses couleurs, et celles d’avant.",
  ],
  noWord: [
    "No known word fits. Check the length and the first letter.",
    "Aucun mot connu ne convient. Vérifiez la longueur et la première lettre.",
  ],
  others: [
    "{0} other accepted {0:word fits|words fit} too, such as {1}. The chances hold only if the answer is none of them.",
    "{0} {0:autre mot accepté convient|autres mots acceptés conviennent} aussi, comme {1}. Les chances ne valent que si la réponse n’est pas parmi eux.",
  ],
  avoided: [
    "{0} other {0:word fits|words fit} too, but {0:is|are} crude or obscure.",
    "{0} {0:autre mot convient aussi, mais il est grossier ou obscur|autres mots conviennent aussi, mais ils sont grossiers ou obscurs}.",
  ],
});

export function summaryOf(advice: Advice): string {
  if (advice.contradictingRow) return t("contradiction", advice.contradictingRow);
  if (advice.remaining === 0) return t("noWord");
  return advice.likeliestOthers.length > 0 && !advice.solved ? t("ifUsual", advice.summary) : advice.summary;
}

export function adviceContent(advice: Advice, play: (word: string) => void, refuse: (word: string) => void): Child {
  const warning = advice.looksEnglish && englishWarning();
  if (advice.solved || advice.remaining === 0) return warning;
  const { suggestions, candidates, remaining, others, likeliestOthers, widened } = advice;
  const playButton = (word: string, id?: string): HTMLElement =>
    button(word, singly(() => play(word)), { id, class: "suggestion", "aria-label": t("play", word) });
  const othersNote = likeliestOthers.length > 0 ? t("others", others, likeliestOthers.join(", ")) : t("avoided", others);
  return [
    warning,
    widened !== "" && h("p", { class: "soft" }, widened),
    h("table", { class: "suggestions" },
      h("thead", {}, h("tr", {},
        h("th", { scope: "col" }, t("word")),
        h("th", { scope: "col", class: "number" }, t("chance")),
        h("th", { scope: "col", class: "number" }, t("left")),
        h("th", { scope: "col", class: "number" }, t("refused")))),
      h("tbody", {}, suggestions.map(({ word, chance, expectedLeft }, i) =>
        h("tr", {},
          h("th", { scope: "row" }, playButton(word, `suggestion-${i}`)),
          h("td", { class: chance ? "number chance" : "number soft" }, chance ?? t("cannotWin")),
          h("td", { class: "number" }, decimal(expectedLeft, 1)),
          h("td", { class: "number" }, iconButton("refuse", t("refuse", word), singly(() => refuse(word)), `refuse-${i}`)))))),
    others > 0 && h("p", { class: "soft" }, othersNote),
    h("details", { open: remaining <= 100 },
      h("summary", {}, t("candidates")),
      h("div", { class: "candidates" },
        candidates.map((word) => playButton(word)),
        remaining > candidates.length && h("span", { class: "soft" }, t("more", remaining - candidates.length)))),
  ];
}
