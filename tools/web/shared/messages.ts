// The page's own words. Sentences about rules and results come from the library.
import { Setting } from "./setting.ts";

export type Language = "en" | "fr";

const preferred = navigator.languages.find((tag) => /^(en|fr)\b/i.test(tag)) ?? "en";
const setting = new Setting<Language>("motus.language", /^fr/i.test(preferred) ? ["fr", "en"] : ["en", "fr"]);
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

export const decimal = (number: number, digits = 0): string =>
  number.toLocaleString(language(), { minimumFractionDigits: digits, maximumFractionDigits: digits });

export const percent = (share: number, digits = 0): string =>
  share.toLocaleString(language(), {
    style: "percent",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });

/** As in the library, `{0}` is the first value, and `{0:word|words}` picks the form that fits it. */
export function catalogue<Key extends string>(
  messages: Record<Key, readonly [english: string, french: string]>,
): (key: Key, ...values: (string | number)[]) => string {
  return (key, ...values) =>
    messages[key][language() === "fr" ? 1 : 0].replace(
      /\{(\d)(?::([^|}]*)\|([^}]*))?\}/g,
      (_, index: string, one: string | undefined, many: string) => {
        const value = values[Number(index)] ?? "";
        if (one === undefined) return typeof value === "number" ? decimal(value) : value;
        return new Intl.PluralRules(language()).select(Number(value)) === "one" ? one : many;
      },
    );
}
