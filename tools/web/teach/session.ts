// The page's state: the teacher's work, what the library makes of it, and what is running.
import { CoreError, problemOf, type Core } from "../shared/core.ts";
import { keepStorage } from "../shared/persistence.ts";
import { Grader } from "./grading.ts";
import type { Assignment, Row, Table } from "./library.ts";
import { hasDecisions, newDecision, setAside, type ClassRecord, type Decision, type Seat, type SetAside } from "./records.ts";
import { Store } from "./store.ts";
import { kinds, newWork, type Input, type Inputs, type Work } from "./work.ts";

/** "inputs": anything may have changed. "marks": the table, or the progress. */
export type Change = "inputs" | "marks";

function filesOf(inputs: Inputs, late: Input[] = []): Record<string, Uint8Array> {
  const folders = [...kinds.map((kind) => [kind, inputs[kind]] as const), ...late.map((input, index) => [`late-${index}`, input] as const)];
  return Object.fromEntries(folders.flatMap(([folder, input]) =>
    (input?.files ?? []).map(({ path, bytes }) => [`/in/${folder}/${path}`, bytes])));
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

  readonly grader: Grader;

  private readonly store = new Store();
  private changing: Promise<unknown> = Promise.resolve();
  private saving: Promise<unknown> = Promise.resolve();
  private savesToCome = 0;

  constructor(readonly core: Core, private readonly onChange: (change: Change) => void) {
    this.grader = new Grader(core);
  }

  /** Whether the browser alone has something that the teacher typed. It may drop it at any time. */
  get isUnsaved(): boolean {
    const { records, assignments, isInFile } = this.work;
    return !isInFile && (hasDecisions(records) || assignments.length > 0);
  }

  /** Whether closing the page now would lose it. */
  get isAtRisk(): boolean {
    return this.isUnsaved && (!this.isKept || this.savesToCome > 0);
  }

  get record(): ClassRecord | undefined {
    return this.work.records.at(-1);
  }

  /** The rows, each with its name, then the groups. */
  get seats(): (Seat & { name?: string })[] {
    const rows = this.table?.rows ?? [];
    const groups = new Map(rows.flatMap(({ group }) => (group ? [[group.key, group]] : [])));
    return [...rows.map(({ seat, name }) => ({ ...seat, name })), ...groups.values()];
  }

  /** The open class's decisions that count for no row, and those whose class is not known. */
  get setAside(): SetAside[] {
    return this.work.records.flatMap((record) =>
      (record === this.record ? setAside(record, this.seats) : record.pupils.length === 0 ? setAside(record, []) : []));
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

  /** This and the next six are for `attempt`. An input that is undefined is removed. */
  async change(changed: Inputs, game = this.work.game): Promise<void> {
    const inputs = Object.fromEntries(Object.entries<Input | undefined>({ ...this.work.inputs, ...changed })
      .filter(([, input]) => input));
    await this.replace({ ...this.work, game, inputs, late: "class" in changed ? [] : this.work.late });
    if ("assignment" in changed) this.keyNotes = [];
  }

  /** Adds it to the teacher's own assignments, or puts it in the place of the one that was edited. */
  async useOwn(assignment: Input, edited?: Input): Promise<void> {
    const { inputs, assignments: own } = this.work;
    const assignments = edited ? own.map((one) => (one === edited ? assignment : one)) : [...own, assignment];
    await this.replace({ ...this.work, inputs: { ...inputs, assignment }, assignments, isInFile: false });
    if (!edited) this.keyNotes = [];
    keepStorage();
  }

  /** Puts this text in the place of the assignment's file. */
  async rewrite(text: string): Promise<void> {
    const { game, inputs: { assignment } } = this.work;
    const name = assignment?.name ?? `${game}.toml`;
    const others = assignment?.files.filter(({ path }) => path !== name) ?? [];
    await this.useOwn({ name, files: [{ path: name, bytes: new TextEncoder().encode(text) }, ...others] }, assignment);
  }

  async countPupils(input: Input): Promise<number> {
    await this.core.call("clear_inputs");
    return this.core.call<number>("count_pupils", { class: input.name }, { files: filesOf({ class: input }) });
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
      await this.useOwn({ name: file.path, files: [file] });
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

  decisionOf({ seat, group }: Row): Decision {
    const entries = this.record?.entries ?? {};
    return structuredClone((entries[seat.key] ?? (group && entries[group.key]))?.decision) ?? newDecision();
  }

  /** A blank decision is kept too: it stands in front of the group's. */
  decide({ seat: { key, owner } }: Row, decision: Decision): void {
    if (this.record) this.record.entries[key] = { owner, decision };
    void this.noteDecided();
  }

  /** For a change to `work.records` that the views do not show yet. */
  changeDecisions(change: () => unknown): void {
    if (this.isBusy) return; // The records are about to be replaced.
    void this.attempt(() => {
      change();
      return this.noteDecided();
    });
  }

  /** Has the library make the table again, with the decisions and these new findings. */
  async refresh(findings: Work["findings"] = {}): Promise<void> {
    try {
      this.table = await this.core.call<Table>("table", { findings, record: this.record });
    } catch (error) {
      this.fail(error);
    }
    this.onChange("marks");
  }

  save(): void {
    ++this.savesToCome;
    this.saving = this.saving.then(async () => {
      const wasKept = this.isKept;
      if (this.savesToCome === 1) this.isKept = await this.store.save(this.work);
      --this.savesToCome;
      if (this.isKept !== wasKept) this.onChange("marks");
    });
  }

  noteSavedToFile(): void {
    this.work.isInFile = true;
    this.save();
    this.onChange("marks");
  }

  private noteDecided(): Promise<void> {
    if (this.work.isInFile) keepStorage();
    this.work.isInFile = false;
    this.save();
    return this.refresh();
  }

  private fail(error: unknown): void {
    if (!(error instanceof DOMException && error.name === "AbortError")) this.problem = problemOf(error);
  }

  private async open(work: Work): Promise<void> {
    const wasGrading = this.grading;
    this.grading?.abort();
    this.grading = undefined;
    try {
      const { records, ...assignment } = await this.openInLibrary(work);
      [this.assignment, work.records] = [assignment, records];
    } catch (error) {
      // The library keeps the class that it had, unless its worker was lost.
      if (error instanceof CoreError && error.code === "web-crashed") await this.openInLibrary(this.work);
      await this.refresh(this.work.findings);
      if (wasGrading) this.grade();
      throw error;
    }
    this.work = work;
    this.table = await this.core.call<Table>("table", { findings: work.findings, record: this.record });
    const runs = new Set(this.table.rows.map(({ run }) => run));
    work.findings = Object.fromEntries(Object.entries(work.findings).filter(([run]) => runs.has(run)));
    this.grade();
  }

  private async openInLibrary({ game, inputs, late, records }: Work): Promise<Assignment & Pick<Work, "records">> {
    await this.core.call("clear_inputs");
    const names = Object.fromEntries(kinds.map((kind) => [kind, inputs[kind]?.name]));
    return this.core.call("open", { game, ...names, late: late.length, records }, { files: filesOf(inputs, late) });
  }
}
