// Keeping the work, and erasing it.
import { download, h } from "../shared/dom.ts";
import { catalogue } from "../shared/messages.ts";
import { licencesButton } from "../shared/preferences.ts";
import { button, fileButton } from "./controls.ts";
import { takeWork } from "./intake.ts";
import type { Session } from "./session.ts";
import { inputsRecord, marksRecord } from "./work.ts";

const t = catalogue({
  kept: [
    "The pupils’ files and your points stay in this browser. On a shared computer, erase them when you have finished.",
    "Les copies et vos points restent dans ce navigateur. Sur un ordinateur partagé, effacez-les quand vous avez fini.",
  ],
  save: ["Save the work to a file", "Enregistrer le travail dans un fichier"],
  unsaved: ["What you typed is only in this browser, which may erase it.", "Vos saisies ne sont que dans ce navigateur, qui peut les effacer."],
  saveNow: ["Save to a file", "Enregistrer dans un fichier"],
  file: ["motus-grading.json", "correction-motus.json"],
  open: ["Open saved work…", "Ouvrir un travail enregistré…"],
  erase: ["Erase everything", "Tout effacer"],
  confirm: [
    "Erase the pupils’ files, the assignment and your points from this browser?",
    "Effacer de ce navigateur les copies, le sujet et vos points ?",
  ],
});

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
