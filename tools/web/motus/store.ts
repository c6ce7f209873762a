// The saved games, in localStorage, which other tabs share.
import { askBeforeLeaving, keepStorage } from "../shared/persistence.ts";
import { nothingSaved, parseSaved, type Saved } from "./saved.ts";

const key = "motus.saved";

/** After the first two, the games last only as long as the page. */
export type Trouble = "unavailable" | "newer" | "damaged";

export class Store {
  /** Stands in for the storage once that cannot be written. */
  private inMemory: string | undefined;
  private hasUnexportedChange = false;

  constructor(private readonly onTrouble: (trouble: Trouble) => void) {
    askBeforeLeaving(() => this.inMemory !== undefined && this.hasUnexportedChange);
  }

  read(): Saved {
    return this.parse(this.text());
  }

  /** The text of a file that holds it all. */
  export(): string {
    this.hasUnexportedChange = false;
    return `${JSON.stringify(this.read(), null, 2)}\n`;
  }

  /** `change` edits its argument. It runs again if anything was saved while it waited. */
  async update<Result>(change: (saved: Saved) => Result | Promise<Result>): Promise<Result> {
    for (;;) {
      const before = this.text();
      const saved = this.parse(before);
      const unchanged = JSON.stringify(saved);
      const damagedBefore = saved.damaged.length;
      const result = await change(saved);
      if (this.text() !== before) continue;
      if (saved.damaged.length > damagedBefore) this.onTrouble("damaged");
      const after = JSON.stringify(saved);
      if (after !== unchanged) this.write(after);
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
    const saved = text === "" ? nothingSaved() : parseSaved(text, () => this.onTrouble("damaged"));
    if (saved === "newer") return this.parse(this.keepInMemory("", "newer"));
    if (saved === "foreign") {
      this.onTrouble("damaged");
      return { ...nothingSaved(), damaged: [text] };
    }
    return saved;
  }

  private write(text: string): void {
    this.hasUnexportedChange = true;
    keepStorage();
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
