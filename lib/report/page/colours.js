"use strict";
// The row that the reader colours.

/**
 * A button for each letter, which goes through the colours or takes one from a key.
 * @param {TreeNode} node
 * @param {() => void} onChange
 * @param {HTMLElement} next What has the focus once the last letter is typed.
 */
function colourableRow(node, onChange, next) {
  const letters = lettersOf(node.guess);
  // A letter that is placed for every target, such as the given first one, starts so.
  const verdicts = [...node.children.map(verdictBefore), ...(node.wins ? [winningVerdict(node)] : [])];
  const digits = letters.map((_, i) => Number(verdicts.every((verdict) => verdict[i] === "2")) * 2);

  const buttons = letters.map((letter, i) => {
    const button = h("button", {}, letter);
    /** @param {number} digit */
    function paint(digit) {
      const state = tileName(digit);
      digits[i] = digit;
      button.className = state;
      button.setAttribute("aria-label", spokenTile(letter, state));
    }
    paint(required(digits[i]));
    // Blank until it is touched, or the row would look as if it had been played.
    if (digits[i] === 0) button.className = "open";
    button.onclick = () => {
      paint((required(digits[i]) + 1) % tileNames.length);
      onChange();
    };
    button.onkeydown = (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      // On a French keyboard the digits need Shift, so their keys count without it.
      const digit = /^[012]$/.exec(event.key)?.[0] ?? /^Digit([012])$/.exec(event.code)?.[1];
      if (digit !== undefined) {
        paint(Number(digit));
        onChange();
        (buttons[i + 1] ?? next).focus();
      } else if (event.key === "ArrowRight" || event.key === "ArrowLeft") {
        buttons[event.key === "ArrowRight" ? i + 1 : i - 1]?.focus();
      } else {
        return;
      }
      event.preventDefault();
    };
    return button;
  });

  const row = h("div", {
    class: "tiles colourable", role: "group", "aria-label": text("page.colours", node.guess), style: `--count:${letters.length}`,
  }, buttons);
  return { row, verdict: () => digits.join("") };
}
