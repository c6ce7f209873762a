// The two cards where the assignment and the class come in.
import * as sentences from "sentences";
import { choice, download, field, h } from "../shared/dom.ts";
import { catalogue } from "../shared/messages.ts";
import { button, disclosure, fileButton, list, pointsText } from "./controls.ts";
import { takeAny, takeAssignment, takeClass, takeFile } from "./intake.ts";
import type { Assignment } from "./library.ts";
import { pointsForm } from "./points_form.ts";
import type { Session } from "./session.ts";
import { takeWords } from "./word_list.ts";
import type { Kind } from "./work.ts";

const t = catalogue(sentences.teachInputs);

/** What was typed in each assignment's file and not applied, by the text that it began from. */
const drafts = new Map<string, string>();

export const hasDraft = (): boolean => [...drafts].some(([text, draft]) => text !== draft);

function optionalFile(session: Session, kind: Kind & ("words" | "skeleton" | "worksheet"), accept: string): HTMLElement {
  const name = session.work.inputs[kind]?.name;
  const labelled = { "aria-labelledby": `${kind} ${kind}-label` };
  return h("div", { class: "optional" },
    h("span", { id: `${kind}-label` }, t(kind), name && h("strong", {}, name)),
    name
      ? button(kind, t("remove"), () => takeFile(session, kind, []), labelled)
      : fileButton(kind, t("choose"), { accept },
        (picked) => (kind === "words" ? takeWords(session, picked) : takeFile(session, kind, picked)), labelled));
}

function editor(session: Session, { text }: Assignment): HTMLElement {
  const { game, inputs } = session.work;
  const name = inputs.assignment?.name ?? `${game}.toml`;
  const area = h("textarea", { id: "assignment-text", rows: 14, spellcheck: "false", wrap: "off" });
  area.value = drafts.get(text) ?? text;
  area.oninput = () => drafts.set(text, area.value);
  const apply = (): Promise<void> => session.attempt(async () => {
    await session.rewrite(area.value);
    drafts.delete(text);
  });
  return disclosure("edit", t("edit"),
    field(t("text"), area),
    h("div", { class: "cluster" },
      button("apply", t("apply"), apply),
      button("download-assignment", t("downloadText"), () => download(name, area.value, "application/toml"))));
}

function assignmentCard(session: Session, assignment: Assignment): HTMLElement {
  const { game, inputs, assignments } = session.work;
  const games = (["motus", "simple", "pendu"] as const).map((name) => [name, t(name)] as const);
  const own = assignments.map(({ name }, index) => {
    const earlier = assignments.slice(0, index).filter((one) => one.name === name).length;
    return [index, earlier > 0 ? `${name} (${earlier + 1})` : name] as const;
  });
  const pick = (chosen: string | number): Promise<void> => session.attempt(() => (typeof chosen === "number"
    ? session.change({ assignment: assignments[chosen] })
    : session.change({ assignment: undefined }, chosen)));
  const { functions, outOf, itemsOutOf, listNote } = assignment;
  return h("section", { class: "card stack", id: "assignment-card" },
    h("h2", {}, t("assignmentTitle")),
    h("div", { class: "cluster" },
      choice<string | number>("game", t("assignment"), [...games, ...own], inputs.assignment ? assignments.indexOf(inputs.assignment) : game, pick),
      session.readingKey
        ? [button("key", t("cancel"), () => session.readingKey?.abort()), h("p", { role: "status" }, t("reading"))]
        : fileButton("key", t("own"), { multiple: true }, (picked) => takeAssignment(session, picked))),
    h("div", {},
      h("p", {}, t("functions", functions.length, pointsText(outOf)), itemsOutOf > 0 && t("yours", pointsText(itemsOutOf)), "."),
      h("p", {}, h("code", {}, functions.map(({ name }) => name).join(", ")))),
    list(listNote ? [...session.keyNotes, listNote] : session.keyNotes),
    h("p", { class: "soft" }, t("ownHelp")),
    h("div", {},
      pointsForm(session, assignment),
      editor(session, assignment),
      disclosure("more", t("more"), !assignment.hasKey && optionalFile(session, "words", ""), optionalFile(session, "skeleton", ".py,.ipynb"))));
}

function lateWork(session: Session): HTMLElement[] {
  return session.work.late.map((input, index) => {
    const remove = (): Promise<void> =>
      session.attempt(() => session.replace({ ...session.work, late: session.work.late.filter((one) => one !== input) }));
    const id = `late-${index}`;
    return h("div", { class: "optional" },
      h("span", { id: `${id}-label` }, t("late"), h("strong", {}, input.name)),
      button(id, t("remove"), remove, { "aria-labelledby": `${id} ${id}-label` }));
  });
}

function classCard(session: Session): HTMLElement {
  const name = session.work.inputs.class?.name;
  return h("section", { class: "card stack", id: "class-card" },
    h("h2", {}, t("classTitle")),
    h("div", { class: "drop stack" },
      h("p", {}, h("strong", {}, name ? t("pupils", name, session.table?.rows.length ?? 0) : t("drop"))),
      h("div", { class: "cluster" },
        fileButton("files", t("files"), { multiple: true }, (picked) => takeAny(session, picked), { class: !name && "primary" }),
        fileButton("folder", t("folder"), { webkitdirectory: true }, (picked) => takeClass(session, picked)),
        name !== undefined && button("close", t("close"), () => session.attempt(() => session.change({ class: undefined, worksheet: undefined })))),
      h("p", { class: "soft" }, t(name ? "replaces" : "private"))),
    lateWork(session),
    optionalFile(session, "worksheet", ".csv"));
}

export const inputsView = (session: Session, assignment: Assignment): HTMLElement =>
  h("div", { class: "pair" }, assignmentCard(session, assignment), classCard(session));
