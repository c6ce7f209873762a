"use strict";
// The figures, the histogram, the hardest words and their families.

/**
 * Never 0 for what can happen.
 * @param {number} share
 */
const roughPercent = (share) => (share > 0 && share < 0.0005 ? `<${percent(0.001, 1)}` : percent(share, 1));

function drawFigures() {
  /** @type {([label: string, value: Node | string] | false)[]} */
  const figures = [
    [text("eval.mean"), decimal(report.mean, 4)],
    report.weighted_mean !== undefined && [text("eval.weighted_mean"), decimal(report.weighted_mean, 4)],
    [text("eval.targets"), decimal(report.targets)],
    [text("eval.total"), decimal(report.total_guesses)],
    report.lower_bound !== undefined && !report.proven && [text("eval.lower_bound"), decimal(report.lower_bound)],
    [text("eval.worst"), markedIfLost(report.worst)],
    [`${text("eval.failures")} ${text("eval.over_tries", report.tries)}`,
      h("span", { class: report.failures > 0 ? "loss" : "" }, decimal(report.failures))],
    report.loss_chance !== undefined && [text("eval.loss_chance"), roughPercent(report.loss_chance)],
  ];
  for (const [label, value] of figures.filter((figure) => figure !== false)) {
    byId("figures").append(h("div", {}, h("dt", {}, label), h("dd", {}, value)));
  }
  byId("proof").hidden = data.claims.length === 0;
  byId("proof").textContent = data.claims.join(" ");
}

function drawHistogram() {
  /** @param {number | string} guesses */
  const shareOf = (guesses) => report.weighted_histogram?.[guesses] ?? (report.histogram[guesses] ?? 0) / report.targets;
  const largest = Math.max(...Object.keys(report.histogram).map(shareOf));
  for (let guesses = 1; guesses <= report.worst; guesses++) {
    const count = report.histogram[guesses] ?? 0;
    const share = shareOf(guesses);
    const bar = h("span", { class: guesses > report.tries ? "bar lost" : "bar" });
    bar.style.width = count === 0 ? "0" : `max(2px, ${(100 * share) / largest}%)`;
    byId("histogram").append(h(
      "li", {}, spoken(`${text("page.guesses", guesses)}: ${text("page.words", count)}`),
      h("b", { "aria-hidden": "true" }, markedIfLost(guesses)), bar,
      h("span", { class: "count", "aria-hidden": "true" }, decimal(count)),
      note(roughPercent(share))));
  }
}

/**
 * The games that take `guesses`, but for those of `report.hardest`.
 * @param {number} guesses
 */
function unlistedGames(guesses) {
  const listed = new Set(report.hardest.map((game) => game.target));
  return report.classes.flatMap((key, classIndex) => {
    /** @type {Game[]} */
    const games = [];
    if (key.worst < guesses) return games;
    forEachGame(classIndex, (target, path) => {
      if (path.length !== guesses || listed.has(target)) return;
      games.push({ target, guesses, path: path.map((node) => node.guess) });
    });
    return games.sort((a, b) => compareWords(a.target, b.target));
  });
}

function drawHardest() {
  const listed = report.hardest;
  const { guesses } = required(listed.at(-1));
  // Under a prior, most of the words that tie would be ones that no game draws.
  const ties = report.weighted_histogram ? 0 : required(report.histogram[guesses]) - listed.filter((game) => game.guesses === guesses).length;
  /** @type {Game[] | undefined} */
  let unlisted;
  /** @param {number} index */
  function buttonAt(index) {
    const game = listed[index] ?? required((unlisted ??= unlistedGames(guesses))[index - listed.length]);
    return h(
      "button", { onclick: () => explorer.showWord(game.target) },
      h("b", {}, markedIfLost(game.guesses)), " ",
      h("strong", {}, game.target), " ", note(game.path.slice(0, -1).join(" ")));
  }
  const list = byId("hardest");
  list.style.setProperty("--letters", String(Math.max(...listed.map((game) => lettersOf(game.target).length))));
  fillByPages(list, byId("more-hardest"), listed.length + ties, buttonAt, listed.length);

  function drawTies() {
    const left = listed.length + ties - list.children.length;
    byId("ties").textContent = left > 0 ? text("page.ties", left, text("page.guesses", guesses)) : "";
  }
  byId("more-hardest").addEventListener("click", drawTies);
  drawTies();
}

function drawFamilies() {
  const WORDS_SHOWN = 24;
  for (const family of report.families) {
    // A dot of the pattern may be one of the alphabet's symbols.
    const pattern = lettersOf(family.pattern);
    const states = pattern.map((letter, i) =>
      (family.words.every((word) => lettersOf(word.target)[i] === letter) ? "placed" : "open"));
    const shared = pattern.map((letter, i) => (states[i] === "open" ? "?" : letter)).join("");
    const words = [...family.words].sort((a, b) => b.guesses - a.guesses);
    const chips = words.slice(0, WORDS_SHOWN).map((word) => h(
      "button", { class: "chip", onclick: () => explorer.showWord(word.target) },
      word.target, " ", h("b", {}, markedIfLost(word.guesses))));
    byId("families").append(h(
      "div", {}, tiles(shared, states), ...chips,
      words.length > WORDS_SHOWN ? note(`+ ${decimal(words.length - WORDS_SHOWN)}`) : ""));
  }
  byId("families-section").hidden = report.families.length === 0;
}

byId("logo").append(tiles("MOTUS", statesOf("20102")));
byId("sources").textContent = data.sources;
drawFigures();
drawHistogram();
drawHardest();
drawFamilies();
