// The ways to play: where each gets its word, where it saves its round, and its options.
import * as sentences from "sentences";
import { CoreError, type Core } from "../../shared/core.ts";
import { choice, field, h, type Child } from "../../shared/dom.ts";
import { catalogue } from "../../shared/messages.ts";
import { recall, remember } from "../../shared/scraps.ts";
import { Setting } from "../../shared/setting.ts";
import { checkbox, form, wordInput } from "../controls.ts";
import type { Game, Saved, Series } from "../saved.ts";
import type { Store } from "../store.ts";
import { roundOf } from "./challenge_code.ts";
import { recordResult, statisticsOf } from "./results.ts";
import { pointsOf, resume } from "./resume.ts";
import { variants, type Board, type Move, type Round, type Statistics, type Turn, type Variant } from "./types.ts";

const t = catalogue(sentences.playModes);

/** A turn, with what its mode says of it. */
export interface Scene extends Turn {
  label: string;
  note?: string;
  unfinished?: string;
  /** `address` leads a friend to the same daily game. */
  daily?: { date: string; address: string; statistics: Statistics };
}

export interface Mode {
  /** Plays the move, if any, on the saved round, and saves it. Nothing while there is no word to find. */
  play(move?: Move): Promise<Scene | undefined>;
  /** Asks for what `play` lacks. */
  prompt?(onReady: () => void): { title: string; element: HTMLElement };
  statistics(board?: Board): Promise<Statistics & { subject: string }>;
  /** Moves on from a round that is over. */
  next?(): Promise<unknown>;
  options?(onChange: () => void): Promise<() => Child>;
}

export const hard = new Setting("motus.hard", ["off", "hard"]);
const variant = new Setting("motus.variant", variants);
const level = new Setting("motus.level", ["normal", "easy", "difficult", "expert"]);
const list = new Setting("motus.list", ["common", "school"]);

export const variantChoices = (): [Variant, string][] => variant.values.map((name) => [name, t(name)]);

export const hardOption = (onChange: () => void): Child => [
  checkbox("hard", t("hard"), hard.value === "hard", (checked) => {
    hard.value = checked ? "hard" : "off";
    onChange();
  }),
  h("p", { class: "soft" }, t("hardLater")),
];

/** What the player calls the saved game of that name. */
export function titleOf(name: string): string {
  const [mode, first, second] = name.split("/");
  const named = (names: readonly Parameters<typeof t>[0][], part?: string): string[] =>
    names.filter((known) => known === part).map((known) => t(known));
  if (mode === "rounds") return [t("roundsTitle"), ...named(level.values, second), ...named(variant.values, first)].join(" · ");
  if (mode === "pendu") return [t("hangmanTitle"), ...named(list.values, first)].join(" · ");
  return t(mode === "simple" ? "simpleTitle" : "challenge");
}

export const seriesLabel = (series: Series, points: number): string => t("rounds", series.number, points);

const missesLabel = ({ board }: Turn): string => t("misses", board.misses ?? 0, board.tries);

export const isBegun = (round: Round): boolean => round.moves.length > 0 || !!round.hinted || !!round.gaveUp;

const statisticsNamed = (store: Store, name: string, board?: Board): ReturnType<Mode["statistics"]> =>
  Promise.resolve({ ...statisticsOf(store.read(), name, board), subject: titleOf(name) });

const newSeries = (): Series => ({ seed: crypto.getRandomValues(new Uint32Array(1))[0] ?? 0, number: 1, total: 0 });

function seriesMode(core: Core, store: Store, name: () => string, settings: () => object): Mode {
  const current = async (saved: Saved, move?: Move): Promise<{ game: Game; series: Series; turn: Turn }> => {
    const game = (saved.games[name()] ??= {});
    const series = (game.series ??= newSeries());
    const turn = (await resume(core, saved, game, move)) ??
      (await core.call<Turn>("turn", { round: await core.call<Round>("draw", { ...settings(), ...series }), move }));
    if (move && isBegun(turn.round)) game.round = turn.round;
    recordResult(saved, name(), turn);
    return { game, series, turn };
  };
  return {
    play: (move) => store.update(async (saved) => {
      const { series, turn } = await current(saved, move);
      return { ...turn, label: turn.round.game === "pendu" ? missesLabel(turn) : seriesLabel(series, pointsOf(series, turn)) };
    }),
    statistics: (board) => statisticsNamed(store, name(), board),
    next: () => store.update(async (saved) => {
      const { game, series, turn } = await current(saved);
      if (!turn.board.end) return; // Another tab has moved on.
      series.number += 1;
      series.total += turn.board.end.score ?? 0;
      delete game.round;
    }),
  };
}

