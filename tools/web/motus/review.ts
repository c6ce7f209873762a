import * as sentences from "sentences";
import { isCancelled, problemOf } from "../shared/core.ts";
import { fill, h, type Child } from "../shared/dom.ts";
import { catalogue } from "../shared/messages.ts";
import { openDialog } from "./controls.ts";
import type { Job } from "./job.ts";
import { smallGrid, tileRow, type Rules, type TileRow } from "./tiles.ts";

const t = catalogue(sentences.review);

interface Review {
  rules: Rules;
  result: string;
  marks: string;
  rows: (TileRow & { marks: string; comments: string[] })[];
  notes: string[];
  game?: string;
  warning?: string;
}

function contentOf({ rules, result, marks, rows, notes, game, warning }: Review): Child {
  return [
    warning && h("p", { class: "error" }, warning),
    h("div", { role: "status" }, h("p", { class: "headline" }, marks), h("p", {}, result)),
    h("ol", { class: "review" }, rows.map((row) =>
      h("li", {},
        smallGrid(rules, row.word.length, tileRow(row)),
        h("p", { class: "marks" }, row.marks),
        row.comments.map((comment) => h("p", {}, comment))))),
    [...(game ? [t("judgedAs", game)] : []), ...notes].map((note) => h("p", { class: "soft" }, note)),
  ];
}

/** Makes one of the calls that give a review, in a dialog. Closing that cancels it. */
export async function showReview(job: Job, name: string, request: object): Promise<void> {
  const body = h("div", { class: "stack" }, job.element);
  const { element } = openDialog(() => [t("title"), body]);
  element.addEventListener("close", () => job.cancel());
  try {
    fill(body, contentOf(await job.call<Review>(name, request)));
  } catch (error) {
    if (isCancelled(error)) element.close();
    else fill(body, h("p", { class: "error", role: "alert" }, problemOf(error)));
  }
}
