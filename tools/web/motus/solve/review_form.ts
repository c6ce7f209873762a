import * as sentences from "sentences";
import { field, h } from "../../shared/dom.ts";
import { catalogue } from "../../shared/messages.ts";
import { form, wordInput } from "../controls.ts";

const t = catalogue(sentences.solveReviewForm);

export interface GameRecord {
  moves: string[];
  share?: string;
  target?: string;
}

/** Gives a function that draws the form, which keeps what was typed from one drawing to the next. */
export function createReviewForm(review: (record: GameRecord) => Promise<void>): () => HTMLElement {
  const share = h("textarea", { id: "share-text", rows: 5 });
  const words = wordInput("played-words");
  const target = wordInput("answer");
  let isOpen = false;
  const submit = (): Promise<void> =>
    review({ moves: words.value.split(/[\s,;]+/).filter(Boolean), share: share.value.trim(), target: target.value });
  return () => {
    const details: HTMLDetailsElement = h("details", { class: "card", open: isOpen, ontoggle: () => (isOpen = details.open) },
      h("summary", {}, t("title")),
      form(submit,
        field(t("share"), share),
        field(t("words"), words),
        field(t("target"), target),
        h("button", { class: "primary" }, t("review"))));
    return details;
  };
}
