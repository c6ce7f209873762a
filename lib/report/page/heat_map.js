"use strict";
// The mean by length and first letter.

/**
 * The map is one stop of the Tab key; the arrows move within it, over any empty cells.
 * @param {HTMLTableElement} table
 * @param {KeyboardEvent} event
 */
function moveInHeatMap(table, event) {
  const down = Number(event.key === "ArrowDown") - Number(event.key === "ArrowUp");
  const right = Number(event.key === "ArrowRight") - Number(event.key === "ArrowLeft");
  if (down === 0 && right === 0) return;
  event.preventDefault();
  const button = /** @type {HTMLElement} */ (event.target);
  let row = required(button.closest("tr")).rowIndex;
  let column = required(button.closest("td")).cellIndex;
  for (let cell; (cell = table.rows[(row += down)]?.cells[(column += right)]); ) {
    const next = cell.querySelector("button");
    if (!next) continue;
    button.tabIndex = -1;
    next.tabIndex = 0;
    next.focus();
    return;
  }
}

/**
 * Under Wordle rules the letters of a length share one tree, so a cell has only its words to show.
 * @param {ClassKey} cell
 */
function openHeatCell(cell) {
  const classIndex = classIndexOf(cell.length, cell.first_letter);
  if (report.rules === "motus") {
    explorer.showClass(classIndex);
    return;
  }
  let hardest = { target: "", guesses: 0 };
  forEachGame(classIndex, (target, path) => {
    if (lettersOf(target)[0] !== cell.first_letter || path.length < hardest.guesses) return;
    if (path.length === hardest.guesses && compareWords(target, hardest.target) > 0) return;
    hardest = { target, guesses: path.length };
  });
  explorer.showWord(hardest.target);
}

/** @param {Figures} cell */
const meanOf = (cell) => cell.weighted_mean ?? cell.mean;

function drawHeatMap() {
  const cells = report.first_letters ?? report.classes;
  const letters = [...new Set(cells.map((cell) => required(cell.first_letter)))].sort(compareWords);
  const least = Math.min(...cells.map(meanOf));
  const most = Math.max(...cells.map(meanOf));
  /**
   * Tiny classes stretch the easy end of the scale, so the colours are spent on the hard end.
   * @param {HTMLElement} node
   * @param {number} share
   */
  const heated = (node, share) => shaded(node, share * share);

  /** @param {ClassKey & Figures} cell */
  function buttonOf(cell) {
    const mean = decimal(meanOf(cell), 2);
    const facts = [mean, className(cell), text("page.words", cell.targets), text("page.at_most", cell.worst)];
    const button = h("button", { tabindex: -1, onclick: () => openHeatCell(cell) }, mean);
    button.title = facts.join(" · ");
    button.setAttribute("aria-label", button.title);
    return heated(button, (meanOf(cell) - least) / (most - least || 1));
  }

  const table = /** @type {HTMLTableElement} */ (byId("heat"));
  table.createTHead().insertRow().append(
    h("th", { scope: "col" }, spoken(text("page.length"))),
    ...letters.map((letter) => h("th", { scope: "col" }, letter)));
  const body = table.createTBody();
  for (const length of new Set(cells.map((cell) => cell.length))) {
    const row = body.insertRow();
    row.append(h("th", { scope: "row" }, decimal(length)));
    for (const letter of letters) {
      const cell = cells.find((entry) => entry.length === length && entry.first_letter === letter);
      row.insertCell().append(cell ? buttonOf(cell) : "");
    }
  }
  required(table.querySelector("button")).tabIndex = 0;
  table.onkeydown = (event) => moveInHeatMap(table, event);

  const steps = Array.from({ length: 8 }, (_, step) => heated(h("span"), step / 7));
  const ramp = h("span", { class: "ramp" }, ...steps);
  if (most > least) byId("heat-scale").append(decimal(least, 2), ramp, decimal(most, 2));
  byId("heat-note").textContent = text(report.rules === "motus" ? "page.heat_note" : "page.heat_note_wordle");
  // A single cell would only repeat the mean.
  byId("heat-section").hidden = cells.length === 1;
}

drawHeatMap();
