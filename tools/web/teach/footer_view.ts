// Keeping the work, and erasing it.
import * as sentences from "sentences";
import { download, h } from "../shared/dom.ts";
import { catalogue } from "../shared/messages.ts";
import { licencesButton } from "../shared/preferences.ts";
import { button, fileButton } from "./controls.ts";
import { takeWork } from "./intake.ts";
import type { Session } from "./session.ts";
import { inputsRecord, marksRecord } from "./work.ts";

const t = catalogue(sentences.teachFooter);

function save(session: Session): void {
  const stored = { ...marksRecord({ ...session.work, isInFile: true }), ...inputsRecord(session.work) };
  download(t("file"), JSON.stringify(stored, null, 1), "application/json");
  session.noteSavedToFile();
}

/** Safari drops a site's storage after a week, and iOS gives no warning before a page is closed. */
export const saveOffer = (session: Session): HTMLElement =>
  h("aside", { id: "unsaved", class: "cluster", "aria-label": t("save") },
    h("p", {}, t("unsaved")), button("save-now", t("saveNow"), () => save(session)));

export function footerView(session: Session): HTMLElement[] {
  const quiet = { class: "quiet" };
  return [
    h("p", { class: "soft" }, t("kept")),
    h("div", { class: "cluster" },
      button("save", t("save"), () => save(session), quiet),
      fileButton("open", t("open"), { accept: ".json" }, (picked) => takeWork(session, picked), quiet),
      button("erase", t("erase"), () => confirm(t("confirm")) && session.attempt(() => session.erase()), quiet),
      licencesButton()),
  ];
}
