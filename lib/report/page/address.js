"use strict";
// The position in the address, as in #length=6&letter=B&verdicts=201000-220110, so that it can be
// linked to and reloaded, and so that the browser's Back undoes a move.

/** A page that is framed from a string, as in a notebook, has no address of its own. */
const hasAddress = location.protocol !== "about:";

/** @param {Position} position */
function addressOf({ classIndex, verdicts }) {
  const key = required(report.classes[classIndex]);
  const fields = new URLSearchParams({ length: String(key.length) });
  if (key.first_letter !== null) fields.set("letter", key.first_letter);
  if (verdicts.length > 0) fields.set("verdicts", verdicts.join("-"));
  return `#${fields.toString()}`;
}

/** @param {Position} position */
function writeAddress(position) {
  const address = addressOf(position);
  if (hasAddress && location.hash !== address) history.pushState(null, "", address);
}

/**
 * None if the address names no position. The class may be -1, and the verdicts anything.
 * @returns {Position | undefined}
 */
function readAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  if (!fields.has("length")) return undefined;
  return {
    classIndex: classIndexOf(Number(fields.get("length")), fields.get("letter")),
    verdicts: fields.get("verdicts")?.split("-") ?? [],
  };
}