export function roundsMode(core: Core, store: Store): Mode {
  type Level = { name: typeof level.value; letters: number; tries: number };
  const settings = (): object => ({ game: "motus", variant: variant.value, level: level.value, hard: hard.value });
  return {
    ...seriesMode(core, store, () => `rounds/${variant.value}/${level.value}`, settings),
    async options(onChange) {
      const levels = new Map<Variant, Level[]>();
      for (const name of variant.values) levels.set(name, await core.call("levels", { variant: name }));
      return () => [
        variant.choice("variant", t("variant"), t, onChange),
        choice(
          "level",
          t("level"),
          (levels.get(variant.value) ?? []).map(({ name, letters, tries }) => [name, t("levelName", t(name), letters, tries)]),
          level.value,
          (name) => {
            level.value = name;
            onChange();
          },
        ),
        h("p", { class: "soft" }, t("keptApart")),
        hardOption(onChange),
      ];
    },
  };
}

export function hangmanMode(core: Core, store: Store): Mode {
  return {
    ...seriesMode(core, store, () => `pendu/${list.value}`, () => ({ game: "pendu", list: list.value })),
    options: (onChange) => Promise.resolve(() => list.choice("list", t("list"), t, onChange)),
  };
}

function secretForm(begin: (secret: string, carry: boolean) => Promise<void>): HTMLElement {
  // Only a password is hidden from screen readers too. As a code, it is not one for the browser to save or fill in.
  const secret = wordInput("secret", { type: "password", autocomplete: "one-time-code", required: true, autofocus: true });
  let carry = false;
  const submit = (): Promise<void> => {
    const typed = secret.value;
    // A typo that cannot be seen cannot be mended, only typed again.
    secret.value = "";
    secret.focus();
    return begin(typed, carry);
  };
  return h("div", { class: "card" }, form(submit,
    h("p", {}, t("secretHelp")),
    field(t("secret"), secret),
    checkbox("carry", t("carry"), carry, (checked) => (carry = checked)),
    h("button", { class: "primary" }, t("begin"))));
}

/** One player gives the secret, and another guesses. */
export function simpleMode(core: Core, store: Store): Mode {
  const name = "simple";
  return {
    play: (move) => store.update(async (saved) => {
      const game = (saved.games[name] ??= {});
      const turn = await resume(core, saved, game, move);
      if (!turn) return undefined;
      if (move) game.round = turn.round;
      recordResult(saved, name, turn);
      return { ...turn, label: t("simple") };
    }),
    prompt: (onReady) => ({
      title: t("simpleTitle"),
      element: secretForm(async (target, carry) => {
        const { round } = await core.call<Turn>("turn", { round: { game: "simple", target, carry, moves: [] } });
        await store.update((saved) => (saved.games[name] = { round }));
        onReady();
      }),
    }),
    statistics: (board) => statisticsNamed(store, name, board),
    next: () => store.update((saved) => (saved.games[name] = {})),
  };
}

const lastChallengeKey = "motus.challenge";

/** Those that were begun, and the last that was opened, which is saved only from its first move. */
export async function unfinishedChallenges(core: Core, store: Store): Promise<{ code: string; turn: Turn }[]> {
  const { games } = store.read();
  const codes = [recall(lastChallengeKey), ...Object.keys(games).flatMap((name) => /^challenge\/(.*)/.exec(name)?.[1] ?? [])];
  const unfinished = [];
  for (const code of new Set(codes)) {
    const round = games[`challenge/${code}`]?.round ?? roundOf(code);
    // A damaged round is reported when it is opened.
    const turn = round && await core.call<Turn>("turn", { round }).catch(() => undefined);
    if (turn && !turn.board.end) unfinished.push({ code, turn });
  }
  return unfinished;
}

export function challengeMode(core: Core, store: Store, code: string): Mode {
  const resultsName = (board?: Board): string => (board?.misses === undefined ? "challenge" : "challenge/pendu");
  return {
    statistics: (board) => statisticsNamed(store, resultsName(board), board),
    play: (move) => store.update(async (saved) => {
      const round = roundOf(code);
      if (!round) throw new CoreError("web-challenge", t("badChallenge"));
      const name = `challenge/${code}`;
      const turn = (await resume(core, saved, saved.games[name] ?? {}, move)) ??
        (await core.call<Turn>("turn", { round, move }));
      if (move && isBegun(turn.round)) saved.games[name] = { round: turn.round };
      recordResult(saved, resultsName(turn.board), turn);
      if (!move) remember(lastChallengeKey, code);
      return { ...turn, label: round.game === "pendu" ? `${t("challenge")} · ${missesLabel(turn)}` : t("challenge") };
    }),
  };
}
