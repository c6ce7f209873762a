// The pupils' word list. Where the reader asks a question, the answer makes a plain list, which is what is kept.
import * as sentences from "sentences";
import { CoreError, problemOf, type Core } from "../shared/core.ts";
import { h } from "../shared/dom.ts";
import { catalogue } from "../shared/messages.ts";
import { button } from "./controls.ts";
import { read, type Picked } from "./picked_files.ts";
import type { Session } from "./session.ts";

const t = catalogue(sentences.teachInputs);

type Answers = Partial<Record<"column" | "firstLine" | "alphabet" | "encoding", string>>;
type Choice = [label: string, answer: Answers];

function choicesFor({ code, values }: CoreError): Choice[] {
  const encodings = (...names: string[]): Choice[] => names.map((encoding) => [t("readAs", encoding), { encoding }]);
  const dropAccents: Choice = [t("dropAccents"), { alphabet: "fr" }];
  if (Array.isArray(values.columns)) {
    const columns = values.columns.map((column): Choice => [column, { column }]);
    return [...columns, [t("allColumns"), { column: "all" }]];
  }
  switch (code) {
    case "list.title_or_word": return [[t("isTitle"), { firstLine: "title" }], [t("isWord"), { firstLine: "words" }]];
    case "list.other_letters": return [dropAccents];
    case "list.other_letters_or_encoding": return [dropAccents, ...encodings("macintosh", "cp850")];
    case "list.mixed_encodings": return encodings("utf-8", "windows-1252");
    case "list.binary": return encodings("utf-16le");
    default: return [];
  }
}

/** Gives nothing if the teacher cancels. */
async function ask(question: CoreError, choices: Choice[]): Promise<Answers | undefined> {
  const answer = (label: string, index: number): HTMLElement => button(`answer-${index}`, label, () => dialog.close(String(index)));
  const dialog: HTMLDialogElement = h("dialog", { class: "card stack", "aria-labelledby": "question" },
    h("p", { id: "question" }, problemOf(question)),
    h("div", { class: "cluster" }, [...choices.map(([label]) => label), t("cancel")].map(answer)));
  document.body.append(dialog);
  dialog.showModal();
  await new Promise((done) => dialog.addEventListener("close", done));
  dialog.remove();
  return choices[parseInt(dialog.returnValue)]?.[1];
}

async function settled(core: Core, name: string, bytes: Uint8Array, answers: Answers): Promise<Uint8Array | undefined> {
  try {
    const words = await core.call<string>("read_words", { path: "/list", name, ...answers }, { files: { "/list": bytes } });
    return Object.keys(answers).length > 0 ? new TextEncoder().encode(words) : bytes;
  } catch (error) {
    if (!(error instanceof CoreError) || choicesFor(error).length === 0) throw error;
    const more = await ask(error, choicesFor(error));
    return more && settled(core, name, bytes, { ...answers, ...more });
  }
}

export function takeWords(session: Session, [picked]: Picked[]): Promise<void> {
  return session.attempt(async () => {
    const file = picked && (await read(picked));
    const bytes = file && (await settled(session.core, file.path, file.bytes, {}));
    if (bytes) await session.change({ words: { name: file.path, files: [{ path: file.path, bytes }] } });
  });
}
