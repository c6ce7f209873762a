// The saved games, in localStorage, which other tabs share.
import { nothingSaved, parseSaved, type Saved } from "./saved.ts";

const key = "motus.saved";

/** After the first two, the games last only as long as the page. */
export type Trouble = "unavailable" | "newer" | "damaged";

export class Store {
  /** Stands in for the storage once that cannot be written. */
  private inMemory: string | undefined;

  constructor(private readonly onTrouble: (trouble: Trouble) => void) {}

  read(): Saved {
    return this.parse(this.text());
  }

  /** `change` edits its argument. It runs again if anything was saved while it waited. */
  async update<Result>(change: (saved: Saved) => Result | Promise<Result>): Promise<Result> {
    for (;;) {
      const before = this.text();
      const saved = this.parse(before);
      const damagedBefore = saved.damaged.length;
      const result = await change(saved);
      if (this.text() !== before) continue;
      if (saved.damaged.length > damagedBefore) this.onTrouble("damaged");
      const after = JSON.stringify(saved);
      if (after !== before) this.write(after);
      return result;
    }
  }

  /** Told of what another tab saves. */
  watch(listener: () => void): void {
    addEventListener("storage", (event) => {
      if (event.key === key || event.key === null) listener();
    });
  }

  private text(): string {
    try {
      return this.inMemory ?? localStorage.getItem(key) ?? "";
    } catch {
      return this.keepInMemory("", "unavailable");
    }
  }

  private parse(text: string): Saved {
    const saved = text === "" ? nothingSaved() : parseSaved(text);
    if (saved === "newer") return this.parse(this.keepInMemory("", "newer"));
    if (saved === "foreign") {
      this.onTrouble("damaged");
      return { ...nothingSaved(), damaged: [text] };
    }
    if (!text.includes(JSON.stringify(saved.damaged)) && saved.damaged.length > 0) this.onTrouble("damaged");
    return saved;
  }

  private write(text: string): void {
    try {
      if (this.inMemory === undefined) localStorage.setItem(key, text);
      else this.inMemory = text;
    } catch {
      this.keepInMemory(text, "unavailable");
    }
  }

  private keepInMemory(text: string, trouble: Trouble): string {
    this.inMemory = text;
    this.onTrouble(trouble);
    return text;
  }
}
