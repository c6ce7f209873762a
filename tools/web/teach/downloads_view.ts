// What the teacher takes away.
import * as sentences from "sentences";
import { problemOf } from "../shared/core.ts";
import { choice, download, fill, h } from "../shared/dom.ts";
import { catalogue, languageNames } from "../shared/messages.ts";
import { button, list, type View } from "./controls.ts";
import type { Row } from "./library.ts";
import { nameOf } from "./records.ts";
import type { Session } from "./session.ts";

const t = catalogue(sentences.teachDownloads);

const documents = ["workbook", "sheets", "worksheet", "tests", "skeleton"] as const;
type Document = (typeof documents)[number];

const needsNoClass = (document: Document): boolean => document === "tests" || document === "skeleton";

let seed = 0;

export function downloadsView(session: Session): View {
  const rows = (): Row[] => session.table?.rows ?? [];
  const notes = h("div", { role: "status", id: "download-notes" });

  function warnings(document: Document): string[] {
    const about = (key: "toCheck" | "noNumber", holds: (row: Row) => boolean): string[] => {
      const names = rows().filter(holds).map(({ name }) => name);
      return names.length > 0 ? [t(key, names.join(", "))] : [];
    };
    if (needsNoClass(document)) return [];
    const aside = session.setAside.map(({ owner }) => nameOf(owner) || "?");
    const unused = aside.length > 0 ? [t("setAside", aside.join(", "))] : [];
    if (document === "worksheet") return unused;
    const isMoodle = document === "sheets" && rows().some(({ hasNumber }) => hasNumber);
    return [...unused, ...about("toCheck", ({ status }) => status === "check"), ...about("noNumber", (row) => isMoodle && !row.hasNumber)];
  }

  async function write(document: Document): Promise<void> {
    const name = t(`${document}File`);
    const request = { path: `/tmp/${name}`, pupilsLanguage: session.work.pupilsLanguage, seed };
    try {
      const told = await session.grader.call<string[]>(document, request);
      download(name, await session.core.readFile(request.path), "application/octet-stream");
      fill(notes, list([t("downloaded", name), ...told, ...warnings(document)]));
    } catch (error) {
      fill(notes, h("p", { class: "error" }, problemOf(error)));
    }
  }

  const buttons = documents.filter((name) => name !== "skeleton" || session.assignment?.hasKey).map((name) =>
    [name, button(`download-${name}`, t(name), () => write(name), { "aria-describedby": `${name}-help` })] as const);

  function update(): void {
    const isGraded = rows().length > 0 && !rows().some(({ isPending }) => isPending);
    for (const [name, element] of buttons) {
      element.disabled = !needsNoClass(name) && (!isGraded || (name === "worksheet" && !session.work.inputs.worksheet));
    }
  }

  update();
  const element = h("section", { class: "card stack" },
    h("h2", {}, t("title")),
    h("div", { class: "documents" }, buttons.map(([name, control]) =>
      h("div", { class: "field" }, control, h("p", { class: "soft", id: `${name}-help` }, t(`${name}Help`))))),
    h("div", { class: "cluster settings" },
      choice("pupils-language", t("language"), languageNames, session.work.pupilsLanguage, (chosen) => {
        session.work.pupilsLanguage = chosen;
        session.save();
      }),
      choice("seed", t("seed"), Array.from({ length: 10 }, (_, n) => [n, String(n)] as const), seed, (n) => (seed = n))),
    notes);
  return { element, update };
}
