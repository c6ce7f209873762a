// The saved games as a file.
import { CoreError, type Core } from "../shared/core.ts";
import { download } from "../shared/dom.ts";
import { catalogue } from "../shared/messages.ts";
import { today } from "./play/dates.ts";
import { nothingSaved, parseSaved, type Game, type Saved } from "./saved.ts";
import type { Store } from "./store.ts";

const t = catalogue({
  imported: ["The games of {0} were added to yours.", "Les parties de {0} ont rejoint les vôtres."],
  leftOut: [
    "{0} {0:was|were} left out, so as not to replace {0:one|those} begun here.",
    "{0} {0:a été laissée|ont été laissées} de côté, pour ne pas remplacer {0:une partie commencée|des parties commencées} ici.",
  ],
  newer: [
    "{0} comes from a newer version of this page. Import it there.",
    "{0} vient d’une version plus récente de cette page. Importez-le dans celle-ci.",
  ],
  foreign: [
    "{0} holds no saved games, or is damaged. Choose a file that this page exported, or motus-play’s daily.txt.",
    "{0} ne contient pas de parties, ou est abîmé. Choisissez un fichier exporté par cette page, ou le daily.txt de motus-play.",
  ],
});

const mostBytes = 16 * 2 ** 20;

export function exportGames(store: Store): void {
  download(`motus-${today()}.json`, store.export(), "application/json");
}

async function readGames(core: Core, file: File): Promise<Saved> {
  if (file.size > mostBytes) throw new CoreError("import", t("foreign", file.name));
  const path = "/import";
  const files = { [path]: new Uint8Array(await file.arrayBuffer()) };
  const text = await core.call<string>("read_text", { path }, { files });
  if (/^\s*motus-daily\s/.test(text)) return { ...nothingSaved(), daily: text };
  const saved = parseSaved(text);
  if (typeof saved === "string") throw new CoreError("import", t(saved, file.name));
  return saved;
}

const isBegun = (game: Game | undefined): boolean => game?.round !== undefined || (game?.series?.number ?? 1) > 1;

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/**
 * Adds the file's games. None that was begun here is replaced, but for a day that the file took further.
 * Gives what to tell the player.
 */
export async function importGames(core: Core, store: Store, file: File): Promise<string> {
  const other = await readGames(core, file);
  return store.update(async (saved) => {
    let leftOut = 0;
    saved.daily = await core.call<string>("merge", { log: saved.daily, other: other.daily, file: file.name });
    for (const [name, game] of Object.entries(other.games)) {
      if (!isBegun(saved.games[name])) saved.games[name] = game;
      else if (isBegun(game) && !isSame(game, saved.games[name])) ++leftOut;
    }
    for (const [name, position] of Object.entries(other.solve)) {
      const own = saved.solve[name];
      const kept = own?.rows.length ? own : position;
      if (position.rows.length > 0 && !isSame(position.rows, kept.rows)) ++leftOut;
      saved.solve[name] = { ...kept, refused: [...new Set([...(own?.refused ?? []), ...position.refused])] };
    }
    saved.damaged = [...new Set([...saved.damaged, ...other.damaged])];
    return t("imported", file.name) + (leftOut > 0 ? ` ${t("leftOut", leftOut)}` : "");
  });
}
