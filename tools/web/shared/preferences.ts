import * as sentences from "sentences";
import { asset } from "./assets.ts";
import { choice, download, h } from "./dom.ts";
import { catalogue, language, languageNames, setLanguage } from "./messages.ts";
import { Setting } from "./setting.ts";

const t = catalogue(sentences.preferences);

const theme = new Setting("motus.theme", ["system", "light", "dark"]);
document.documentElement.dataset.theme = theme.value;

export const languageChoice = (): HTMLElement =>
  choice("language", t("language"), languageNames, language(), setLanguage);

export const themeChoice = (): HTMLElement =>
  theme.choice("theme", t("theme"), t, () => (document.documentElement.dataset.theme = theme.value));

export function licencesButton(): HTMLElement {
  const onclick = async (): Promise<void> => {
    download("licences.txt", await asset("licences"), "text/plain");
  };
  return h("button", { type: "button", class: "quiet", onclick }, t("licences"));
}
