// The page's own words, from data/translations. Sentences about rules and results come from the library.
import { languages } from "sentences";
import { fillIn, type Template } from "../../../lib/report/page/shared.js";
import { Setting } from "./setting.ts";

export { decimal, percent } from "../../../lib/report/page/shared.js";

export type Language = (typeof languages)[number][0];

const tags = languages.map(([tag]) => tag);

/** Each with its own name for itself. */
export const languageNames = [...languages].sort(([a], [b]) => Number(b === "fr") - Number(a === "fr"));

/** With its country, as in pt-BR, or else without. */
export const languageNamed = (name: string): Language | undefined =>
  tags.find((tag) => tag === name) ?? tags.find((tag) => tag === name.toLowerCase().split("-")[0]);

const preferred = navigator.languages.map(languageNamed).find(Boolean) ?? "en";
const setting = new Setting<Language>("motus.language", [preferred, ...tags]);
const listeners: (() => void)[] = [];
document.documentElement.lang = setting.value;

export const language = (): Language => setting.value;

export function setLanguage(chosen: Language): void {
  setting.value = document.documentElement.lang = chosen;
  for (const listener of listeners) listener();
}

export function onLanguageChange(listener: () => void): void {
  listeners.push(listener);
}

/** `table` is one of the module "sentences", which build/sentences.ts writes. */
export function catalogue<Key extends string>(
  table: Record<Key, readonly Template[]>,
): (key: Key, ...values: (string | number)[]) => string {
  return (key, ...values) => fillIn(table[key][tags.indexOf(language())] ?? [[]], values);
}
