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
  file: ["motus-grading.json", "correction-motus.json"],
  open: ["Open saved work…", "Ouvrir un travail enregistré…"],
  erase: ["Erase everything", "Tout effacer"],
  confirm: [
    "Erase the pupils’ files, the assignment and your points from this browser?",
    "Effacer de ce navigateur les copies, le sujet et vos points ?",
  ],
});

export function footerView(session: Session): HTMLElement[] {
  const save = (): void => {
    const stored = { ...marksRecord(session.work), ...inputsRecord(session.work) };
    download(t("file"), JSON.stringify(stored, null, 1), "application/json");
    session.noteSavedToFile();
  };
  const quiet = { class: "quiet" };
  return [
    h("p", { class: "soft" }, t("kept")),
    h("div", { class: "cluster" },
      button("save", t("save"), save, quiet),
      fileButton("open", t("open"), { accept: ".json" }, (picked) => takeWork(session, picked), quiet),
      button("erase", t("erase"), () => confirm(t("confirm")) && session.attempt(() => session.erase()), quiet),
      licencesButton()),
  ];
}
