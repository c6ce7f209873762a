// The merge of saved games, on seeded histories of three devices.
import assert from "node:assert/strict";
import { test } from "node:test";
import { mergeSaved, type Merge, type Question } from "../../tools/web/motus/merge.ts";
import type { Turn } from "../../tools/web/motus/play/types.ts";
import { nothingSaved, parseSaved, type Game, type Saved } from "../../tools/web/motus/saved.ts";
import { days, Player } from "./devices.ts";
import { loadLibrary } from "./library.ts";

const library = await loadLibrary();

/** `other` comes as a file would. */
function merge(own: Saved, other: Saved): Promise<Merge> {
  const file = parseSaved(JSON.stringify(other), () => assert.fail("an export is damaged"));
  assert(typeof file !== "string");
  return mergeSaved(library, own, file, "file");
}

const merged = async (own: Saved, other: Saved): Promise<Saved> => (await merge(own, other)).saved;

const questionsOf = ({ questions }: Merge): Question<unknown>[] => [...questions.games, ...questions.solve];

const linesOf = ({ daily }: Saved): string[] => daily.split("\n").filter((line) => line && !line.startsWith("motus-daily"));

const statisticsOf = ({ daily }: Saved): Promise<{ played: number; bestStreak: number }> =>
  library.call("statistics", { log: daily, today: days.at(-1) });

const endOf = async ({ round }: Game): Promise<Turn["board"]["end"]> =>
  round && (await library.call<Turn>("turn", { round })).board.end;

const pointsOf = async (game: Game): Promise<number> => (game.series ? game.series.total + ((await endOf(game))?.score ?? 0) : 0);

const isAmong = (value: unknown, ...others: unknown[]): boolean =>
  others.some((other) => JSON.stringify(other) === JSON.stringify(value));

/** Whatever is not kept is outdone by what is, or the player is asked. */
async function checkNothingLost(side: Saved, result: Merge): Promise<void> {
  const { saved } = result;
  const asked = questionsOf(result).map(({ name }) => name);
  for (const line of linesOf(side)) {
    const kept = linesOf(saved).find((other) => other.slice(0, 10) === line.slice(0, 10));
    assert(kept, line);
    if (/ ([A-Z]{6}) .*\1/.test(line)) assert.match(kept, / ([A-Z]{6}) .*\1/, "a day that was won");
  }
  const [before, after] = [await statisticsOf(side), await statisticsOf(saved)];
  assert(after.bestStreak >= before.bestStreak && after.played >= before.played);
  for (const [name, game] of Object.entries(side.games)) {
    const kept = saved.games[name];
    assert(kept, name);
    const [points, keptPoints] = [await pointsOf(game), await pointsOf(kept)];
    assert(keptPoints >= points, name);
    if (asked.includes(name)) continue;
    if (game.series && game.series.seed === kept.series?.seed) {
      assert(kept.series.number >= game.series.number, name);
      if (kept.series.number > game.series.number || keptPoints > points) continue;
    } else {
      assert.equal(points, 0, `the points of another series of ${name}`);
      if (keptPoints > 0) continue;
    }
    const end = await endOf(game);
    if (game.round && !end) assert.equal(kept.round?.target, game.round.target, `the round in hand of ${name}`);
    if (end?.won && kept.round?.target === game.round?.target) assert((await endOf(kept))?.won, name);
  }
  for (const [name, { rows, refused }] of Object.entries(side.solve)) {
    assert(refused.every((word) => saved.solve[name]?.refused.includes(word)), name);
    if (!asked.includes(name)) assert.deepEqual(saved.solve[name]?.rows.slice(0, rows.length), rows);
  }
  for (const [name, results] of Object.entries(side.results)) assert((saved.results[name]?.length ?? 0) >= results.length, name);
  assert(side.damaged.every((part) => saved.damaged.includes(part)));
}

/** Everything comes whole from one side, under the same day or name, and once. */
function checkNothingDoubledOrMoved(saved: Saved, a: Saved, b: Saved): void {
  for (const line of linesOf(saved)) assert(isAmong(line, ...linesOf(a), ...linesOf(b)), line);
  for (const [name, game] of Object.entries(saved.games)) assert(isAmong(game, a.games[name], b.games[name]), name);
  for (const [name, { rows, refused }] of Object.entries(saved.solve)) {
    assert(isAmong(rows, a.solve[name]?.rows, b.solve[name]?.rows), name);
    assert(refused.every((word) => [a, b].some((side) => side.solve[name]?.refused.includes(word))), name);
  }
  const refused = Object.values(saved.solve).map((position) => position.refused);
  for (const list of [linesOf(saved).map((line) => line.slice(0, 10)), saved.damaged, ...refused]) {
    assert.equal(new Set(list).size, list.length);
  }
}

