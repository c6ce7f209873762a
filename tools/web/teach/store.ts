// Keeps the work in the browser between visits.
import { inputsRecord, marksRecord, readWork, type Files, type Work } from "./work.ts";

const STORE = "work";

const done = <Result>(request: IDBRequest<Result>): Promise<Result> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error());
  });

async function openDatabase(): Promise<IDBDatabase> {
  const request = indexedDB.open("motus-teach");
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return done(request);
}

export class Store {
  private database: IDBDatabase | undefined;
  /** Of what this tab last read or wrote. Another tab's work is never written over. */
  private revision: unknown;
  private stored: Files | undefined;

  /** Throws if there is work that cannot be read, which is then left as it is. */
  async load(): Promise<Work | undefined> {
    this.database = await openDatabase().catch(() => undefined);
    const store = this.database?.transaction(STORE).objectStore(STORE);
    if (!store) return undefined;
    const [revision, marks, inputs] = await Promise.all(
      ["revision", "marks", "inputs"].map((key) => done<unknown>(store.get(key))));
    const work = marks === undefined ? undefined : readWork({ ...marks, ...(inputs as object) });
    this.revision = revision;
    return work;
  }

  /** Whether it was saved. One call must end before the next begins. */
  async save(work: Work): Promise<boolean> {
    const { inputs, late, assignments } = work;
    const isSame = inputs === this.stored?.inputs && late === this.stored.late && assignments === this.stored.assignments;
    const revision = crypto.getRandomValues(new Uint32Array(2)).join();
    const isSaved = await this.write(async (store) => {
      if ((await done<unknown>(store.get("revision"))) !== this.revision) throw new Error("another tab");
      store.put(revision, "revision");
      store.put(marksRecord(work), "marks");
      if (!isSame) store.put(inputsRecord({ inputs, late, assignments }), "inputs");
    });
    if (isSaved) [this.revision, this.stored] = [revision, { inputs, late, assignments }];
    return isSaved;
  }

  async erase(): Promise<void> {
    if (await this.write((store) => done(store.clear()))) this.revision = this.stored = undefined;
  }

  private async write(change: (store: IDBObjectStore) => Promise<unknown>): Promise<boolean> {
    try {
      const transaction = this.database?.transaction(STORE, "readwrite");
      if (!transaction) return false;
      return await new Promise((resolve) => {
        transaction.oncomplete = () => resolve(true);
        transaction.onabort = () => resolve(false);
        change(transaction.objectStore(STORE)).catch(() => transaction.abort());
      });
    } catch {
      return false;
    }
  }
}
