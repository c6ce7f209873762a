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
  return advice.summary;
}

export function adviceContent(advice: Advice, play: (word: string) => void, refuse: (word: string) => void): Child {
  const warning = advice.warning && h("p", { class: "error" }, advice.warning);
  if (advice.solved || advice.remaining === 0) return warning;
  const { suggestions, candidates, remaining, notes } = advice;
  const playButton = (word: string, id?: string): HTMLElement =>
    button(word, singly(() => play(word)), { id, class: "suggestion", "aria-label": t("play", word) });
  const isScored = suggestions[0]?.score !== undefined;
  return [
    warning,
    h("table", { class: "suggestions" },
      h("thead", {}, h("tr", {},
        h("th", { scope: "col" }, t("word")),
        h("th", { scope: "col", class: "number" }, t("chance")),
        isScored && h("th", { scope: "col", class: "number risk" }, t("risk")),
        h("th", { scope: "col", class: "number" }, t(isScored ? "score" : "bits")),
        h("th", { scope: "col", class: "number" }, t("refused")))),
      h("tbody", {}, suggestions.map(({ word, chance, bits, score, risk }, i) =>
        h("tr", {},
          h("th", { scope: "row" }, playButton(word, `suggestion-${i}`)),
          h("td", { class: chance ? "number chance" : "number soft" }, chance ?? t("cannotWin")),
          isScored && h("td", { class: "number risk" }, risk),
          h("td", { class: "number" }, decimal(score ?? bits, 2)),
          h("td", { class: "number" }, iconButton("refuse", t("refuse", word), singly(() => refuse(word)), `refuse-${i}`)))))),
    [t(isScored ? "scoreLegend" : "bitsLegend"), ...notes].map((note) => h("p", { class: "soft" }, note)),
    h("details", { open: remaining <= 100 },
      h("summary", {}, t("candidates")),
      h("div", { class: "candidates" },
        candidates.map((word) => playButton(word)),
        remaining > candidates.length && h("span", { class: "soft" }, t("more", remaining - candidates.length)))),
  ];
}
