import * as sentences from "sentences";
import "./play.css";
import { isCancelled, problemOf, type Core } from "../../shared/core.ts";
import { announce, fill, h, type Child } from "../../shared/dom.ts";
import { catalogue } from "../../shared/messages.ts";
import { button, checkbox, field, form, iconButton, openDialog, wordInput } from "../controls.ts";
import { icon } from "../icons.ts";
import { Job } from "../job.ts";
import { showReview } from "../review.ts";
import type { Store } from "../store.ts";
import type { View } from "../view.ts";
import { gallows, grid, RowEditor } from "./board.ts";
import { today } from "./dates.ts";
import { askToGiveUp, askWholeWord, dialogTitle, openExplanation, openHelp, openStatistics } from "./dialogs.ts";
import { gameKeyOf, keyboard } from "./keyboard.ts";
import { challengeMode, dailyMode, hangmanMode, roundsMode, simpleMode, type Mode, type Scene } from "./modes.ts";
import { linkTo, openChallenge, share } from "./sharing.ts";
import type { Move } from "./types.ts";

const t = catalogue(sentences.play);

const modeNames = ["daily", "rounds", "simple", "pendu"] as const;

class Play implements View {
  private readonly modes = h("nav", { class: "segments" });
  private readonly heading = h("div", { class: "heading" });
  private readonly message = h("p", { role: "status" });
  private readonly area = h("div", { id: "board", class: "area", role: "group", tabindex: -1 });
  private readonly controls = h("div", { class: "controls" });
  private readonly element: HTMLElement;
  private readonly job: Job;
  private readonly reviewing: Job;
  private readonly simple: ReturnType<typeof simpleMode>;

