// A list that the user drops or chooses: its file, how it is read, and what the reader says of it.
import { CoreError, problemOf, type Core } from "../../shared/core.ts";
import { announce, choice, field, h, type Child } from "../../shared/dom.ts";
import { button } from "../controls.ts";
import { Disclosure } from "../disclosure.ts";
import { label, t } from "./texts.ts";
import type { ListRead, ListRequest } from "./types.ts";

interface ListFile {
  name: string;
  bytes: Uint8Array;
  /** The .aff file of a hunspell dictionary. */
  affixes?: Uint8Array;
}

const accountLinesShown = 100;
/** The options that say how a list is read. An empty one is not given. */
const automatic = { column: "", "weights-column": "", "first-line": "", decimal: "", encoding: "" };
const encodings = ["utf-8", "utf-16le", "windows-1250", "windows-1251", "windows-1252", "windows-1253", "windows-1254",
  "windows-1255", "windows-1257", "iso-8859-2", "iso-8859-5", "iso-8859-7", "iso-8859-8", "iso-8859-9", "iso-8859-15",
  "koi8-r", "koi8-u", "cp850", "cp866"];
/** The refusals that a field of "How the file is read" answers. */
const aboutOptions = ["list.no_column", "list.no_numbers", "list.no_table", "list.needs_encoding", "list.mixed_encodings",
  "list.other_letters_or_encoding"];

/** What stands in for a list that is not chosen, and the button that chooses one. */
const emptyTexts = {
  targets: ["builtIn", "chooseTargets"],
  guesses: ["dropGuesses", "chooseGuesses"],
  daily: ["noList", "chooseTargets"],
} as const;

export class WordList {
  /** It stays the same object when it is read in another way. */
  file: ListFile | undefined;
  private options = { ...automatic };
  /** What the reader made of the file, or else what it threw. Neither is set until it has answered. */
  private reading: ListRead | undefined;
  private refusal: unknown;
  /** Those that the reader offered. They stay, so that the choice can be changed. */
  private columns: string[] = [];
  private readonly optionsBox: Disclosure;
  private readonly accountBox: Disclosure;
  private readonly pasteBox: Disclosure;
  private readonly pasted: HTMLTextAreaElement;
  /** The same one throughout, since the list may be drawn again while the user is choosing. */
  private readonly input = h("input", { type: "file", hidden: true, multiple: true });
  private dropProblem: (() => string) | undefined;

  /** `onChange` has to call `read`, and then to draw. */
  constructor(
    private readonly role: keyof typeof emptyTexts,
    readonly onChange: () => unknown,
  ) {
    this.optionsBox = new Disclosure(`${role}-options`);
    this.accountBox = new Disclosure(`${role}-account`);
    this.pasteBox = new Disclosure(`${role}-paste`);
    this.pasted = h("textarea", { id: `${role}-pasted`, rows: 5, autocapitalize: "none", spellcheck: "false" });
  }

  get isChosen(): boolean {
    return this.file !== undefined;
  }

  get allWords(): string | undefined {
    return this.reading?.allWords;
  }

  get isRefused(): boolean {
    return this.refusal !== undefined;
  }

  private get error(): CoreError | undefined {
    return this.refusal instanceof CoreError ? this.refusal : undefined;
  }

  /** The one that the reader names, where it has refused the list's letters. */
  get likelyAlphabet(): string | undefined {
    const name = this.error?.values.alphabet;
    return typeof name === "string" ? name : undefined;
  }

  request(alphabet: string): ListRequest | undefined {
    if (!this.file) return undefined;
    const path = `/${this.role}`;
    const options = Object.fromEntries(Object.entries({ ...this.options, alphabet }).filter(([, text]) => text !== ""));
    return { path, name: this.file.name, options, ...(this.file.affixes && { affixes: `${path}.aff` }) };
  }

  get files(): Record<string, Uint8Array> {
    const { file, role } = this;
    return file ? { [`/${role}`]: file.bytes, ...(file.affixes && { [`/${role}.aff`]: file.affixes }) } : {};
  }

  use(file: ListFile | undefined): void {
    this.file = file;
    this.options = { ...automatic };
    this.reading = this.refusal = this.dropProblem = undefined;
    this.columns = [];
    this.optionsBox.open = this.accountBox.open = false;
  }

  useFileOf(other: WordList): void {
    this.use(other.file);
    this.columns = other.columns;
    this.optionsBox.open = other.columns.length === 0;
  }

  /** A file that cannot be had leaves the list as it was. */
  async take(files: File[], maxBytes: number): Promise<void> {
    const affixes = files.length === 2 ? files.find(({ name }) => /\.aff$/i.test(name)) : undefined;
    const [file, ...others] = files.filter((one) => one !== affixes);
    if (!file) return;
    const bytesOf = async (one: File): Promise<Uint8Array> => new Uint8Array(await one.arrayBuffer());
    if (others.length > 0) this.dropProblem = () => t("oneFile");
    else if (file.size > maxBytes) this.dropProblem = () => t("tooLarge", file.name, maxBytes / 2 ** 20);
    else {
      try {
        this.use({ name: file.name, bytes: await bytesOf(file), ...(affixes && { affixes: await bytesOf(affixes) }) });
      } catch {
        this.dropProblem = () => t("unreadable", file.name);
      }
    }
    await this.onChange();
    announce(this.dropProblem?.() ?? this.headline());
  }

