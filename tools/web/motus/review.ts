import { CoreError, isCancelled } from "../shared/core.ts";
import { fill, h, type Child } from "../shared/dom.ts";
import { catalogue } from "../shared/messages.ts";
import { openDialog, sentenceOf } from "./controls.ts";
import type { Job } from "./job.ts";
import { smallGrid, tileRow, type Rules, type TileRow } from "./tiles.ts";

const t = catalogue({
  title: ["Review", "Bilan de la partie"],
  judgedAs: ["Judged as a game of {0}.", "Jugée comme une partie de {0}."],
  remedy: ["Paste the share text, or give the answer.", "Collez le texte de partage, ou donnez la réponse."],
  english: [
    "These words look English, and this game is French. For an English game, choose Wordle.",
    "Ces mots semblent anglais, et ce jeu est français. Pour une partie en anglais, choisissez Wordle.",
  ],
});

export const englishWarning = (): HTMLElement => h("p", { class: "error" }, t("english"));

interface Review {
  rules: Rules;
  result: string;
  marks: string;
  rows: (TileRow & { marks: string; comments: string[] })[];
  notes: string[];
  game?: string;
  looksEnglish?: boolean;
}

function contentOf({ rules, result, marks, rows, notes, game, looksEnglish }: Review): Child {
  return [
    looksEnglish && englishWarning(),
    h("div", { role: "status" }, h("p", { class: "headline" }, marks), h("p", {}, result)),
    h("ol", { class: "review" }, rows.map((row) =>
      h("li", {},
        smallGrid(rules, row.word.length, tileRow(row)),
        h("p", { class: "marks" }, row.marks),
        row.comments.map((comment) => h("p", {}, comment))))),
    [...(game ? [t("judgedAs", game)] : []), ...notes].map((note) => h("p", { class: "soft" }, note)),
  ];
}

function problemOf(error: unknown): string {
  const lacksColours = error instanceof CoreError && ["review.no_verdict", "review.no_grid"].includes(error.code);
  return lacksColours ? `${sentenceOf(error)} ${t("remedy")}` : sentenceOf(error);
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
