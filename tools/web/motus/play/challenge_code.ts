// A round's start as a code that cannot be read at a glance. It is no secret: this file undoes it.
// Links that were sent must open for ever, so a new form needs a new first character.
import { isRound } from "../saved.ts";
import type { Round } from "./types.ts";

const version = "1";

function checksum(bytes: number[]): number[] {
  const sum = bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5);
  return [(sum >>> 8) & 255, sum >>> 24];
}

// The checksum seeds the mask, so that two words of one game share no letters of their codes.
function masked(bytes: number[], [low = 0, high = 0]: number[]): number[] {
  let state = low + 256 * high;
  return bytes.map((byte) => byte ^ ((state = Math.imul(state, 1664525) + 1013904223) >>> 24));
}

export function codeOf({ game, target, variant, tries, hard, carry }: Round): string {
  const fields = game === "motus" ? [variant, tries, hard] : [carry ? "carry" : ""];
  const bytes = [...new TextEncoder().encode([game, target, ...fields].join())];
  const sum = checksum(bytes);
  const text = btoa(String.fromCharCode(...sum, ...masked(bytes, sum)));
  // Chat programs take a final "_" or "-" for punctuation, so the version also ends the code.
  return version + text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "") + version;
}

/** Nothing for a code that was cut or altered. */
export function roundOf(code: string): Round | undefined {
  if (!code.startsWith(version) || !code.endsWith(version)) return undefined;
  let stored: number[];
  try {
    const text = code.slice(1, -1).replaceAll("-", "+").replaceAll("_", "/");
    stored = Array.from(atob(text), (character) => character.charCodeAt(0));
  } catch {
    return undefined;
  }
  const sum = stored.slice(0, 2);
  const bytes = masked(stored.slice(2), sum);
  if (checksum(bytes).join() !== sum.join()) return undefined;
  const [game, target, variant, tries, hard] = new TextDecoder().decode(new Uint8Array(bytes)).split(",");
  const settings = game === "motus" ? { variant, tries: Number(tries), hard } : { carry: variant === "carry" };
  const round = { game, target, moves: [], ...settings };
  return isRound(round) ? round : undefined;
}
