"use strict";
// What every part of the page uses. The scripts share one scope, in the order of CMakeLists.txt.

/**
 * @template Item
 * @param {Item | null | undefined} item One that the page or its data is sure to hold.
 */
function required(item) {
  if (item === null || item === undefined) throw new Error("the report is damaged");
  return item;
}

/** @param {string} id */
const byId = (id) => required(document.getElementById(id));

/** @type {unknown} */
const parsedData = JSON.parse(byId("data").textContent);
const data = /** @type {PageData} */ (parsedData);
const report = data.report;

/** @param {(Node | string)[]} children */
const note = (...children) => h("span", { class: "note" }, ...children);

/** @param {string} words For screen readers alone. */
const spoken = (words) => h("span", { class: "spoken" }, words);

/**
 * A message of the library's catalogue.
 * @param {string} key
 * @param {(number | string)[]} values
 */
const text = (key, ...values) => fillIn(required(data.texts[key]), values);

/** @param {string} word */
const lettersOf = (word) => Array.from(word);

const alphabet = lettersOf(data.letters);

/**
 * In the order of the alphabet, which is not always Unicode's.
 * @param {string} one
 * @param {string} other As long as `one`.
 */
function compareWords(one, other) {
  const others = lettersOf(other);
  const gaps = lettersOf(one).map((letter, i) => alphabet.indexOf(letter) - alphabet.indexOf(required(others[i])));
  return gaps.find((gap) => gap !== 0) ?? 0;
}

/** @param {string} typed In either case, and perhaps with accents that the alphabet drops. */
function fold(typed) {
  const forms = Object.entries(data.typed_forms);
  return lettersOf(typed.normalize("NFC"))
    .map((character) => forms.find(([, characters]) => characters.includes(character))?.[0] ?? character).join("");
}

/** @param {ClassKey} key */
function className(key) {
  const letters = text("page.letters", key.length);
  return key.first_letter === null ? letters : `${key.first_letter}, ${letters}`;
}

/** @param {string} verdict */
const statesOf = (verdict) => Array.from(verdict, tileName);

/**
 * @param {string} letter
 * @param {TileState} state
 */
const spokenTile = (letter, state) => (state === "open" ? letter : `${letter} ${text(`page.${state}`)}`);

/**
 * @param {string} word
 * @param {TileState[]} states
 */
const tiles = (word, states) =>
  rowOfTiles(word, states, lettersOf(word).map((letter, i) => spokenTile(letter, required(states[i]))).join(", "));

/**
 * `label`, marked by more than its colour if a game of so many guesses is lost.
 * @param {number} guesses
 */
function markedIfLost(guesses, label = decimal(guesses)) {
  if (guesses <= report.tries) return h("span", {}, label);
  const mark = h("span", { "aria-hidden": "true" }, "✗");
  const title = text("page.lost");
  return h("span", { class: "loss", title }, label, mark, spoken(` (${title})`));
}

/**
 * Paints `node` in a blue that stands further from the page as `share` goes from 0 to 1.
 * @param {HTMLElement} node
 * @param {number} share
 */
function shaded(node, share) {
  node.className = "shaded";
  node.style.setProperty("--share", share.toFixed(3));
  return node;
}

/**
 * Fills `list` a page at a time, since thousands of rows at once would stall the browser.
 * @param {HTMLElement} list
 * @param {HTMLElement} more The button that adds a page.
 * @param {number} count
 * @param {(index: number) => HTMLElement} buttonAt
 * @param {number} atFirst
 */
function fillByPages(list, more, count, buttonAt, atFirst) {
  const PAGE = 40;
  /** @param {number} size */
  function addPage(size) {
    const start = list.children.length;
    const buttons = Array.from({ length: Math.min(size, count - start) }, (_, i) => buttonAt(start + i));
    list.append(...buttons.map((button) => h("li", {}, button)));
    const left = count - list.children.length;
    more.hidden = left === 0;
    more.textContent = text("page.more", Math.min(left, PAGE));
    return buttons;
  }
  list.replaceChildren();
  list.scrollTop = 0;
  addPage(atFirst);
  more.onclick = () => addPage(PAGE)[0]?.focus();
}

for (const node of document.querySelectorAll("[data-text]")) {
  node.textContent = text(required(node.getAttribute("data-text")));
}
