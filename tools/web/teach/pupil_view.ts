// One pupil: the sheet beside the code.
import * as sentences from "sentences";
import { problemOf } from "../shared/core.ts";
import { choice, fill, h } from "../shared/dom.ts";
import { catalogue } from "../shared/messages.ts";
import { fixedText, pointsText, type View } from "./controls.ts";
import { decisionForm } from "./decision_form.ts";
import type { Assignment, PupilFile } from "./library.ts";
import type { Session } from "./session.ts";
import { statusLabel } from "./table_view.ts";

const t = catalogue(sentences.teachPupil);

/** A line that wraps goes on under its own indentation. */
const sheetLines = (text: string): HTMLElement[] =>
  text.split(/(?<=\n)/).map((line) => h("span", { style: `--indent: ${line.search(/[^ ]|$/) + 2}ch` }, line));

function codeView(files: PupilFile[]): HTMLElement {
  const listing = h("div");
  const show = (index: number): void => {
    const text = files[index]?.text?.replace(/\r\n?/g, "\n").trimEnd();
    // A document, such as a PDF, comes without its content.
    if (!text) {
      fill(listing, h("p", { class: "soft" }, t(files.length > 0 ? "notText" : "noFile")));
      return;
    }
    const numbers = text.split("\n").map((_, line) => line + 1).join("\n");
    fill(listing, fixedText(t("code"), { class: "code" }, h("span", { "aria-hidden": "true" }, numbers), h("code", {}, text)));
  };
  show(0);
  return h("div", { class: "stack" },
    files.length > 1
      ? choice("file", t("file"), files.map(({ name }, index) => [index, name] as const), 0, show)
      : h("p", { class: "soft" }, files[0]?.name),
    listing);
}

export function pupilView(session: Session, assignment: Assignment, pupil: number): View {
  const score = h("p", { id: "score", class: "score", role: "status" });
  const links = h("nav", { class: "cluster", "aria-label": t("pupils") });
  const form = h("div");
  const sheet = fixedText(t("sheet"), { id: "sheet", lang: session.work.pupilsLanguage });
  const code = h("div");
  const shown = { row: "", links: "" };

  function update(): void {
    const rows = session.table?.rows ?? [];
    const row = rows[pupil];
    if (!row) return;
    const others = [...rows.keys()].map((step) => (pupil + step) % rows.length).slice(1);
    const toCheck = others.find((other) => rows[other]?.status === "check");
    if (shown.links !== String(toCheck)) {
      shown.links = String(toCheck);
      const link = (id: "previous" | "next" | "nextToCheck", to: number | undefined): HTMLElement | false =>
        to !== undefined && to in rows && h("a", { id, class: "button", href: `#pupil/${to + 1}` }, t(id));
      fill(links, h("a", { id: "back", class: "button", href: "#class" }, t("back")),
        link("previous", pupil - 1), link("next", pupil + 1), link("nextToCheck", toCheck));
    }
    if (shown.row !== JSON.stringify(row)) {
      shown.row = JSON.stringify(row);
      const points = row.points === null ? null : row.points + (row.itemPoints ?? 0);
      const outOf = assignment.outOf + assignment.itemsOutOf;
      fill(score, points !== null && h("strong", {}, `${pointsText(points)} / ${pointsText(outOf)} `), statusLabel(row));
    }
    form.inert = session.isBusy; // Its row may be about to belong to another class.
    if (row.isPending) return;
    if (!form.hasChildNodes()) fill(form, decisionForm(session, assignment, row));
    session.core.call<string>("sheet", { pupil, pupilsLanguage: session.work.pupilsLanguage }).catch(problemOf).then((text) => {
      if (text !== sheet.textContent) fill(sheet, sheetLines(text));
    }, reportError);
  }

  update();
  session.core.call<PupilFile[]>("files", { pupil }).then(
    (files) => fill(code, codeView(files)),
    (error: unknown) => fill(code, problemOf(error)));
  const element = h("div", { class: "stack" },
    h("div", { class: "bar" }, h("h2", { id: "title", tabindex: -1 }, session.table?.rows[pupil]?.name), score, links),
    h("div", { class: "pair pupil" },
      h("div", { class: "stack" }, form, h("section", { class: "card stack" }, h("h3", {}, t("sheet")), sheet)),
      h("section", { class: "card stack" }, h("h3", {}, t("code")), code)));
  return { element, update };
}
