// The suggestions, and the words that still fit.
import * as sentences from "sentences";
import { h, type Child } from "../../shared/dom.ts";
import { catalogue, decimal } from "../../shared/messages.ts";
import { button, iconButton, singly } from "../controls.ts";
import { Disclosure } from "../disclosure.ts";
import type { Advice } from "./types.ts";

const t = catalogue(sentences.solveAdvice);

export function summaryOf(advice: Advice): string {
  if (advice.contradictingRow) return t("contradiction", advice.contradictingRow);
  if (advice.remaining === 0) return t("noWord");
  return advice.summary;
}

const figuresBox = new Disclosure("solve-figures");

function figuresOf({ suggestions, claims }: Advice): HTMLElement {
  const isScored = suggestions[0]?.score !== undefined;
  const columns = isScored ? (["score", "risk", "bits"] as const) : (["bits"] as const);
  return figuresBox.draw(t("details"),
    h("div", { class: "stack" },
      h("table", { class: "figures-table" },
        h("thead", {}, h("tr", {},
          h("th", { scope: "col" }, t("word")),
          columns.map((name) => h("th", { scope: "col", class: "number" }, t(name))))),
        h("tbody", {}, suggestions.map(({ word, bits, score = 0, risk }) =>
          h("tr", {},
            h("th", { scope: "row" }, word),
            columns.map((name) => h("td", { class: "number" }, { score: decimal(score, 2), risk, bits: decimal(bits, 2) }[name])))))),
      [...columns.map((name) => t(`${name}Legend`)), ...claims].map((note) => h("p", { class: "soft" }, note))));
}

/** Without `play`, there is no try left. */
export function adviceContent(advice: Advice, play: ((word: string) => void) | undefined, refuse: (word: string) => void): Child {
  const warning = advice.warning && h("p", { class: "error" }, advice.warning);
  if (advice.solved || advice.remaining === 0) return warning;
  const { suggestions, candidates, remaining, doubts } = advice;
  const playButton = (word: string, id?: string): HTMLElement => play
    ? button(word, singly(() => play(word)), { id, class: "suggestion", "aria-label": t("play", word) })
    : h("span", {}, word);
  return [
    warning,
    play && [
      h("table", { class: "suggestions" },
        h("thead", {}, h("tr", {},
          h("th", { scope: "col" }, t("word")),
          h("th", { scope: "col", class: "number" }, t("chance")),
          h("th", { scope: "col", class: "number" }, t("refused")))),
        h("tbody", {}, suggestions.map(({ word, chance }, i) =>
          h("tr", {},
            h("th", { scope: "row" }, playButton(word, `suggestion-${i}`)),
            h("td", { class: chance ? "number chance" : "number soft" }, chance ?? t("cannotWin")),
            h("td", { class: "number" }, iconButton("refuse", t("refuse", word), singly(() => refuse(word)), `refuse-${i}`)))))),
      h("p", { class: "soft" }, t("legend")),
    ],
    doubts.map((note) => h("p", { class: "soft" }, note)),
    h("details", { open: remaining <= 100 },
      h("summary", {}, t("candidates")),
      h("div", { class: "candidates" },
        candidates.map((word) => playButton(word)),
        remaining > candidates.length && h("span", { class: "soft" }, t("more", remaining - candidates.length)))),
    play && figuresOf(advice),
  ];
}
