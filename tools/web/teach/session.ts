// The page's state: the teacher's work, what the library makes of it, and what is running.
import { CoreError, type Core } from "../shared/core.ts";
import { Grader } from "./grading.ts";
import type { Assignment, Table } from "./library.ts";
import { problemOf } from "./problems.ts";
import { Store } from "./store.ts";
import { isBlank, kinds, newWork, type Decision, type Input, type Inputs, type Work } from "./work.ts";

/** "inputs": anything may have changed. "marks": the table, or the progress. */
export type Change = "inputs" | "marks";

function filesOf(inputs: Inputs): Record<string, Uint8Array> {
  return Object.fromEntries(kinds.flatMap((kind) =>
    (inputs[kind]?.files ?? []).map(({ path, bytes }) => [`/in/${kind}/${path}`, bytes])));
}

export class Session {
  work = newWork();
  assignment: Assignment | undefined;
  table: Table | undefined;
  keyNotes: string[] = [];
  problem = "";
  /** Present while Python runs. */
  grading: AbortController | undefined;
  readingKey: AbortController | undefined;
  /** Whether a change is under way, such as the reading of a large class. */
  isBusy = false;
  /** Whether the browser keeps the work. */
  isKept = true;

  private readonly store = new Store();
  private readonly grader: Grader;
  private changing: Promise<unknown> = Promise.resolve();
  private saving: Promise<unknown> = Promise.resolve();
  private savesToCome = 0;
  private isInFile = false;

  constructor(readonly core: Core, private readonly onChange: (change: Change) => void) {
    this.grader = new Grader(core);
  }

  /** Whether closing the page now would lose something that the teacher typed. */
  get isAtRisk(): boolean {
    const { decisions, inputs } = this.work;
    const hasTyped = Object.keys(decisions).length > 0 || inputs.assignment !== undefined;
    return hasTyped && !this.isInFile && (!this.isKept || this.savesToCome > 0);
  }

  async begin(): Promise<void> {
    await this.attempt(async () => {
      await this.open(this.work);
      const stored = await this.store.load();
      // Set first, so that stored work that no longer opens is not written over.
      if (stored) await this.open((this.work = stored));
    });
    if (this.assignment) this.grader.prepare().catch(() => undefined); // Grading reports it.
  }

  /** Runs one change at a time. If it fails, the work stays as it was, and `problem` says why. */
  attempt(change: () => Promise<void>): Promise<void> {
    const result = this.changing.then(async () => {
      this.problem = "";
      this.isBusy = true;
      this.onChange("marks");
      try {
        await change();
      } catch (error) {
        this.fail(error);
      }
      this.isBusy = false;
      this.onChange("inputs");
    });
    this.changing = result;
    return result;
  }

  /** This and the next three are for `attempt`. An input that is undefined is removed. */
  async change(changed: Inputs, game = this.work.game): Promise<void> {
    const inputs = Object.fromEntries(Object.entries<Input | undefined>({ ...this.work.inputs, ...changed })
      .filter(([, input]) => input));
    await this.replace({ ...this.work, game, inputs });
    if ("assignment" in changed) this.keyNotes = [];
  }

  async replace(work: Work): Promise<void> {
    await this.open(work);
    this.save();
  }

  async readKey({ name, files }: Input): Promise<void> {
    const { signal } = (this.readingKey = new AbortController());
    this.onChange("inputs");
    try {
      await this.core.call("clear_inputs");
      const { text, notes } = await this.grader.readKey(
        name, filesOf({ assignment: { name, files } }), this.work.pupilsLanguage, signal);
      const file = { path: name.replace(/\.\w+$/, ".toml"), bytes: new TextEncoder().encode(text) };
      const beside = files.filter(({ path }) => path !== name && path !== file.path);
      await this.change({ assignment: { name: file.path, files: [file, ...beside] } });
      this.keyNotes = notes;
    } finally {
      this.readingKey = undefined;
    }
  }

  async erase(): Promise<void> {
    await this.open(newWork());
    this.keyNotes = [];
    await (this.saving = this.saving.then(() => this.store.erase()));
  }

  /** Grades the rows that are pending. */
  grade(): void {
    const rows = this.table?.rows ?? [];
    if (this.grading || !rows.some(({ isPending }) => isPending)) return;
    const own = (this.grading = new AbortController());
    let shown: Promise<void> = Promise.resolve();
    void this.grader
      .grade(rows, own.signal, (run, findings) => {
        this.work.findings[run] = findings;
        this.save();
        shown = this.refresh({ [run]: findings });
      })
      .catch((error: unknown) => {
        if (!own.signal.aborted) this.fail(error);
      })
      .then(async () => {
        await shown;
        if (this.grading === own) this.grading = undefined;
        this.onChange("marks");
      });
    this.onChange("marks");
  }

  decide(key: string, decision: Decision): void {
    if (isBlank(decision)) Reflect.deleteProperty(this.work.decisions, key);
    else this.work.decisions[key] = decision;
    this.save();
    void this.refresh();
  }

  /** Has the library make the table again, with the decisions and these new findings. */
  async refresh(findings: Work["findings"] = {}): Promise<void> {
    try {
      this.table = await this.core.call<Table>("table", { findings, decisions: this.work.decisions });
    } catch (error) {
      this.fail(error);
    }
    this.onChange("marks");
  }

  save(): void {
    this.isInFile = false;
    ++this.savesToCome;
    this.saving = this.saving.then(async () => {
      const wasKept = this.isKept;
      if (this.savesToCome === 1) this.isKept = await this.store.save(this.work);
      --this.savesToCome;
      if (this.isKept !== wasKept) this.onChange("marks");
    });
  }

  noteSavedToFile(): void {
    this.isInFile = true;
  }

  private fail(error: unknown): void {
    if (!(error instanceof DOMException && error.name === "AbortError")) this.problem = problemOf(error);
  }

  private async open(work: Work): Promise<void> {
    const wasGrading = this.grading;
    this.grading?.abort();
    this.grading = undefined;
    try {
      this.assignment = await this.openInLibrary(work);
    } catch (error) {
      // The library keeps the class that it had, unless its worker was lost.
      if (error instanceof CoreError && error.code === "web-crashed") await this.openInLibrary(this.work);
      await this.refresh(this.work.findings);
      if (wasGrading) this.grade();
      throw error;
    }
    this.work = work;
    this.table = await this.core.call<Table>("table", { findings: work.findings, decisions: work.decisions });
    const runs = new Set(this.table.rows.map(({ run }) => run));
    work.findings = Object.fromEntries(Object.entries(work.findings).filter(([run]) => runs.has(run)));
    this.grade();
  }

  private async openInLibrary({ game, inputs }: Work): Promise<Assignment> {
    await this.core.call("clear_inputs");
    const names = Object.fromEntries(kinds.map((kind) => [kind, inputs[kind]?.name]));
    return this.core.call<Assignment>("open", { game, ...names }, { files: filesOf(inputs) });
  }
}
