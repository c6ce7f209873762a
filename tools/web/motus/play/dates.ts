import { language } from "../../shared/messages.ts";

/** The local calendar's day, as YYYY-MM-DD. */
export function today(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

export const dayBefore = (date: string): string => new Date(Date.parse(date) - 86_400_000).toISOString().slice(0, 10);

export function dateInWords(date: string): string {
  const year = date.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
  const words = new Date(date).toLocaleDateString(language() === "en" ? "en-GB" : language(), {
    day: "numeric",
    month: "long",
    year,
    timeZone: "UTC",
  });
  return language() === "fr" ? words.replace(/^1(?=\s)/, "1er") : words;
}

/** As HH:MM:SS. */
export function timeUntilMidnight(): string {
  const now = new Date();
  const seconds = Math.ceil((new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime()) / 1000);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60].map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}
