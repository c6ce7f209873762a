// Where the teacher settles a row, and gives points and a comment.
import * as sentences from "sentences";
import { field, fill, h } from "../shared/dom.ts";
import { catalogue } from "../shared/messages.ts";
import { disclosure, list, pointsText } from "./controls.ts";
import type { Assignment, Row } from "./library.ts";
import { nameOf } from "./records.ts";
import type { Session } from "./session.ts";

const t = catalogue(sentences.teachDecisionForm);

export function decisionForm(session: Session, assignment: Assignment, row: Row): HTMLElement {
  const decision = session.decisionOf(row);
  const commit = (): void => session.decide(row, decision);
  const settled = h("input", { type: "checkbox", id: "settled", checked: decision.settled && row.status === "graded" });
  function settle(isSettled: boolean): void {
    const isBlank = (name: string, index: number): boolean =>
      row.marks[index]?.found === null && !Object.hasOwn(decision.functions, name);
    settled.checked = decision.settled = isSettled;
    decision.zeros = isSettled ? assignment.functions.map(({ name }) => name).filter(isBlank) : [];
  }
  settled.onchange = () => {
    settle(settled.checked);
    commit();
  };

  function pointsField(id: string, label: string, most: number, part: "functions" | "items", name: string, found: number | null): HTMLElement {
    const given = decision[part];
    const problem = h("p", { id: `${id}-problem`, class: "error", "aria-live": "polite" });
    const input = h("input", {
      id,
      inputmode: "decimal",
      autocomplete: "off",
      value: pointsText(Object.hasOwn(given, name) ? Math.min(given[name] ?? 0, most) : null),
      placeholder: pointsText(found),
      "aria-describedby": `${id}-most ${problem.id}`,
    });
    input.oninput = () => {
      const text = input.value.trim().replace(",", ".");
      const isValid = /^(\d+\.?|\d*\.\d\d?)$/.test(text) && Number(text) <= most;
      const isWrong = !isValid && text !== "" && text !== ".";
      if (isValid) given[name] = Number(text);
      else Reflect.deleteProperty(given, name);
      // The tick vouched for the points that were there, and not for a 0 in their place.
      if (!isValid && part === "functions" && found === null) settle(false);
      input.setAttribute("aria-invalid", String(isWrong));
      fill(problem, isWrong && t("range", pointsText(most)));
      commit();
    };
    return h("div", { class: `points ${part}` },
      h("label", { for: id }, label), input, h("span", { id: `${id}-most` }, `/ ${pointsText(most)}`), problem);
  }

  const functions = assignment.functions.map(({ name, points }, index) => {
    const found = row.marks[index]?.found ?? null;
    return { isSure: found !== null, element: pointsField(`function-${index}`, name, points, "functions", name, found) };
  });
  const fields = (isSure: boolean): HTMLElement[] => functions.filter((one) => one.isSure === isSure).map(({ element }) => element);
  const comment = h("textarea", { id: "comment", rows: 2 }, decision.comment);
  comment.oninput = () => {
    decision.comment = comment.value;
    commit();
  };
  return h("section", { class: "card stack" },
    h("h3", {}, t("title")),
    row.group && h("p", { class: "soft" }, t("group", nameOf(row.group.owner))),
    list(row.reasons),
    fields(false),
    row.foundStatus !== "graded" &&
      h("label", { class: "check" }, settled, t(fields(false).length > 0 ? row.foundStatus : "checkOnly")),
    assignment.items.map(({ name, label, points }, index) => pointsField(`item-${index}`, label, points, "items", name, null)),
    field(t("comment"), comment),
    fields(true).length > 0 && disclosure("override", t("others"), ...fields(true)),
    row.similar !== "" && h("p", { class: "soft" }, t("similar", row.similar.replaceAll(" %", "\u00a0%"))));
}
