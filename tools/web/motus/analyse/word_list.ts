// A list that the user drops or chooses: its file, how it is read, and what the reader says of it.
import { CoreError, problemOf, type Core } from "../../shared/core.ts";
import { announce, choice, h, type Child } from "../../shared/dom.ts";
import { button, field } from "../controls.ts";
import { Disclosure } from "./disclosure.ts";
import { label, t } from "./texts.ts";
import type { ListRead, ListRequest } from "./types.ts";

interface ListFile {
  name: string;
  bytes: Uint8Array;
}

const accountLinesShown = 100;
const automatic: Omit<ListRequest, "path" | "name" | "alphabet"> = { column: "", firstLine: "", decimal: "", encoding: "" };
const encodings = ["utf-8", "utf-16le", "windows-1250", "windows-1251", "windows-1252", "windows-1253", "windows-1254",
  "windows-1257", "iso-8859-2", "iso-8859-5", "iso-8859-7", "iso-8859-9", "iso-8859-15", "koi8-r", "koi8-u", "cp850", "cp866"];

export class WordList {
  private file: ListFile | undefined;
  private options = { ...automatic };
  private result: ListRead | { refusal: unknown } | undefined;
  /** Those that the reader offered. They stay, so that the choice can be changed. */
  private columns: string[] = [];
  private readonly optionsBox: Disclosure;
  private readonly accountBox: Disclosure;
  /** The same one throughout, since the list may be drawn again while the user is choosing. */
  private readonly input = h("input", { type: "file", hidden: true });
  private dropProblem: (() => string) | undefined;

  /** `onChange` has to call `read`, and then to draw. */
  constructor(
    private readonly role: "targets" | "guesses",
    private readonly onChange: () => unknown,
  ) {
    this.optionsBox = new Disclosure(`${role}-options`);
    this.accountBox = new Disclosure(`${role}-account`);
  }

  get isChosen(): boolean {
    return this.file !== undefined;
  }

  get isRefused(): boolean {
    return this.result !== undefined && "refusal" in this.result;
  }

  request(alphabet: string): ListRequest | null {
    return this.file ? { path: `/${this.role}`, name: this.file.name, alphabet, ...this.options } : null;
  }

  get files(): Record<string, Uint8Array> {
    return this.file ? { [`/${this.role}`]: this.file.bytes } : {};
  }

  use(file: ListFile | undefined): void {
    this.file = file;
    this.options = { ...automatic };
    this.result = this.dropProblem = undefined;
    this.columns = [];
    this.optionsBox.open = this.accountBox.open = false;
  }

  hasFileOf(other: WordList): boolean {
    return this.file === other.file;
  }

  useFileOf(other: WordList): void {
    this.use(other.file);
    this.columns = other.columns;
    this.optionsBox.open = other.columns.length === 0;
  }

