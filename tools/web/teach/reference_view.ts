// Right answers, to put in a handout or to compare with a pupil's screen.
import * as sentences from "sentences";
import { problemOf } from "../shared/core.ts";
import { field, fill, h, type Child } from "../shared/dom.ts";
import { catalogue } from "../shared/messages.ts";
import { fixedText, list, type View } from "./controls.ts";
import type { Assignment, Text } from "./library.ts";
import type { Session } from "./session.ts";

const t = catalogue(sentences.teachReference);

/** Kept when the view is made again. */
const typed = { guess: "", target: "", secret: "", inputs: "" };

function keptField(name: keyof typeof typed): HTMLElement {
  const plain = { id: name, autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const control = name === "inputs" ? h("textarea", { ...plain, rows: 4 }) : h("input", { ...plain, required: true, size: 14 });
  control.value = typed[name];
  control.oninput = () => (typed[name] = control.value);
  return field(t(name), control);
}

function card(name: "verdict" | "transcript", help: string, fields: Child, action: string, answer: () => Promise<Text>): HTMLElement {
  const result = h("div", { id: name, class: "stack", role: "status" });
  const onsubmit = async (): Promise<void> => {
    try {
      const { text, notes } = await answer();
      fill(result, fixedText(t(name), {}, text), list(notes));
    } catch (error) {
      fill(result, h("p", { class: "error" }, problemOf(error)));
    }
  };
  return h("form", { class: "card stack", onsubmit },
    h("h2", {}, t(name)), h("p", { class: "soft" }, help), fields,
    h("div", {}, h("button", { class: "primary" }, action)), result);
}

export function referenceView({ grader, work: { pupilsLanguage } }: Session, { name, hasKey }: Assignment): View {
  const verdict = (): Promise<Text> =>
    grader.call("verdict", { guess: typed.guess.trim(), target: typed.target.trim(), pupilsLanguage });
  const transcript = (): Promise<Text> => {
    const inputs = typed.inputs === "" ? [] : typed.inputs.replace(/\n$/, "").split("\n");
    return grader.call("transcript", { target: typed.secret.trim(), inputs, pupilsLanguage });
  };
  const element = h("div", { class: "pair reference" },
    card("verdict", t(hasKey ? "keyVerdictHelp" : "verdictHelp"), h("div", { class: "cluster" }, keptField("guess"), keptField("target")), t("showVerdict"), verdict),
    card("transcript", t("transcriptHelp", name), [keptField("secret"), keptField("inputs")], t("showTranscript"), transcript));
  return { element };
}
