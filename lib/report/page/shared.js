"use strict";
// Elements, numbers, sentences and tiles, for the report and for the pages of tools/web. The pages
// import this as a module. The report has it as a plain script, without its last line.

/** @typedef {Node | string | false | null | undefined | Children} Child */
/** @typedef {readonly Child[]} Children */
/**
 * @typedef {{
 *   [Name in keyof HTMLElementEventMap as `on${Name}`]?: (event: HTMLElementEventMap[Name]) => unknown
 * }} Listeners
 */
/**
 * `true` sets an attribute and `false` leaves it out; ARIA's states want "true" and "false".
 * @typedef {Listeners & Record<string, string | number | boolean | undefined | ((event: never) => unknown)>} Attributes
 */

/** @type {(child: Child) => (Node | string)[]} */
const nodesOf = (child) => (typeof child === "string" || child instanceof Node ? [child] : child ? child.flatMap(nodesOf) : []);

/**
 * An element. A string among its children is always text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  for (const node of nodesOf(children)) element.append(node);
  return element;
}

/** @type {Map<string, Intl.NumberFormat>} Making one takes far longer than using it. */
const numberFormats = new Map();

/** @type {(value: number, digits?: number, style?: "decimal" | "percent") => string} */
const decimal = (value, digits = 0, style = "decimal") => {
  const { lang } = document.documentElement;
  const key = `${lang} ${digits} ${style}`;
  const format = numberFormats.get(key) ??
    new Intl.NumberFormat(lang, { style, minimumFractionDigits: digits, maximumFractionDigits: digits });
  numberFormats.set(key, format);
  return format.format(value);
};

/** @type {(share: number, digits?: number) => string} */
const percent = (share, digits = 0) => decimal(share, digits, "percent");

/** @typedef {readonly [forms: readonly string[], counted?: number, formByCount?: string]} Template */

/**
 * Fills in a `Template` of motus/catalogue.hpp. As there, 1.5 takes the form of 0.
 * @param {Template} template
 * @param {(number | string)[]} values
 */
function fillIn([forms, counted = -1, formByCount = "0"], values) {
  const value = values[counted];
  const number = typeof value === "number" ? Math.round(value) : Number(value?.replace(",", "."));
  const count = number > 1 && number < 2 ? 0 : number >= 0 ? Math.floor(number) : 2;
  const form = formByCount[Math.min(count, 100 + (count % 100), formByCount.length - 1)];
  return (forms[Number(form)] ?? "").replace(/\{(\d)\}/g, (_, index) => {
    const shown = values[Number(index)] ?? "";
    return typeof shown === "number" ? decimal(shown) : shown;
  });
}

/** By their digit in a verdict. */
const tileNames = /** @type {const} */ (["absent", "misplaced", "placed"]);

/** @param {string | number} digit */
const tileName = (digit) => tileNames[Number(digit)] ?? "absent";

/** @type {(letter: string, look: string, position?: number) => HTMLElement} */
const tile = (letter, look, position = 0) => h("span", { class: `tile ${look}`, style: `--position:${position}` }, letter);

/** @type {(word: string, looks: string[], spoken: string) => HTMLElement} */
const rowOfTiles = (word, looks, spoken) =>
  h("span", { class: "tiles", role: "img", "aria-label": spoken, style: `--count:${looks.length}` },
    Array.from(word, (letter, i) => tile(letter, looks[i] ?? "", i)));

export { decimal, fillIn, h, nodesOf, percent, rowOfTiles, tile, tileName, tileNames };