type Devices = [Saved, Saved, Saved];

const playerOf = (seed: number): Player => new Player(library, Math.imul(seed, 0x9e3779b1));

/** Three devices, which played apart, passed files to each other, and answered the questions at random. */
async function historyOf(player: Player): Promise<Devices> {
  const devices: Devices = [nothingSaved(), nothingSaved(), nothingSaved()];
  for (let step = 0; step < 9; ++step) {
    const device = player.pick(devices);
    if (player.below(3) === 0) {
      const result = await merge(device, player.pick(devices));
      for (const { rivals } of questionsOf(result)) player.pick(rivals).keep();
      Object.assign(device, result.saved);
    }
    if (player.below(3) === 0) player.upset(device);
    await player.playOn(device, 14);
  }
  return devices;
}

const histories: Devices[] = [];
for (let seed = 0; seed < 60; ++seed) histories.push(await historyOf(playerOf(seed)));

async function forEachHistory(check: (devices: Devices, player: Player) => Promise<void>): Promise<void> {
  for (const [seed, devices] of histories.entries()) {
    await check(structuredClone(devices), playerOf(~seed)).catch((cause: unknown) => {
      throw new Error(`with seed ${seed}`, { cause });
    });
  }
}

void test("a merge loses nothing, doubles nothing and moves nothing, whatever the answers", async () => {
  const seen = { games: 0, solve: 0, outdone: 0 };
  await forEachHistory(async ([phone, computer]) => {
    const before = structuredClone(phone);
    const result = await merge(phone, computer);
    for (const side of [phone, computer]) await checkNothingLost(side, result);
    checkNothingDoubledOrMoved(result.saved, phone, computer);
    for (const { name, rivals: [, lesser] } of questionsOf(result)) {
      lesser.keep();
      const chosen = lesser.isOwn ? phone : computer;
      assert.deepEqual([result.saved.games[name], result.saved.solve[name]?.rows], [chosen.games[name], chosen.solve[name]?.rows]);
    }
    checkNothingDoubledOrMoved(result.saved, phone, computer);
    assert.deepEqual(phone, before);
    seen.games += result.questions.games.length;
    seen.solve += result.questions.solve.length;
    seen.outdone += result.outdone;
  });
  assert(Object.values(seen).every((count) => count >= 20), `the histories hardly conflict: ${JSON.stringify(seen)}`);
});

void test("a merge and its questions are the same in either direction, and a second one changes nothing", () =>
  forEachHistory(async ([phone, computer]) => {
    const [there, back] = [await merge(phone, computer), await merge(computer, phone)];
    const outcome = (result: Merge): unknown =>
      [result.saved, result.outdone, questionsOf(result).map(({ name, rivals }) => [name, rivals.map(({ value }) => value)])];
    assert.deepEqual(outcome(there), outcome(back));
    for (const side of [phone, computer]) assert.deepEqual(await merged(there.saved, side), there.saved);
    assert.deepEqual(outcome(await merge(there.saved, there.saved)), [there.saved, 0, []]);
  }));

void test("three devices come to the same games, in whatever order they meet", () =>
  forEachHistory(async ([a, b, c]) => {
    const all = await merged(await merged(a, b), c);
    assert.deepEqual(await merged(a, await merged(b, c)), all);
    assert.deepEqual(await merged(await merged(c, a), b), all);
  }));

void test("games that travel from a phone through other devices come back played on, with no question", () =>
  forEachHistory(async ([phone], player) => {
    let travelling = phone;
    // The second trip finds on each device the copy that the first one left.
    const devices = [nothingSaved(), nothingSaved(), phone];
    for (const device of [...devices, ...devices]) {
      const result = await merge(device, travelling);
      assert.deepEqual(questionsOf(result), []);
      assert.deepEqual(result.saved, await merged(nothingSaved(), travelling));
      travelling = Object.assign(device, result.saved);
      await player.playOn(device, 10);
    }
  }));

void test("a round that the library refuses is set aside, and replaces no sound one", async () => {
  const withMoves = (...moves: string[]): Saved => ({
    ...nothingSaved(),
    games: { "challenge/x": { round: { game: "motus", variant: "motus", hard: "off", target: "BANANE", moves } } },
  });
  const [sound, damaged] = [withMoves("BRAVOS"), withMoves("BRAVOS", "BAT")];
  for (const saved of [await merged(sound, damaged), await merged(damaged, sound)]) {
    assert.deepEqual(saved.games, sound.games);
    assert.deepEqual(saved.damaged, [JSON.stringify(damaged.games["challenge/x"]?.round)]);
  }
});