  async read(core: Core, alphabet: string, mostWords = 0): Promise<void> {
    const { file, options } = this;
    const request = this.request(alphabet);
    if (!request) return;
    const { reading, refusal } = await core.call<ListRead>("readList", { ...request, mostWords }, { files: this.files })
      .then((reading) => ({ reading, refusal: undefined }), (refusal: unknown) => ({ reading: undefined, refusal }));
    if (file !== this.file || options !== this.options) return;
    const isFirst = !this.reading;
    [this.reading, this.refusal] = [reading, refusal];
    const { error } = this;
    if (Array.isArray(error?.values.columns) && !options["weights-column"]) this.columns = error.values.columns;
    if (aboutOptions.includes(error?.code ?? "")) this.optionsBox.open = true;
    if (!isFirst || !reading) return;
    // Whatever needs the user's eye is shown once. They may then shut it.
    if (reading.doubtsEncoding) this.optionsBox.open = true;
    if (reading.leavesLinesOut && this.columns.length === 0) this.accountBox.open = true;
  }

  private headline(): string {
    if (!this.reading) return this.isRefused ? problemOf(this.refusal) : t("reading");
    const { words, firstWords } = this.reading;
    return t("read", words, [...firstWords, ...(words > firstWords.length ? ["…"] : [])].join(" "));
  }

  private async set(options: Partial<WordList["options"]>): Promise<void> {
    this.options = { ...this.options, ...options };
    await this.onChange();
    announce(this.headline());
  }

  draw(maxBytes: number, isRemovable = true): HTMLElement {
    const problem = this.dropProblem && h("p", { class: "error" }, this.dropProblem());
    const id = `${this.role}-file`;
    if (!this.file) {
      const { input } = this;
      input.onchange = () => {
        void this.take([...input.files ?? []], maxBytes);
        input.value = "";
      };
      return h("div", { class: "word-list empty", "data-list": this.role },
        h("p", { class: "soft" }, t(emptyTexts[this.role][0])),
        button(t(emptyTexts[this.role][1]), () => input.click(), { id }),
        input, this.drawPaste(maxBytes), problem);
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
      this.reading && this.drawAccount(this.reading),
      this.drawAnswers(),
      this.columns.length > 0 && this.drawColumns(),
      this.drawOptions());
  }

  private drawPaste(maxBytes: number): HTMLElement {
    const use = (): Promise<void> => this.take([new File([this.pasted.value], t("pastedName"))], maxBytes);
    return h("div", { class: "paste" }, this.pasteBox.draw(t("paste"),
      h("div", { class: "stack" }, field(t("pastedWords"), this.pasted), button(t("usePasted"), use))));
  }

  private drawAccount({ account, doubtsEncoding }: ListRead): Child {
    const end = doubtsEncoding ? -2 : -1;
    const lines = account.slice(0, end);
    // The last lines are kept too, since they name the columns that were read.
    const hidden = lines.length - accountLinesShown;
    if (hidden > 1) lines.splice(accountLinesShown - 5, hidden, t("moreLines", hidden));
    return [
      account.slice(-1).map((summary) => h("p", { class: "soft" }, summary)),
      account.slice(end, -1).map((doubt) => h("p", { class: "doubt" }, problemOf(new CoreError("list.doubt", doubt, "", { file: this.file?.name ?? "" })))),
      lines.length > 0 && this.accountBox.draw(t("account"),
        h("div", { class: "account", role: "group", tabindex: 0, "aria-label": t("account") },
          h("ul", {}, lines.map((line) => h("li", {}, line))))),
    ];
  }

  /** The two answers to a question of the reader's. */
  private drawAnswers(): Child {
    const { error } = this;
    const answers: Record<string, [string, Partial<WordList["options"]>][]> = {
      "list.title_or_word": [[label("first-line=title"), { "first-line": "title" }], [label("first-line=words"), { "first-line": "words" }]],
      "list.decimal": [[label("decimal=comma"), { decimal: "comma" }], [label("decimal=point"), { decimal: "point" }]],
      "list.weights_or_not": [[t("areWeights"), { "weights-column": String(error?.values.column) }], [t("areNoWeights"), { "weights-column": "none" }]],
    };
    const offered = answers[error?.code ?? ""];
    return offered && h("div", { class: "cluster" }, offered.map(([name, options]) => button(name, () => this.set(options))));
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

  private columnField(option: "column" | "weights-column", name: string, placeholder: string): HTMLElement {
    const input: HTMLInputElement = h("input", {
      id: `${this.role}-${option}`,
      value: this.options[option],
      placeholder,
      autocapitalize: "none",
      oninput: () => (this.options[option] = input.value.trim()),
      // Once the focus has reached its next field, which is about to be drawn again.
      onchange: () => setTimeout(() => void this.set({})),
      // Enter applies the column, and must not start the evaluation.
      onkeydown: (event) => {
        if (event.key !== "Enter") return;
        event.preventDefault();
        void this.set({});
      },
    });
    return h("div", { class: "whole" }, field(name, input));
  }

  private drawOptions(): HTMLElement {
    const { role, options } = this;
    return this.optionsBox.draw(t("howRead"),
      h("div", { class: "fields" },
        this.columnField("column", t("column"), t("automatic")),
        this.columnField("weights-column", label("weights-column"), t("weightsHint")),
        choice(`${role}-first-line`, label("first-line"),
          [["", t("automatic")], ["title", label("first-line=title")], ["words", label("first-line=words")]],
          options["first-line"], (line) => this.set({ "first-line": line })),
        choice(`${role}-decimal`, label("decimal"),
          [["", t("automatic")], ["comma", label("decimal=comma")], ["point", label("decimal=point")]],
          options.decimal, (decimal) => this.set({ decimal })),
        choice(`${role}-encoding`, label("encoding"),
          [["", t("usualEncodings")], ...encodings.map((name): [string, string] => [name, name])],
          options.encoding, (encoding) => this.set({ encoding }))));
  }
}
