// Share texts, and challenge links.
import * as sentences from "sentences";
import type { Core } from "../../shared/core.ts";
import { choice, fill, h } from "../../shared/dom.ts";
import { catalogue } from "../../shared/messages.ts";
import { button, closeDialog, field, form, openDialog, wordInput } from "../controls.ts";
import { codeOf } from "./challenge_code.ts";
import { variantChoices } from "./modes.ts";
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

const isLocal = !location.protocol.startsWith("http");

/** A file's path would be of no use to a friend, and may hold the player's name. */
export const linkTo = (round: Round): string =>
  `${isLocal ? "motus.html" : location.origin + location.pathname}#play/challenge/${codeOf(round)}`;

function linkSection(round: Round): HTMLElement {
  const link: HTMLInputElement = h("input", { id: "link", readonly: true, value: linkTo(round), onfocus: () => link.select() });
  const outcome = h("p", { role: "status" });
  const send = async (): Promise<void> => fill(outcome, await share(link.value));
  return h("div", { class: "stack" },
    field(t("link"), link),
    button(t("send"), send, { id: "send", class: "primary" }),
    outcome,
    isLocal && h("p", { class: "soft" }, t("local")));
}

/** For the word of `played`, or for one that the player types. */
export function openChallenge(core: Core, played?: Round): void {
  const result = h("div", {}, played && linkSection(played));
  const word = wordInput("challenge-word", { required: true, maxlength: 60 });
  let game: Variant | "pendu" | "simple" = "motus";
  const make = async (): Promise<void> => {
    fill(result);
    const settings = game === "pendu" || game === "simple" ? { game } : { game: "motus", variant: game, hard: "off" };
    const { round } = await core.call<Turn>("turn", { round: { ...settings, target: word.value.trim(), moves: [] } });
    fill(result, linkSection(round));
    document.getElementById("send")?.focus();
  };
  const received = h("input", { id: "received", required: true, autocomplete: "off" });
  const open = (): Promise<void> => {
    closeDialog();
    location.hash = `play/challenge/${/challenge\/([\w-]*)/.exec(received.value)?.[1] ?? received.value.trim()}`;
    return Promise.resolve();
  };
  openDialog(() => [
    t("title"),
    !played && form(make,
      field(t("word"), word),
      choice("challenge-game", t("game"), [...variantChoices(), ["simple", t("simple")], ["pendu", t("pendu")]], game, (name) => {
        game = name;
      }),
      h("button", {}, t("make"))),
    result,
    form(open, h("div", { class: "inline" }, field(t("received"), received), h("button", {}, t("open")))),
  ]);
}
