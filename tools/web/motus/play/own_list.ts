// The list from which a class has a daily word of its own. It stays in this browser, and no export holds it.
import * as sentences from "sentences";
import { CoreError, type Core } from "../../shared/core.ts";
import { fill, h } from "../../shared/dom.ts";
import { catalogue } from "../../shared/messages.ts";
import { recall, remember } from "../../shared/scraps.ts";
import type { Catalogue } from "../analyse/types.ts";
import { WordList } from "../analyse/word_list.ts";
import { form } from "../controls.ts";
import { today } from "./dates.ts";

const t = catalogue(sentences.playOwnList);

const key = "motus.list.daily";
/** The saved games share the browser's few megabytes with it. */
const mostWords = 50_000;

/** Its words with spaces between them, or nothing. */
export const ownList = (): string => recall(key);

export const forgetOwnList = (): void => remember(key, "");

export function ownListForm(core: Core, onChosen: () => void): HTMLElement {
  const chooser = h("div", { class: "analyse" });
  const list: WordList = new WordList("daily", async () => {
    const { maxListBytes } = await core.call<Catalogue>("analysisCatalogue");
    await list.read(core, "", mostWords);
    fill(chooser, list.draw(maxListBytes));
    start.disabled = !list.isChosen || list.isRefused;
  });
  const begin = async (): Promise<void> => {
    const words = list.allWords;
    if (!words) throw new CoreError("web-form", t("tooLong", mostWords));
    // This refuses a list that has no word of a length that can be played.
    await core.call("statistics", { log: "", today: today(), game: { variant: "motus", list: words } });
    remember(key, words);
    onChosen();
  };
  const start = h("button", { id: "use-list", class: "primary", disabled: true }, t("begin"));
  void list.onChange();
  return h("div", { class: "card" }, form(begin, h("p", {}, t("help")), chooser, start));
}
