"use strict";
// One position of a decision tree, and the ways to move from it.

const explorer = (() => {
  const classField = /** @type {HTMLSelectElement} */ (byId("class"));
  const wordField = /** @type {HTMLInputElement} */ (byId("word"));
  const hardestWord = report.hardest[0].target;
  /** @type {Position} */
  const start = { classIndex: classIndexOfWord(hardestWord), verdicts: [] };
  let current = start;

  // After a move, something else is under the pointer: the rest of a double click must miss it.
  let clickMoved = false;
  addEventListener("click", (event) => {
    clickMoved &&= event.detail > 1;
    if (!clickMoved) return;
    event.stopPropagation();
    event.preventDefault();
  }, { capture: true });

  /** @param {Position} position */
  function goTo(position) {
    draw(position);
    writeAddress(current);
  }

  /**
   * The button that was pressed is gone after a move, so the focus goes to `focusId`. It is no
   * button, or a held key would play on.
   * @param {string[]} verdicts
   */
  function play(verdicts, focusId = "status") {
    clickMoved = true;
    goTo({ ...current, verdicts });
    byId(byId("choices").hidden ? "status" : focusId).focus({ preventScroll: true });
    byId("status").scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {TreeNode[]} path
   * @param {boolean} won
   */
  function drawBoard(path, won) {
    const rows = path.map((node, i) => {
      const next = path[i + 1];
      if (!next && !won) return drawColours(node);
      const row = tiles(node.guess, statesOf(next ? verdictBefore(next) : winningVerdict(node)));
      if (i === current.verdicts.length) return h("div", {}, row);
      const title = text("page.back_to", i + 1);
      const onclick = () => play(current.verdicts.slice(0, i));
      return h("button", { title, onclick }, row, next ? note(text("page.words", next.words)) : "");
    });
    byId("board").replaceChildren(...rows.map((row) => h("li", {}, row)));
  }

  /** @param {TreeNode} node */
  function drawColours(node) {
    const problem = byId("colours-problem");
    const colours = colourableRow(node, () => problem.replaceChildren(), byId("use-colours"));
    byId("use-colours").onclick = () => {
      if (nodeAfter(node, colours.verdict())) play([...current.verdicts, colours.verdict()]);
      else problem.replaceChildren(text("page.no_such_verdict"));
    };
    return colours.row;
  }

  /**
   * @param {TreeNode} node
   * @param {number} played The guesses so far, with that of `node`.
   */
  function drawBranches(node, played) {
    const branches = [...(node.wins ? [node] : []), ...[...node.children].sort((a, b) => b.words - a.words)];
    /** @param {number} index */
    function buttonAt(index) {
      const child = required(branches[index]);
      const isWin = child === node;
      const verdict = isWin ? winningVerdict(node) : verdictBefore(child);
      const words = isWin ? 1 : child.words;
      const guesses = played + (isWin ? 0 : child.depth);
      const bound = text(words === 1 ? "page.guesses" : "page.at_most", guesses);
      return h(
        "button", { onclick: () => play([...current.verdicts, verdict], "branches-title") },
        tiles(node.guess, statesOf(verdict)),
        isWin ? "" : h("span", {}, `→ ${child.guess}`),
        note(`${text("page.words", words)}, `, markedIfLost(guesses, bound)));
    }
    byId("branches-title").textContent = text("page.branches", branches.length);
    fillByPages(byId("branches"), byId("more"), branches.length, buttonAt, 40);
  }

  /** @param {string} message */
  function setLookupProblem(message) {
    byId("lookup-problem").replaceChildren(message);
    wordField.setAttribute("aria-invalid", String(message !== ""));
  }

  /**
   * Every control is set from the position, so that none can tell of another.
   * @param {Position} wanted
   */
  function draw(wanted) {
    const { path, node, won, position } = follow(wanted);
    current = position;
    classField.selectedIndex = position.classIndex;
    wordField.value = won ? node.guess : "";
    setLookupProblem("");
    byId("colours-problem").replaceChildren();
    for (const id of ["back", "restart"]) byId(id).setAttribute("aria-disabled", String(position.verdicts.length === 0));
    byId("status").replaceChildren(markedIfLost(path.length, won
      ? text("page.found", path.length, node.guess)
      : text("page.play", node.guess, text("page.words", node.words))));
    drawBoard(path, won);
    byId("colours").hidden = byId("choices").hidden = won;
    if (won) byId("branches").replaceChildren();
    else drawBranches(node, path.length);
  }

  function lookUp() {
    const typed = wordField.value.trim();
    const position = positionOfWord(fold(typed));
    if (position) goTo(position);
    else setLookupProblem(typed === "" ? text("page.no_word", hardestWord) : text("page.not_found", typed));
  }

  function drawFromAddress() {
    const linked = readAddress() ?? start;
    draw(linked.classIndex < 0 ? start : linked);
    if (linked.classIndex < 0 || current.verdicts.length < linked.verdicts.length) {
      byId("lookup-problem").replaceChildren(text("page.bad_link"));
    }
  }

  /** @param {Position} position */
  function reveal(position) {
    clickMoved = true;
    goTo(position);
    byId("tree").scrollIntoView();
    byId("status").focus({ preventScroll: true });
  }

  classField.append(...report.classes.map((key) => new Option(className(key))));
  classField.onchange = () => goTo({ classIndex: classField.selectedIndex, verdicts: [] });
  wordField.placeholder = hardestWord;
  byId("lookup").onsubmit = (event) => {
    event.preventDefault();
    lookUp();
  };
  byId("back").onclick = () => goTo({ ...current, verdicts: current.verdicts.slice(0, -1) });
  byId("restart").onclick = () => goTo({ ...current, verdicts: [] });
  for (const state of [...tileNames].reverse()) {
    const sample = tiles(" ", [state]);
    sample.setAttribute("aria-hidden", "true");
    byId("legend").append(h("span", {}, sample, text(`page.${state}`)));
  }
  addEventListener("hashchange", drawFromAddress);
  // A browser that comes back to a page may put its own values in the fields.
  addEventListener("pageshow", drawFromAddress);
  // By then the sections above have their heights.
  addEventListener("load", () => {
    if (readAddress()) byId("tree").scrollIntoView();
  });
  drawFromAddress();

  return {
    /** @param {string} word */
    showWord(word) { reveal(required(positionOfWord(word))); },
    /** @param {number} classIndex */
    showClass(classIndex) { reveal({ classIndex, verdicts: [] }); },
  };
})();
