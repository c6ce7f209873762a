// Where the teacher says what each function is worth.
import * as sentences from "sentences";
import { h } from "../shared/dom.ts";
import { catalogue } from "../shared/messages.ts";
import { disclosure, pointsInput } from "./controls.ts";
import type { Assignment } from "./library.ts";
import type { Session } from "./session.ts";

const t = catalogue(sentences.teachPoints);

const MOST_POINTS = 1000;

export function pointsForm(session: Session, { functions, given }: Assignment): HTMLElement {
  const fields = [...functions, ...given].map(({ name, points }, index) =>
    ({ name, points, input: pointsInput(`worth-${index}`, points, MOST_POINTS) }));
  const onsubmit = (): Promise<void> => {
    const changed = fields.filter(({ points, input }) => input.valueAsNumber !== points)
      .map(({ name, input }) => ({ name, points: input.valueAsNumber }));
    return session.attempt(async () => {
      if (changed.length > 0) await session.rewrite(await session.core.call<string>("set_points", { functions: changed }));
    });
  };
  return disclosure("worth", t("title"),
    h("form", { class: "stack", onsubmit },
      h("p", { class: "soft" }, t("help")),
      fields.map(({ name, input }) => h("div", { class: "points functions" }, h("label", { for: input.id }, name), input)),
      h("div", {}, h("button", { id: "apply-points" }, t("apply")))));
}
