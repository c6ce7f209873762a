// The suggestions, and the words that still fit.
import * as sentences from "sentences";
import { h, type Child } from "../../shared/dom.ts";
import { catalogue, decimal } from "../../shared/messages.ts";
import { button, iconButton, singly } from "../controls.ts";
import type { Advice } from "./types.ts";

const t = catalogue(sentences.solveAdvice);

export function summaryOf(advice: Advice): string {
  if (advice.contradictingRow) return t("contradiction", advice.contradictingRow);
  if (advice.remaining === 0) return t("noWord");
  return advice.likeliestOthers.length > 0 && !advice.solved ? t("ifUsual", advice.summary) : advice.summary;
}

export function adviceContent(advice: Advice, play: (word: string) => void, refuse: (word: string) => void): Child {
  const warning = advice.warning && h("p", { class: "error" }, advice.warning);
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
