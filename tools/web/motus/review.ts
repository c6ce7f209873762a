import * as sentences from "sentences";
import { isCancelled, problemOf } from "../shared/core.ts";
import { fill, h, type Child } from "../shared/dom.ts";
import { catalogue } from "../shared/messages.ts";
import { openDialog } from "./controls.ts";
import type { Job } from "./job.ts";
import { smallGrid, tileRow, type Rules, type TileRow } from "./tiles.ts";

const t = catalogue(sentences.review);

interface Gauge {
  name: string;
  value: string;
  share: number;
}

/** As `ReviewWording` in motus/review_wording.hpp. */
interface Review {
  rules: Rules;
  result: string;
  marks: string;
  rows: (TileRow & { sentence: string; wordsLeft: string; gauges: Gauge[]; details: string[] })[];
  legend: string[];
  details: string[];
  game?: string;
  warning?: string;
}

/** French puts a space before some signs, where a line must not break. */
const unbroken = (text: string): string => text.replace(/ (?=[:;%])/g, "\u00A0");

const gauge = ({ name, value, share }: Gauge): HTMLElement =>
  h("div", { style: `--share:${share}` }, h("dt", {}, name), h("dd", {}, value));

function contentOf({ rules, result, marks, rows, legend, details, game, warning }: Review): Child {
  const note = (text: string): HTMLElement => h("p", { class: "soft" }, unbroken(text));
  return [
    warning && h("p", { class: "error" }, warning),
    h("div", { role: "status" }, h("p", { class: "headline" }, result), h("p", {}, marks)),
    h("ol", { class: "review" }, rows.map((row) =>
      h("li", {},
        smallGrid(rules, row.word.length, tileRow(row)),
        h("p", { class: "sentence" }, unbroken(row.sentence)),
        h("dl", { class: "gauges" }, row.gauges.map(gauge)),
        row.wordsLeft && note(row.wordsLeft)))),
    legend.map(note),
    game && note(t("judgedAs", game)),
    h("details", { class: "folded" },
      h("summary", {}, t("details")),
      h("div", { class: "stack" },
        rows.map((row, i) =>
          h("div", {}, h("h3", {}, `${i + 1}. ${row.word}`), h("ul", {}, row.details.map((line) => h("li", {}, unbroken(line)))))),
        details.map(note))),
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
