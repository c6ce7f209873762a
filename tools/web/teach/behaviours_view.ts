// The pupils who differ from the reference in one same way, on whom the teacher rules once.
import * as sentences from "sentences";
import { field, fill, h } from "../shared/dom.ts";
import { catalogue } from "../shared/messages.ts";
import { button, fixedText, pointsInput, pointsText, type View } from "./controls.ts";
import type { Behaviour } from "./library.ts";
import type { Session } from "./session.ts";

const t = catalogue(sentences.teachBehaviours);

function behaviourView(session: Session, behaviour: Behaviour, id: string): HTMLElement {
  const { pupils, lines, outOf, points, isRuled } = behaviour;
  const rule = (given: number | null): Promise<void> => session.attempt(async () => session.rewrite(
    await session.core.call<string>("set_ruling", { function: behaviour.function, behaviour: behaviour.name, points: given })));
  const input = pointsInput(id, points, outOf);
  const title = t("pupils", behaviour.function, pupils.length);
  const described = { "aria-describedby": `${id}-name` };
  return h("li", { class: "stack" },
    h("p", {}, h("strong", { id: `${id}-name` }, title), " ", pupils.map((pupil) => session.table?.rows[pupil]?.name).join(", ")),
    fixedText(title, {}, lines.join("\n")),
    h("form", { class: "cluster", onsubmit: () => rule(input.valueAsNumber) },
      field(t("points", pointsText(outOf)), input),
      h("button", { id: `${id}-give`, ...described }, t("give")),
      isRuled && button(`${id}-undo`, t("undo"), () => rule(null), { ...described, class: "quiet" })));
}

export function behavioursView(session: Session): View {
  const entries = h("ul", { class: "set-aside stack" });
  const card = h("section", { id: "behaviours", class: "card stack" }, h("h2", {}, t("title")), h("p", { class: "soft" }, t("why")), entries);
  const element = h("div");
  let shown = "[]";

  function update(): void {
    const behaviours = session.table?.behaviours ?? [];
    if (shown === JSON.stringify(behaviours)) return;
    shown = JSON.stringify(behaviours);
    fill(entries, behaviours.map((one, index) => behaviourView(session, one, `behaviour-${index}`)));
    fill(element, behaviours.length > 0 && card);
  }

  update();
  return { element, update };
}
