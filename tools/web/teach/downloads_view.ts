// What the teacher takes away.
import { choice, download, fill, h } from "../shared/dom.ts";
import { catalogue } from "../shared/messages.ts";
import { button, list, pointsText, type View } from "./controls.ts";
import type { Assignment, Row } from "./library.ts";
import { problemOf } from "./problems.ts";
import type { Session } from "./session.ts";

const t = catalogue({
  title: ["Downloads", "À télécharger"],
  workbook: ["The workbook", "Le classeur"],
  workbookHelp: ["All the marks, for Excel or LibreOffice.", "Toutes les notes, pour Excel ou LibreOffice."],
  workbookFile: ["marks.xlsx", "notes.xlsx"],
  sheets: ["The sheets", "Les fiches"],
  sheetsHelp: ["One for each pupil, in a zip that Moodle can import.", "Une par élève, dans un zip que Moodle peut importer."],
  sheetsFile: ["sheets.zip", "fiches.zip"],
  worksheet: ["Moodle’s worksheet", "La feuille de Moodle"],
  worksheetHelp: ["The one that you gave above, filled in.", "Celle que vous avez donnée plus haut, remplie."],
  worksheetFile: ["filled.csv", "remplie.csv"],
  tests: ["tests.py", "tests.py"],
  testsHelp: ["For pupils to test their own work. It holds no solution.", "Pour que les élèves testent leur travail. Il ne contient pas de solution."],
  testsFile: ["tests.py", "tests.py"],
  language: ["Language of these files", "Langue de ces fichiers"],
  seed: ["Variant of tests.py", "Variante de tests.py"],
  counts: ["Count my {0} points in Moodle’s grade", "Compter mes {0} points dans la note de Moodle"],
  downloaded: ["{0} is in your downloads.", "{0} est dans vos téléchargements."],
  toCheck: ["Still to check: {0}.", "Encore à vérifier : {0}."],
  lacking: ["Some of your own points are blank, and count as 0, for: {0}.", "Certains de vos points sont vides, et comptent pour 0, chez : {0}."],
  noNumber: [
    "Moodle will not import the sheets of {0}, whose number is unknown. Give it the grading worksheet above.",
    "Moodle n’importera pas les fiches de {0}, faute de numéro. Donnez sa feuille d’évaluation plus haut.",
  ],
});

const documents = ["workbook", "sheets", "worksheet", "tests"] as const;
type Document = (typeof documents)[number];

let seed = 0;

export function downloadsView(session: Session, assignment: Assignment): View {
  const rows = (): Row[] => session.table?.rows ?? [];
  const hasItems = (): boolean => rows().some(({ itemPoints }) => itemPoints !== null);
  const notes = h("div", { role: "status", id: "download-notes" });

  function warnings(document: Document, countsItems: boolean): string[] {
    const about = (key: "toCheck" | "lacking" | "noNumber", holds: (row: Row) => boolean): string[] => {
      const names = rows().filter(holds).map(({ name }) => name);
      return names.length > 0 ? [t(key, names.join(", "))] : [];
    };
    if (document === "tests") return [];
    if (document === "worksheet") return about("lacking", (row) => countsItems && row.status === "graded" && !row.hasAllItems);
    const isMoodle = document === "sheets" && rows().some(({ hasNumber }) => hasNumber);
    return [...about("toCheck", ({ status }) => status === "check"), ...about("noNumber", (row) => isMoodle && !row.hasNumber)];
  }

  async function write(document: Document): Promise<void> {
    const name = t(`${document}File`);
    const countsItems = session.work.countsItems || hasItems();
    const request = { path: `/tmp/${name}`, pupilsLanguage: session.work.pupilsLanguage, countsItems, seed };
    try {
      const told = await session.core.call<string[]>(document, request);
      download(name, await session.core.readFile(request.path), "application/octet-stream");
      fill(notes, list([t("downloaded", name), ...told, ...warnings(document, countsItems)]));
    } catch (error) {
      fill(notes, h("p", { class: "error" }, problemOf(error)));
    }
  }

  const buttons = documents.map((name) =>
    [name, button(`download-${name}`, t(name), () => write(name), { "aria-describedby": `${name}-help` })] as const);
  const counts = h("input", { type: "checkbox", id: "counts" });
  counts.onchange = () => {
    session.work.countsItems = counts.checked;
    session.save();
  };

  function update(): void {
    const isGraded = rows().length > 0 && !rows().some(({ isPending }) => isPending);
    for (const [name, element] of buttons) {
      element.disabled = name !== "tests" && (!isGraded || (name === "worksheet" && !session.work.inputs.worksheet));
    }
    counts.disabled = hasItems();
    counts.checked = hasItems() || session.work.countsItems;
  }

  update();
  const element = h("section", { class: "card stack" },
    h("h2", {}, t("title")),
    h("div", { class: "documents" }, buttons.map(([name, control]) =>
      h("div", { class: "field" }, control, h("p", { class: "soft", id: `${name}-help` }, t(`${name}Help`))))),
    h("div", { class: "cluster settings" },
      choice("pupils-language", t("language"), [["fr", "Français"], ["en", "English"]], session.work.pupilsLanguage, (chosen) => {
        session.work.pupilsLanguage = chosen;
        session.save();
      }),
      choice("seed", t("seed"), Array.from({ length: 10 }, (_, n) => [n, String(n)] as const), seed, (n) => (seed = n)),
      session.work.inputs.worksheet && assignment.itemsOutOf > 0 &&
        h("label", { class: "check" }, counts, t("counts", pointsText(assignment.itemsOutOf)))),
    notes);
  return { element, update };
}