  private address: string | undefined;
  private modeName = "daily";
  private mode: Mode;
  private scene: Scene | undefined;
  private editor: RowEditor | undefined;
  /** Keys and moves take effect in order, however long the library takes to load or to answer. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly core: Core, private readonly store: Store) {
    this.job = new Job(core);
    this.reviewing = new Job(core);
    this.simple = simpleMode(core, store);
    this.mode = dailyMode(core, store);
    this.element = h("div", { class: "play" },
      this.modes, this.heading, this.area, h("div", { class: "message" }, this.message, this.job.element), this.controls);
    const refreshIfShown = (): void => {
      if (this.element.isConnected && !document.hidden) this.refresh();
    };
    store.watch(refreshIfShown);
    document.addEventListener("visibilitychange", refreshIfShown);
    document.addEventListener("keydown", (event) => {
      const key = this.element.isConnected ? gameKeyOf(event) : undefined;
      if (key === undefined) return;
      event.preventDefault();
      // So that Enter then plays the word, and not the button that was last pressed.
      if (!this.scene?.board.end) this.area.focus({ preventScroll: true });
      this.press(key);
    });
  }

  render(): HTMLElement {
    if (!this.scene) fill(this.area, h("p", { class: "soft" }, t("loading")));
    this.area.setAttribute("aria-label", t("board"));
    this.reopen();
    return this.element;
  }

  private enqueue(step: () => unknown): void {
    this.queue = this.queue.then(step).catch((error: unknown) => this.say(problemOf(error), true));
  }

  /** Follows the address: "#play/rounds", "#play/daily/2027-01-31", "#play/challenge/CODE". */
  private reopen(): void {
    const address = location.hash.replace(/^#play\/?/, "");
    this.enqueue(async () => {
      if (address !== this.address && (address !== "" || this.address === undefined)) this.chooseMode(address);
      this.drawModes();
      try {
        this.draw(await this.mode.play());
      } catch (error) {
        this.scene = this.editor = undefined;
        for (const part of [this.heading, this.message, this.controls]) fill(part);
        fill(this.area, h("p", { class: "error", role: "alert" }, problemOf(error)));
      }
    });
  }

  private chooseMode(address: string): void {
    const [name = "", detail = ""] = address.split("/");
    const { core, store } = this;
    // A day to come would be spoiled, and missing from the streak.
    const isPastDay = new Date(detail).toJSON() === `${detail}T00:00:00.000Z` && detail < today();
    const others = new Map([
      ["rounds", () => roundsMode(core, store)],
      ["simple", (): Mode => this.simple],
      ["pendu", () => hangmanMode(core, store)],
      ["challenge", () => challengeMode(core, store, detail)],
    ]);
    this.address = address;
    this.modeName = others.has(name) ? name : "daily";
    this.mode = others.get(name)?.() ?? dailyMode(core, store, isPastDay ? detail : undefined);
  }

  /** Shows what another tab, or midnight, has changed. */
  private refresh(): void {
    this.enqueue(async () => {
      const scene = await this.mode.play();
      if (JSON.stringify(scene?.round) !== JSON.stringify(this.scene?.round)) this.draw(scene);
    });
  }

  private say(text: string, isFault = false): void {
    fill(this.message, h("span", { class: isFault && "error" }, text));
  }

  private press(key: string): void {
    this.enqueue(async () => {
      const { scene, editor } = this;
      if (!scene || scene.board.end) return;
      if (key === "Enter") {
        if (editor?.typed) await this.move({ guess: editor.typed });
      } else if (key === "Backspace") {
        editor?.set(editor.typed.slice(0, -1));
      } else if (key === ".") {
        editor?.takeKnown();
      } else {
        const letters = /^[a-z]$/i.test(key) ? key.toUpperCase() : await this.core.call<string>("fold", { text: key });
        for (const letter of letters.match(/[A-Z]/g) ?? []) {
          if (editor) editor.add(letter);
          else await this.move({ guess: letter });
        }
      }
    });
  }

  private async move(move: Move): Promise<void> {
    const before = this.scene;
    const scene = await this.mode.play(move);
    const hasNewRow = (scene?.board.rows.length ?? 0) > (before?.board.rows.length ?? 0);
    this.draw(scene, hasNewRow);
    if (!scene) return;
    if (scene.remark && !scene.board.end) {
      this.say(scene.remark, true);
      this.editor?.element.classList.add("refused");
    }
    if (hasNewRow) announce(scene.board.rows.at(-1)?.spoken ?? "");
    if (scene.round.game === "pendu") announce(`${scene.board.spoken}. ${scene.label}`);
    if (scene.board.end) this.controls.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  }

  private playGuess(guess: string): void {
    this.enqueue(() => this.move({ guess }));
  }

  /** The answer is dropped if the round changes meanwhile. */
  private async ask(name: "hint" | "count", { round }: Scene): Promise<void> {
    fill(this.message);
    try {
      const { line, hinted } = await this.job.call<{ line: string; hinted?: boolean }>(name, { round });
      this.enqueue(async () => {
        if (JSON.stringify(this.scene?.round) !== JSON.stringify(round)) return;
        if (hinted) await this.move({ hinted: true });
        this.say(line);
      });
    } catch (error) {
      if (!isCancelled(error)) this.say(problemOf(error), true);
    }
  }

  private drawModes(): void {
    this.modes.setAttribute("aria-label", t("games"));
    const isChallenge = this.modeName === "challenge";
    // A link to the address in hand changes nothing by itself, yet after midnight it leads to a new word.
    const onclick = ({ currentTarget }: Event): void => {
      if ((currentTarget as HTMLAnchorElement).hash === location.hash) this.refresh();
    };
    fill(this.modes,
      modeNames.map((name) =>
        h("a", { id: `mode-${name}`, href: `#play/${name}`, "aria-current": name === this.modeName && "true", onclick }, t(name))),
      button(t("challenge"), () => openChallenge(this.core), { id: "mode-challenge", "aria-current": isChallenge && "true" }));
  }

  private draw(scene: Scene | undefined, reveal = false): void {
    const sameRow = (a?: Scene, b?: Scene): boolean =>
      a?.round.target === b?.round.target && a?.board.rows.length === b?.board.rows.length;
    const typed = sameRow(scene, this.scene) ? this.editor?.typed : "";
    this.job.cancel();
    this.scene = scene;
    this.editor = scene && !scene.board.end && scene.round.game !== "pendu" ? new RowEditor(scene.board) : undefined;
    this.editor?.set(typed ?? "");
    this.element.classList.toggle("revealing", reveal);
    this.element.style.setProperty("--letters", String(scene?.board.known.length ?? 0));
    this.drawHeading(scene);
    if (!scene) {
      fill(this.area, this.secretForm());
      fill(this.message);
      fill(this.controls);
      return;
    }
    const { board, round } = scene;
    fill(this.area, round.game === "pendu" ? gallows(board) : grid(board, this.editor, reveal));
    if (board.end) fill(this.message, h("strong", { class: "headline" }, board.end.line));
    else if (round.moves.length > 0) fill(this.message);
    else if (scene.unfinished) fill(this.message, h("a", { href: `#play/daily/${scene.unfinished}` }, t("unfinished")));
    else this.say(board.opening ?? t("hangmanOpening"));
    fill(this.controls, board.end ? this.endControls(scene, board.end) : this.playControls(scene));
  }

  private drawHeading(scene: Scene | undefined): void {
    const { variant = "motus", hard = "off" } = scene?.round ?? {};
    const label = [scene?.label ?? t("simple"), variant !== "motus" && t(variant), hard !== "off" && t("hard")]
      .filter(Boolean).join(" · ");
    const openOptions = async (): Promise<void> => {
      const content = await this.mode.options?.(() => {
        this.reopen();
        if (!(document.activeElement instanceof HTMLInputElement)) dialog.redraw();
      });
      const dialog = openDialog(() => [t("options"), content?.()]);
    };
    const statistics = (): void => this.enqueue(() => openStatistics(this.core, this.store.read().daily));
    fill(this.heading,
      h("h2", {}, this.mode.options
        ? button([label, icon("chevron")], () => this.enqueue(openOptions), { id: "options", title: t("options"), "aria-haspopup": "dialog" })
        : label),
      iconButton("statistics", dialogTitle("statistics"), statistics, "statistics"),
      iconButton("help", dialogTitle("help"), () => openHelp(scene?.board.rules), "help"));
  }

  private secretForm(): HTMLElement {
    // Only a password is hidden from screen readers too. As a code, it is not one for the browser to save or fill in.
    const secret = wordInput("secret", { type: "password", autocomplete: "one-time-code", required: true });
    let carry = false;
    const begin = async (): Promise<void> => {
      const typed = secret.value;
      // A typo that cannot be seen cannot be mended, only typed again.
      secret.value = "";
      secret.focus();
      await this.simple.begin(typed, carry);
      this.area.focus();
      this.reopen();
    };
    return h("div", { class: "card" }, form(begin,
      h("p", {}, t("secretHelp")),
      field(t("secret"), secret),
      checkbox("carry", t("carry"), carry, (checked) => (carry = checked)),
      h("button", { class: "primary" }, t("begin"))));
  }

  private playControls(scene: Scene): Child {
    const { board, round } = scene;
    // For screen readers and dictation, which need a real field. It shows only while it has the focus.
    const guess = wordInput("guess", { enterkeyhint: "send" });
    const onsubmit = (event: Event): void => {
      event.preventDefault();
      if (guess.value.trim()) this.playGuess(guess.value);
    };
    const giveUp = (): void => this.enqueue(() => this.move({ giveUp: true }));
    return [
      h("form", { class: "typing", onsubmit }, field(t("guess"), guess)),
      h("div", { class: "chips" },
        round.game === "motus" && [
          button(t("hint"), () => this.ask("hint", scene), { id: "hint" }),
          button(t("why"), () => openExplanation(board), { id: "why", disabled: board.rows.length === 0 }),
          button(t("count"), () => this.ask("count", scene), { id: "count" }),
        ],
        round.game === "pendu" && button(t("wholeWord"), () => askWholeWord((word) => this.playGuess(word)), { id: "whole" }),
        button(t("giveUp"), () => askToGiveUp(giveUp), { id: "give-up" })),
      keyboard(board, round.game === "pendu", (key) => this.press(key)),
    ];
  }

  private endControls(scene: Scene, end: NonNullable<Scene["board"]["end"]>): Child {
    const { board, round } = scene;
    const isPlayed = round.game === "motus" && board.rows.length > 0;
    const outcome = h("p", { class: "soft", role: "status" }, [end.scoreLine, scene.note].filter(Boolean).join(". "));
    const shareResult = async (): Promise<void> => {
      const said = await share((scene.share ?? "") + (this.modeName === "daily" ? "" : `\n${linkTo(round)}`));
      if (said) fill(outcome, said);
    };
    const next = (): void => {
      this.enqueue(() => this.mode.next?.());
      this.area.focus({ preventScroll: true });
      this.reopen();
    };
    const hasNext = this.mode.next !== undefined;
    return h("div", { class: "ending stack" },
      outcome,
      h("div", { class: "columns" },
        hasNext && button(t("next"), next, { id: "next", class: "primary" }),
        isPlayed && button(t("share"), shareResult, { id: "share", class: !hasNext && "primary" }),
        !hasNext && h("a", { class: isPlayed ? "button" : "button primary", href: "#play/rounds" }, t("more"))),
      h("div", { class: "columns" },
        isPlayed && button(t("review"), () => showReview(this.reviewing, "review_round", { round }), { id: "review" }),
        isPlayed && button(t("why"), () => openExplanation(board), { id: "why" }),
        h("a", { class: "button", href: end.definition, target: "_blank", rel: "noopener noreferrer" }, t("definition"))),
      button(t("challengeFriend"), () => openChallenge(this.core, round), { id: "challenge", class: "quiet" }));
  }
}

export const createPlay = (core: Core, store: Store): View => new Play(core, store);
