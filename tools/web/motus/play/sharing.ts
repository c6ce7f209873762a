// Share texts, and challenge links.
import * as sentences from "sentences";
import type { Core } from "../../shared/core.ts";
import { choice, field, fill, h, type Child } from "../../shared/dom.ts";
import { catalogue } from "../../shared/messages.ts";
import { button, closeDialog, form, openDialog, singly, wordInput } from "../controls.ts";
import type { Store } from "../store.ts";
import { codeOf } from "./challenge_code.ts";
import { unfinishedChallenges, variantChoices } from "./modes.ts";
import type { Round, Turn, Variant } from "./types.ts";

const t = catalogue(sentences.playSharing);

/** By the phone's own sheet, or the clipboard, or else by hand. Gives what to tell the player. */
export async function share(text: string): Promise<string> {
  if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
    try {
      await navigator.share({ text });
      return "";
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return "";
    }
  }
  try {
    await navigator.clipboard.writeText(text);
    return t("copied");
  } catch {
    const box = h("textarea", { id: "shared", readonly: true, rows: 8 }, text);
    openDialog(() => [t("share"), field(t("copyByHand"), box)]);
    box.focus();
    box.select();
    return "";
  }
}

/** Empty for a local file, whose path would be of no use to a friend, and may hold the player's name. */
export const pageAddress = location.protocol.startsWith("http") ? location.origin + location.pathname : "";

export const linkTo = (round: Round): string => `${pageAddress || "motus.html"}#play/challenge/${codeOf(round)}`;

function linkSection(round: Round): HTMLElement {
  const link: HTMLInputElement = h("input", { id: "link", readonly: true, value: linkTo(round), onfocus: () => link.select() });
  const outcome = h("p", { role: "status" });
  const send = async (): Promise<void> => fill(outcome, await share(link.value));
  return h("div", { class: "stack" },
    field(t("link"), link),
    button(t("send"), send, { id: "send", class: "primary" }),
    outcome,
    !pageAddress && h("p", { class: "soft" }, t("local")));
}

async function unfinishedSection(core: Core, store: Store): Promise<Child> {
  const links = (await unfinishedChallenges(core, store)).map(({ code, turn: { board, round } }) =>
    h("li", {}, h("a", { class: "button", href: `#play/challenge/${code}`, onclick: closeDialog },
      [board.opening ?? t("pendu"), round.moves.join(", ").toUpperCase()].filter(Boolean).join(" · "))));
  return links.length > 0 && [h("h3", {}, t("unfinished")), h("ul", { class: "pending" }, links)];
}

/** For the word of `played`, or for one that the player types. */
export function openChallenge(core: Core, store: Store, played?: Round): void {
  const result = h("div", { class: "stack" }, played && linkSection(played));
  const unfinished = h("div", { class: "stack" });
  if (!played) void unfinishedSection(core, store).then((section) => fill(unfinished, section));
  // A link stands only as long as the word and the game that it was made for.
  const word = wordInput("challenge-word", { required: true, maxlength: 60, oninput: () => fill(result) });
  let game: Variant | "pendu" | "simple" = "motus";
  const showLink = (round: Round): void => {
    fill(result, linkSection(round));
    document.getElementById("send")?.focus();
  };
  const make = async (): Promise<void> => {
    fill(result);
    const asked = [word.value, game].join();
    const settings = game === "pendu" || game === "simple" ? { game } : { game: "motus", variant: game, hard: "off" };
    const { round } = await core.call<Turn>("turn", { round: { ...settings, target: word.value.trim(), moves: [] } });
    const doubt = await core.call<"" | "length" | "unlisted">("doubt", { round });
    if (asked !== [word.value, game].join()) return;
    if (!doubt) showLink(round);
    else {
      fill(result,
        h("p", { class: "doubt", role: "alert" }, t(doubt, round.target.toUpperCase())),
        button(t("keep"), singly(() => showLink(round)), { id: "keep-word" }));
    }
  };
  const received = h("input", { id: "received", required: true, autocomplete: "off" });
  const open = (): void => {
    closeDialog();
    location.hash = `play/challenge/${/challenge\/([\w-]*)/.exec(received.value)?.[1] ?? received.value.trim()}`;
  };
  openDialog(() => [
    t("title"),
    unfinished,
    !played && form(make,
      field(t("word"), word),
      choice("challenge-game", t("game"), [...variantChoices(), ["simple", t("simple")], ["pendu", t("pendu")]], game, (name) => {
        game = name;
        fill(result);
      }),
      h("button", {}, t("make"))),
    result,
    form(open, h("div", { class: "inline" }, field(t("received"), received), h("button", {}, t("open")))),
  ]);
}