  /** A file that cannot be had leaves the list as it was. */
  async take(files: File[], maxBytes: number): Promise<void> {
    const [file] = files;
    if (!file) return;
    if (files.length > 1) this.dropProblem = () => t("oneFile");
    else if (file.size > maxBytes) this.dropProblem = () => t("tooLarge", file.name, maxBytes / 2 ** 20);
    else {
      try {
        this.use({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
      } catch {
        this.dropProblem = () => t("unreadable", file.name);
      }
    }
    await this.onChange();
    announce(this.dropProblem?.() ?? this.headline());
  }

  async read(core: Core, alphabet: string): Promise<void> {
    const { file, options } = this;
    const request = this.request(alphabet);
    if (!request) return;
    const result = await core.call<ListRead>("readList", request, { files: this.files })
      .catch((refusal: unknown) => ({ refusal }));
    if (file !== this.file || options !== this.options) return;
    const isFirst = this.result === undefined || this.isRefused;
    this.result = result;
    const error = "refusal" in result && result.refusal instanceof CoreError ? result.refusal : undefined;
    if (Array.isArray(error?.values.columns)) this.columns = error.values.columns;
    if (["list.no_column", "list.needs_encoding", "list.mixed_encodings"].includes(error?.code ?? "")) this.optionsBox.open = true;
    if (!isFirst || "refusal" in result) return;
    // Whatever needs the user's eye is shown once. They may then shut it.
    if (result.doubts.includes("form")) this.optionsBox.open = true;
    if (result.leavesLinesOut && this.columns.length === 0) this.accountBox.open = true;
  }

  private headline(): string {
    if (!this.result) return t("reading");
    if ("refusal" in this.result) return problemOf(this.result.refusal);
    const { words, firstWords } = this.result;
    return t("read", words, [...firstWords, ...(words > firstWords.length ? ["…"] : [])].join(" "));
  }

  private async set(options: Partial<WordList["options"]>): Promise<void> {
    this.options = { ...this.options, ...options };
    await this.onChange();
    announce(this.headline());
  }

  draw(maxBytes: number, isRemovable = true): HTMLElement {
    const problem = this.dropProblem && h("p", { class: "error" }, this.dropProblem());
    const isTargets = this.role === "targets";
    const id = `${this.role}-file`;
    if (!this.file) {
      const { input } = this;
      input.onchange = () => {
        void this.take([...input.files ?? []], maxBytes);
        input.value = "";
      };
      return h("div", { class: "word-list empty", "data-list": this.role },
        h("p", { class: "soft" }, t(isTargets ? "builtIn" : "dropGuesses")),
        button(t(isTargets ? "chooseTargets" : "chooseGuesses"), () => input.click(), { id }),
        input, problem);
    }
    const remove = (): unknown => {
      this.use(undefined);
      return this.onChange();
    };
    return h("div", { class: "word-list stack", "data-list": this.role },
      h("div", { class: "file-name" },
        h("strong", {}, this.file.name),
        isRemovable && button(t("remove"), remove, { id, class: "quiet", "aria-label": t("removeFile", this.file.name) })),
      problem,
      h("p", { class: this.isRefused ? "error" : "words-read" }, this.headline()),
      this.result && !("refusal" in this.result) && this.drawAccount(this.result),
      this.columns.length > 0 && this.drawColumns(),
      this.drawOptions());
  }

  private drawAccount({ account, doubts }: ListRead): Child {
    const lines = account.slice(0, -1 - doubts.length);
    // The last lines are kept too, since they name the columns that were read.
    const hidden = lines.length - accountLinesShown;
    if (hidden > 1) lines.splice(accountLinesShown - 5, hidden, t("moreLines", hidden));
    return [
      account.slice(-1).map((summary) => h("p", { class: "soft" }, summary)),
      account.slice(-1 - doubts.length, -1).map((doubt) => h("p", { class: "doubt" }, problemOf(new CoreError("web-doubt", doubt)))),
      lines.length > 0 && this.accountBox.draw(t("account"),
        h("div", { class: "account", role: "group", tabindex: 0, "aria-label": t("account") },
          h("ul", {}, lines.map((line) => h("li", {}, line))))),
    ];
  }

  private drawColumns(): HTMLElement {
    const option = (column: string, name: string, index: number): HTMLElement =>
      button(name, () => this.set({ column }), {
        id: `${this.role}-column-${index}`,
        "aria-pressed": String(column === this.options.column),
      });
    return h("fieldset", {},
      h("legend", { class: "soft" }, t("chooseColumn")),
      h("div", { class: "cluster" },
        this.columns.map((column, index) => option(column, column, index)),
        this.columns.length > 1 && option("all", t("allColumns"), this.columns.length)));
  }

  private drawOptions(): HTMLElement {
    const { role, options } = this;
    const column: HTMLInputElement = h("input", {
      id: `${role}-column`,
      value: options.column,
      placeholder: t("automatic"),
      autocapitalize: "none",
      oninput: () => (this.options.column = column.value.trim()),
      // Once the focus has reached its next field, which is about to be drawn again.
      onchange: () => setTimeout(() => void this.set({})),
      // Enter applies the column, and must not start the evaluation.
      onkeydown: (event) => {
        if (event.key !== "Enter") return;
        event.preventDefault();
        void this.set({});
      },
    });
    return this.optionsBox.draw(t("howRead"),
      h("div", { class: "fields" },
        h("div", { class: "whole" }, field(t("column"), column)),
        choice(`${role}-first-line`, label("first-line"),
          [["", t("automatic")], ["title", label("first-line=title")], ["words", label("first-line=words")]],
          options.firstLine, (firstLine) => this.set({ firstLine })),
        choice(`${role}-decimal`, label("decimal"),
          [["", t("automatic")], ["comma", label("decimal=comma")], ["point", label("decimal=point")]],
          options.decimal, (decimal) => this.set({ decimal })),
        choice(`${role}-encoding`, label("encoding"),
          [["", t("usualEncodings")], ...encodings.map((name): [string, string] => [name, name])],
          options.encoding, (encoding) => this.set({ encoding }))));
  }
}
