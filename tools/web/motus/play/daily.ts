// The daily games: which one, which day, and when the page moves on to the next.
import * as sentences from "sentences";
import type { Core } from "../../shared/core.ts";
import { field, h } from "../../shared/dom.ts";
import { catalogue } from "../../shared/messages.ts";
import { recall, remember } from "../../shared/scraps.ts";
import { Setting } from "../../shared/setting.ts";
import { button, closeDialog } from "../controls.ts";
import type { Store } from "../store.ts";
import { dateInWords, dayBefore, today } from "./dates.ts";
import { hard, hardOption, isBegun, type Mode } from "./modes.ts";
import { forgetOwnList, ownList, ownListForm } from "./own_list.ts";
import type { DailyTurn, Statistics } from "./types.ts";

const t = catalogue(sentences.playModes);

const kind = new Setting("motus.daily", ["6", "7", "8", "9", "6-9", "english", "list"]);

function kindName(name: typeof kind.value): string {
  if (name === "english") return t("english");
  return name === "list" ? t("ownList") : name === "6-9" ? t("varied") : t("letters", name);
}

/** For `daily_game_at` in calls/play.cpp. */
function dailyGame(): object {
  if (kind.value === "english") return { variant: "english" };
  if (kind.value === "list") return { variant: "motus", list: ownList() };
  return { variant: "motus", lengths: [Number(kind.value.at(0)), Number(kind.value.at(-1))] };
}

const addressOf = (date: string): string => `#play/daily/${kind.value}${date === today() ? "" : `/${date}`}`;

const lacksList = (): boolean => kind.value === "list" && ownList() === "";

/**
 * The days whose word was shown on its own date, now that `date` is. The mere sight of a word is no game, so the log
 * does not hold it, and it is forgotten after the next day.
 */
function daysShown(date: string, now: string): string[] {
  const key = kind.value === "6" ? "motus.shown" : `motus.shown.${kind.value}`;
  const days = recall(key).split(" ").filter((day) => day >= dayBefore(now));
  if (date !== now || days.includes(date)) return days;
  remember(key, [...days, date].join(" "));
  return [...days, date];
}

/**
 * `details` are those of the address, and may name a game and a past day. Without a day, it is today's word. A word
 * counts for the day on which it was shown, even if midnight comes first.
 */
export function dailyMode(core: Core, store: Store, details: string[] = []): Mode {
  const linked = kind.values.find((name) => details.includes(name));
  if (linked) kind.value = linked;
  // A day to come would be spoiled, and missing from the streak.
  const chosenDate = details.find((day) => new Date(day).toJSON() === `${day}T00:00:00.000Z` && day < today());
  let date = chosenDate ?? today();
  let isUnderWay = false;
  let shown: string[] = [];
  return {
    play: (move) => store.update(async (saved) => {
      if (lacksList()) return undefined;
      const now = today();
      if (!move && !isUnderWay) date = chosenDate ?? now;
      // A move answers the word on the screen, however long it has been there.
      if (!move) shown = daysShown(date, now);
      const request = { log: saved.daily, game: dailyGame(), date, today: now, shown, hard: hard.value, move };
      const turn = await core.call<DailyTurn>("daily", request);
      if (move) saved.daily = turn.log;
      isUnderWay = isBegun(turn.round) && !turn.board.end;
      const { statistics } = turn;
      return {
        ...turn,
        label: t("daily", dateInWords(date)) + (kind.value === "list" ? ` · ${t("ownListLabel")}` : ""),
        note: turn.forStreak ? t(date === now ? "streak" : "ownDay", statistics.streak) : t("noStreak"),
        daily: { date, statistics, address: addressOf(date) },
      };
    }),
    prompt: (onReady) => ({ title: t("ownList"), element: ownListForm(core, onReady) }),
    async statistics() {
      const request = lacksList() ? { log: "" } : { log: store.read().daily, game: dailyGame() };
      const totals = await core.call<Statistics>("statistics", { ...request, today: today() });
      return { ...totals, subject: `${t("dailyTitle")} · ${kindName(kind.value)}` };
    },
    options: (onChange) => Promise.resolve(() => {
      // Typing a date passes through others, so the address changes without closing the dialog.
      const change = (): void => {
        history.replaceState(null, "", addressOf(day.value && day.checkValidity() ? day.value : date));
        if (lacksList()) closeDialog();
        onChange();
      };
      const day = h("input", { id: "day", type: "date", min: "2026-01-01", max: today(), value: date, onchange: change });
      return [
        kind.choice("daily-kind", t("dailyKind"), kindName, change),
        h("p", { class: "soft" }, t("dailyApart")),
        kind.value === "list" && !lacksList() && button(t("otherList"), () => {
          forgetOwnList();
          change();
        }),
        field(t("day"), day),
        hardOption(onChange),
      ];
    }),
  };
}
