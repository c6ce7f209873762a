// The ways to play: where each gets its word, where it saves its round, and its options.
import * as sentences from "sentences";
import { CoreError, type Core } from "../../shared/core.ts";
import { choice, h, type Child } from "../../shared/dom.ts";
import { catalogue } from "../../shared/messages.ts";
import { Setting } from "../../shared/setting.ts";
import { checkbox, field } from "../controls.ts";
import type { Game, Saved, Series } from "../saved.ts";
import { recall, remember } from "../scraps.ts";
import type { Store } from "../store.ts";
import { roundOf } from "./challenge_code.ts";
import { dateInWords, dayBefore, today } from "./dates.ts";
import { pointsOf, resume } from "./resume.ts";
import { variants, type DailyTurn, type Move, type Round, type Turn, type Variant } from "./types.ts";

const t = catalogue(sentences.playModes);

/** A turn, with what its mode says of it. */
export interface Scene extends Turn {
  label: string;
  note?: string;
  unfinished?: string;
}

export interface Mode {
  /** Plays the move, if any, on the saved round, and saves it. Nothing while there is no word to find. */
  play(move?: Move): Promise<Scene | undefined>;
  /** Moves on from a round that is over. */
  next?(): Promise<unknown>;
  options?(onChange: () => void): Promise<() => Child>;
}

const hard = new Setting("motus.hard", ["off", "hard"]);
const variant = new Setting("motus.variant", variants);
const level = new Setting("motus.level", ["normal", "easy", "difficult", "expert"]);
const list = new Setting("motus.list", ["common", "school"]);

export const variantChoices = (): [Variant, string][] => variant.values.map((name) => [name, t(name)]);

const hardOption = (onChange: () => void): Child => [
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

const isBegun = (round: Round): boolean => round.moves.length > 0 || !!round.hinted || !!round.gaveUp;

/**
 * The days whose word was shown on its own date, now that `date` is. The mere sight of a word is no game, so the log
 * does not hold it, and it is forgotten after the next day.
 */
function daysShown(date: string, now: string): string[] {
  const key = "motus.shown";
  const days = recall(key).split(" ").filter((day) => day >= dayBefore(now));
  if (date !== now || days.includes(date)) return days;
  remember(key, [...days, date].join(" "));
  return [...days, date];
}

/** Without a date, today's word. A word counts for the day on which it was shown, even if midnight comes first. */
export function dailyMode(core: Core, store: Store, chosenDate?: string): Mode {
  let date = chosenDate ?? today();
  let isUnderWay = false;
  let shown: string[] = [];
  return {
    play: (move) => store.update(async (saved) => {
      const now = today();
      if (!move && !isUnderWay) date = chosenDate ?? now;
      // A move answers the word on the screen, however long it has been there.
      if (!move) shown = daysShown(date, now);
      const request = { log: saved.daily, date, today: now, shown, hard: hard.value, move };
      const turn = await core.call<DailyTurn>("daily", request);
      if (move) saved.daily = turn.log;
      isUnderWay = isBegun(turn.round) && !turn.board.end;
      const note = turn.forStreak ? t(date === now ? "streak" : "ownDay", turn.streak) : t("noStreak");
      return { ...turn, label: t("daily", dateInWords(date)), note };
    }),
    options: (onChange) => Promise.resolve(() => {
      // Typing a date passes through others, so the address changes without closing the dialog.
      const onchange = (): void => {
        if (!day.value || !day.checkValidity()) return;
        history.replaceState(null, "", day.value === today() ? "#play/daily" : `#play/daily/${day.value}`);
        onChange();
      };
      const day = h("input", { id: "day", type: "date", min: "2026-01-01", max: today(), value: date, onchange });
      return [field(t("day"), day), hardOption(onChange)];
    }),
  };
}

const newSeries = (): Series => ({ seed: crypto.getRandomValues(new Uint32Array(1))[0] ?? 0, number: 1, total: 0 });

function seriesMode(core: Core, store: Store, name: () => string, settings: () => object): Mode {
  const current = async (saved: Saved, move?: Move): Promise<{ game: Game; series: Series; turn: Turn }> => {
    const game = (saved.games[name()] ??= {});
    const series = (game.series ??= newSeries());
    const turn = (await resume(core, saved, game, move)) ??
      (await core.call<Turn>("turn", { round: await core.call<Round>("draw", { ...settings(), ...series }), move }));
    if (move && isBegun(turn.round)) game.round = turn.round;
    return { game, series, turn };
  };
  return {
    play: (move) => store.update(async (saved) => {
      const { series, turn } = await current(saved, move);
      return { ...turn, label: turn.round.game === "pendu" ? missesLabel(turn) : seriesLabel(series, pointsOf(series, turn)) };
    }),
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
        choice("variant", t("variant"), variantChoices(), variant.value, (name) => {
          variant.value = name;
          onChange();
        }),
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
    options: (onChange) => Promise.resolve(() =>
      choice("list", t("list"), list.values.map((name) => [name, t(name)]), list.value, (name) => {
        list.value = name;
        onChange();
      })),
  };
}

/** One player gives the secret, and another guesses. */
export function simpleMode(core: Core, store: Store): Mode & { begin(secret: string, carry: boolean): Promise<unknown> } {
  const name = "simple";
  return {
    play: (move) => store.update(async (saved) => {
      const game = (saved.games[name] ??= {});
      const turn = await resume(core, saved, game, move);
      if (turn && move) game.round = turn.round;
      return turn && { ...turn, label: t("simple") };
    }),
    next: () => store.update((saved) => (saved.games[name] = {})),
    begin: (target, carry) => store.update(async (saved) => {
      const { round } = await core.call<Turn>("turn", { round: { game: "simple", target, carry, moves: [] } });
      saved.games[name] = { round };
    }),
  };
}

export function challengeMode(core: Core, store: Store, code: string): Mode {
  return {
    play: (move) => store.update(async (saved) => {
      const round = roundOf(code);
      if (!round) throw new CoreError("challenge", t("badChallenge"));
      const name = `challenge/${code}`;
      const turn = (await resume(core, saved, saved.games[name] ?? {}, move)) ??
        (await core.call<Turn>("turn", { round, move }));
      if (move && isBegun(turn.round)) saved.games[name] = { round: turn.round };
      return { ...turn, label: round.game === "pendu" ? `${t("challenge")} · ${missesLabel(turn)}` : t("challenge") };
    }),
  };
}
