// The messages between the page and a Python worker, and what a worker is made from.

export interface Parts {
  /** interpreter.ts, bundled. */
  script: string;
  wasm: Uint8Array<ArrayBuffer>;
  library: Uint8Array<ArrayBuffer>;
  /** The memory of an interpreter that has started, which saves the next ones seconds. */
  snapshot?: Uint8Array;
}

/** A worker's first message. It comes with the port that carries the rest. */
export type Boot = Pick<Parts, "library" | "snapshot"> & { module: WebAssembly.Module };

export interface Limits {
  memoryBytes: number;
  fileBytes: number;
}

export interface Start {
  /** Defines `serve`, unless the snapshot's will do. */
  program: string;
  start: string;
  limits?: Limits;
}

/** Each gets a `Reply`, but a string: that goes to the program, which sends strings back. */
export type Request = { snapshotOf: string } | Start | string;

export type Reply = { snapshot: Uint8Array } | { ready: true } | { crash: string } | string;
