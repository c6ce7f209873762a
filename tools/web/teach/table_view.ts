// The class's table, which fills as the grading goes.
import * as sentences from "sentences";
import { announce, fill, h } from "../shared/dom.ts";
import { catalogue } from "../shared/messages.ts";
import { button, list, pointsText, type View } from "./controls.ts";
import type { Assignment, Mark, Row } from "./library.ts";
import type { Session } from "./session.ts";

const t = catalogue(sentences.teachTable);

export function statusLabel({ isPending, status, statusText, foundStatus }: Row): HTMLElement {
  const text = isPending ? t("pending") : statusText || t(foundStatus === "graded" ? "graded" : "settled");
  return h("span", { class: `status ${isPending ? "pending" : status}` }, text);
}

const sign = (shown: string, spoken: string): HTMLElement[] =>
  [h("span", { "aria-hidden": "true" }, shown), h("span", { class: "unseen" }, ` ${spoken}`)];

function markCell(mark: Mark | undefined, most: number): HTMLElement {
  if (mark?.isInDoubt) return h("td", { class: "mark doubt" }, sign("?", t("inDoubt")));
  const points = mark?.points ?? null;
  return h("td", { class: points !== null && points < most ? "mark lost" : "mark" },
    pointsText(points), mark?.isDecided && sign("*", t("decided")));
}

function rowCells(row: Row, pupil: number, { functions, items, outOf, itemsOutOf }: Assignment): (HTMLElement | false)[] {
  return [
    h("th", { scope: "row" }, h("a", { id: `pupil-${pupil}`, href: `#pupil/${pupil + 1}` }, row.name)),
    h("td", { class: "number twenty" }, pointsText(row.total === null ? null : (20 * row.total) / (outOf + itemsOutOf))),
    h("td", { class: "number total" }, pointsText(row.points)),
    h("td", {}, statusLabel(row)),
    items.length > 0 && h("td", { class: "number" }, pointsText(row.itemPoints)),
    ...functions.map(({ points }, index) => markCell(row.marks[index], points)),
    h("td", { class: "remarks" }, [...row.reasons, ...new Set(row.mistakes)].map((line) => h("p", {}, line))),
  ];
}

function heading({ functions, items, outOf, itemsOutOf }: Assignment): HTMLElement {
  const column = (text: string, kind = ""): HTMLElement => h("th", { scope: "col", class: kind }, h("span", {}, text));
  return h("thead", {}, h("tr", {},
    column(t("pupil")),
    column(t("twenty"), "number"),
    column(t("points", pointsText(outOf)), "number"),
    column(t("status")),
    items.length > 0 && column(t("yours", pointsText(itemsOutOf)), "number"),
    functions.map(({ name, points }) => column(`${name} /${pointsText(points)}`, "function")),
    column(t("remarks"))));
}

export function tableView(session: Session, assignment: Assignment): View {
  const bar = h("progress", { "aria-labelledby": "progress" });
  const count = h("p", { id: "progress" });
  const actions = h("div", { class: "cluster" });
  const notes = h("div", { class: "stack" });
  const summary = h("div", { id: "summary" });
  // Only what changes is made again, so that a click or a screen reader keeps its place.
  const lines = (session.table?.rows ?? []).map(() => ({ element: h("tr"), shown: "" }));
  let shownActions = "";

  function update(): void {
    if (!session.table) return;
    const { rows, resemblances, leftOut, isOtherAssignment } = session.table;
    for (const [pupil, line] of lines.entries()) {
      const row = rows[pupil];
      if (!row || JSON.stringify(row) === line.shown) continue;
      line.shown = JSON.stringify(row);
      fill(line.element, rowCells(row, pupil, assignment));
    }
    const done = rows.filter(({ isPending }) => !isPending).length;
    Object.assign(bar, { max: rows.length, value: done, hidden: done === rows.length });
    fill(count, t("progress", done, rows.length));
    const toCheck = rows.flatMap((row, pupil) => (row.status === "check" && !row.isPending ? [pupil] : []));
    const action = session.grading ? "cancel" : done < rows.length ? "resume" : "again";
    if (shownActions !== action + toCheck.join()) {
      if (shownActions.startsWith("cancel") && action !== "cancel") announce([count.textContent, ...session.table.summary].join(". "));
      shownActions = action + toCheck.join();
      const act = {
        cancel: () => session.grading?.abort(),
        resume: () => {
          session.problem = "";
          session.grade();
        },
        again: () => session.attempt(() => session.replace({ ...session.work, findings: {} })),
      }[action];
      fill(actions,
        toCheck[0] !== undefined &&
          h("a", { id: "check", class: "button primary", href: `#pupil/${toCheck[0] + 1}` }, t("check", toCheck.length)),
        button("grading", t(action), act));
    }
    fill(summary, isOtherAssignment && h("p", { class: "error" }, t("other")), session.table.summary.map((line) => h("p", {}, line)));
    fill(notes, list([...resemblances, ...leftOut]));
  }

  update();
  const element = h("section", { id: "marks", class: "card stack" },
    h("div", { class: "bar" }, h("h2", {}, t("title")), count, bar, actions),
    summary,
    h("p", { class: "soft" }, t("legend")),
    h("div", { class: "scroller", tabindex: 0, role: "region", "aria-label": t("table") },
      h("table", {}, heading(assignment), h("tbody", {}, lines.map((line) => line.element)))),
    notes);
  return { element, update };
}
