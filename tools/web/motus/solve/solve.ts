import { messageOf, type Core } from "../../shared/core.ts";
import { fill, h } from "../../shared/dom.ts";
import { catalogue } from "../../shared/messages.ts";
import type { View } from "../view.ts";

const t = catalogue({ rows: ["Rows, such as BRAVOS=B.a...", "Lignes, comme BRAVOS=B.a..."] });

export function createSolve(core: Core): View {
  return {
    render() {
      const result = h("ol");
      const onchange = async (): Promise<void> => {
        try {
          const moves = field.value.trim().split(/\s+/);
          const advice = await core.call<{ suggestions: { word: string }[] }>("advise", { moves });
          fill(result, advice.suggestions.map(({ word }) => h("li", {}, word)));
        } catch (error) {
          fill(result, h("li", { class: "error" }, messageOf(error)));
        }
      };
      const field = h("input", { id: "rows", onchange });
      return h("div", { class: "field" }, h("label", { for: "rows" }, t("rows")), field, result);
    },
  };
}
