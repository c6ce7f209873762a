import * as sentences from "sentences";
import { problemOf, type Core } from "../shared/core.ts";
import { fill, h, type Child } from "../shared/dom.ts";
import { catalogue, onLanguageChange } from "../shared/messages.ts";
import { languageChoice, licencesButton, themeChoice } from "../shared/preferences.ts";
import { button, openDialog, type Dialog } from "./controls.ts";
import { layout } from "./play/keyboard.ts";
import type { Store } from "./store.ts";
import { exportGames, importGames } from "./transfer.ts";

const t = catalogue(sentences.settings);

let dialog: Dialog | undefined;
onLanguageChange(() => dialog?.redraw());

export const settingsTitle = (): string => t("title");

/** `onChange` follows whatever the open view must show anew. */
export function openSettings(core: Core, store: Store, onChange: () => void): void {
  const outcome = h("p", { role: "status" });
  const onchange = async (): Promise<void> => {
    const file = picker.files?.[0];
    if (!file) return;
    const said = await importGames(core, store, file).catch((error: unknown) => h("span", { class: "error" }, problemOf(error)));
    picker.value = "";
    // The import's questions take this dialog's place.
    if (!dialog?.element.open) dialog = openDialog(draw);
    fill(outcome, said);
    outcome.scrollIntoView({ block: "nearest" });
    onChange();
  };
  const picker = h("input", { type: "file", hidden: true, onchange });
  const draw = (): [string, ...Child[]] => [
    t("title"),
    h("div", { class: "columns" },
      languageChoice(),
      layout.choice("layout", t("keyboard"), (name) => name.toUpperCase(), onChange)),
    themeChoice(),
    h("h3", {}, t("games")),
    h("p", { class: "soft" }, t("kept")),
    h("div", { class: "columns" },
      button(t("export"), () => exportGames(store)),
      button(t("import"), () => picker.click())),
    picker,
    outcome,
    h("p", { class: "soft" }, t("credits")),
    licencesButton(),
  ];
  dialog = openDialog(draw);
}
