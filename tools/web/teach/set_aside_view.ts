// Decisions that count for no row: the teacher can read each, and give it to a pupil.
import * as sentences from "sentences";
import { choice, h } from "../shared/dom.ts";
import { catalogue } from "../shared/messages.ts";
import { button, disclosure, pointsText } from "./controls.ts";
import type { Assignment } from "./library.ts";
import { giveTo, nameOf, setAside, type Decision, type SetAside } from "./records.ts";
import type { Session } from "./session.ts";

const t = catalogue(sentences.teachSetAside);

function summary({ functions, items, settled }: Decision, assignment: Assignment): string {
  const labelOf = (name: string): string => assignment.items.find((item) => item.name === name)?.label ?? name;
  const points = Object.entries({ ...functions, ...items }).map(([name, given]) => t("points", labelOf(name), pointsText(given)));
  return [...points, ...(settled ? [t("settled")] : [])].join(", ");
}

function entryView(session: Session, assignment: Assignment, given: SetAside, id: string): HTMLElement {
  const { owner, decision, record } = given;
  const seats = session.seats;
  const names = seats.map(({ owner: one, name }) => name ?? t("group", nameOf(one)));
  const namesakes = seats.filter((seat) => record === session.record && nameOf(seat.owner) === nameOf(owner));
  let chosen = namesakes.length === 1 && namesakes[0] ? seats.indexOf(namesakes[0]) : -1;
  const described = { "aria-describedby": `${id}-name` };
  const give = button(`${id}-give`, t("give"), () => {
    const [seat, open] = [seats[chosen], session.record];
    if (seat && open) session.changeDecisions(() => giveTo(seat, open, given));
  }, { ...described, disabled: chosen < 0 });
  const discard = (): void => {
    if (confirm(t("confirm"))) session.changeDecisions(() => Reflect.deleteProperty(record.entries, given.key));
  };
  return h("li", { class: "stack" },
    h("div", {},
      h("p", { id: `${id}-name` }, h("strong", {}, nameOf(owner) || t("nobody")),
        owner.file !== nameOf(owner) && h("span", { class: "soft" }, ` ${owner.file}`)),
      h("p", {}, summary(decision, assignment)),
      decision.comment !== "" && h("p", { class: "comment" }, decision.comment)),
    h("div", { class: "cluster" },
      choice(`${id}-to`, t("to"), [[-1, t("choose")], ...names.map((name, index) => [index, name] as const)], chosen, (index) => {
        chosen = index;
        give.disabled = index < 0;
      }),
      give,
      button(`${id}-discard`, t("discard"), discard, { ...described, class: "quiet" })));
}

export function setAsideView(session: Session, assignment: Assignment): HTMLElement[] {
  const listOf = (entries: SetAside[], id: string): HTMLElement =>
    h("ul", { class: "set-aside stack" }, entries.map((given, index) => entryView(session, assignment, given, `${id}-${index}`)));
  const own = session.setAside;
  const others = session.work.records.flatMap((record, index) => {
    const entries = record === session.record || record.pupils.length === 0 ? [] : setAside(record, []);
    const label = t("other", record.title, record.assignment, entries.length);
    return entries.length > 0 ? [disclosure(`record-${index}`, label, listOf(entries, `record-${index}`))] : [];
  });
  const card = (id: string, title: string, why: string, ...content: HTMLElement[]): HTMLElement =>
    h("section", { id, class: "card stack" }, h("h2", {}, title), h("p", { class: "soft" }, why), content);
  return [
    ...(own.length > 0 ? [card("set-aside", t("title"), t("why"), listOf(own, "aside"))] : []),
    ...(others.length > 0 ? [card("other-classes", t("others"), t("othersWhy"), ...others)] : []),
  ];
}
