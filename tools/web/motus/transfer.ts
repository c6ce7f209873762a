// The saved games as a file.
import * as sentences from "sentences";
import { CoreError, type Core } from "../shared/core.ts";
import { download } from "../shared/dom.ts";
import { catalogue } from "../shared/messages.ts";
import { mergeSaved } from "./merge.ts";
import { askWhichToKeep } from "./merge_dialog.ts";
import { today } from "./play/dates.ts";
import { nothingSaved, parseSaved, type Saved } from "./saved.ts";
import type { Store } from "./store.ts";

const t = catalogue(sentences.transfer);

const mostBytes = 16 * 2 ** 20;

export function exportGames(store: Store): void {
  download(`motus-${today()}.json`, store.export(), "application/json");
}

async function readGames(core: Core, file: File): Promise<Saved> {
  if (file.size > mostBytes) throw new CoreError("web-import", t("foreign", file.name));
  const path = "/import";
  const files = { [path]: new Uint8Array(await file.arrayBuffer()) };
  const text = await core.call<string>("read_text", { path }, { files });
  if (/^\s*motus-daily\s/.test(text)) return { ...nothingSaved(), daily: text };
  const saved = parseSaved(text);
  if (typeof saved === "string") throw new CoreError("web-import", t(saved, file.name));
  return saved;
}

/** Merges the file's games with those of the page. Gives what to tell the player. */
export async function importGames(core: Core, store: Store, file: File): Promise<string> {
  const other = await readGames(core, file);
  // If another tab saves meanwhile, the store runs this again, so an answer never applies to a game that was not shown.
  return store.update(async (own) => {
    const { saved, questions, outdone } = await mergeSaved(core, own, other, file.name);
    if (!(await askWhichToKeep(core, questions, file.name))) return t("cancelled", file.name);
    Object.assign(own, saved);
    return t("imported", file.name) + (outdone > 0 ? ` ${t("outdone", outdone)}` : "");
  });
}
