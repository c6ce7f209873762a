"use strict";
// The table of the strategies or openers that were compared.

/** @param {VariantResult} result */
function spreadBar(result) {
  const parts = Object.entries(result.histogram).map(([key, count]) => {
    const guesses = Number(key);
    const title = `${text("page.guesses", guesses)}, ${text("page.words", count)}`;
    const part = h("span", { title }, count > result.targets / 15 ? key : "");
    part.style.flex = `${count} 0 1px`;
    if (guesses > report.tries) part.className = "lost";
    else shaded(part, guesses / report.tries);
    return part;
  });
  return h("div", { class: "spread", role: "img", "aria-label": parts.map((part) => part.title).join("; ") }, parts);
}

/** @typedef {VariantResult & {gap: string, claim: string}} ComparisonRow */
/** @typedef {[heading: string, cell: (row: ComparisonRow) => Node | string]} ComparisonColumn */

/**
 * Those after the place and the name.
 * @param {ComparisonRow[]} rows
 * @param {boolean} byOpener
 */
function comparisonColumns(rows, byOpener) {
  const weighted = "weighted_mean" in report;
  /** @type {ComparisonColumn} */
  const gap = [text("compare.gap"), (row) => (row.rank === 1 ? "–" : row.gap)];
  /** @type {(ComparisonColumn | false)[]} */
  const columns = [
    weighted && [text("eval.weighted_mean"), (row) => decimal(required(row.weighted_mean), 4)],
    weighted && gap,
    [text("eval.mean"), (row) => decimal(row.mean, 4)],
    [text("eval.class_total"), (row) => decimal(row.total_guesses)],
    !weighted && gap,
    [text("eval.worst"), (row) => markedIfLost(row.worst)],
    [text("eval.failures"), (row) => decimal(row.failures)],
    [text("compare.quicker"), (row) => (row.rank === 1 ? "–" : decimal(row.quicker))],
    [text("compare.slower"), (row) => (row.rank === 1 ? "–" : decimal(row.slower))],
    byOpener && [text("solve.column.bits"), (row) => decimal(required(row.bits), 3)],
    [text("eval.guesses"), spreadBar],
    rows.some((row) => row.claim !== "") && [text("page.proof"), (row) => row.claim],
  ];
  return columns.filter((column) => column !== false);
}

/** @param {ComparisonRow[]} rows In the order to show. */
function drawComparison(rows) {
  const first = required(rows[0]);
  const byOpener = first.name === first.opener;
  const isRanking = "preselected" in report;
  const columns = comparisonColumns(rows, byOpener);
  const headings = [
    text("page.place"), text(byOpener ? "eval.opener" : "compare.strategy"), ...columns.map(([heading]) => heading),
  ];
  const table = /** @type {HTMLTableElement} */ (byId("comparison"));
  table.createTHead().insertRow().append(...headings.map((heading) => h("th", { scope: "col" }, heading)));

  /**
   * @param {string} place
   * @param {string} name
   * @param {HTMLElement[]} cells
   */
  const tableRow = (place, name, cells) => h(
    "tr", { class: place === "1" ? "leader" : "" },
    h("td", {}, place), h("th", { scope: "row" }, name), ...cells);

  for (const row of rows) {
    if (row.rank === 1) {
      const body = table.createTBody();
      if (isRanking) {
        const key = { length: required(row.length), first_letter: row.first_letter ?? null };
        const title = `${className(key)} (${text("page.words", row.targets)})`;
        body.insertRow().append(h("th", { scope: "rowgroup", colspan: headings.length }, title));
      }
    }
    const cells = columns.map(([, cell]) => h("td", {}, cell(row)));
    required(table.lastElementChild).append(tableRow(decimal(row.place), row.name, cells));
  }
  for (const { name } of report.cannot_always_win ?? []) {
    const reason = h("td", { class: "left-out", colspan: columns.length }, text("compare.left_out"));
    required(table.lastElementChild).append(tableRow("–", name, [reason]));
  }
  const subject = isRanking && report.classes.length > 1
    ? text("page.ranking_note")
    : text("page.comparison_note", first.name);
  byId("comparison-note").textContent = `${text("compare.legend")} ${subject}`;
  byId("comparison-section").hidden = false;
}

if (data.rows) {
  drawComparison(data.rows.map((row) => ({ ...required(report.comparison?.[row.index]), ...row })));
}
