// The results of calls/. Every sentence in them is the library's.
import type { Job } from "./python/lane.ts";
import type { Seat } from "./records.ts";

export interface Assignment {
  name: string;
  text: string;
  functions: { name: string; points: number }[];
  /** The functions that earn no points. */
  given: { name: string; points: number }[];
  /** Whether its reference is the teacher's own program. */
  hasKey: boolean;
  items: { name: string; label: string; points: number }[];
  outOf: number;
  itemsOutOf: number;
  listNote: string;
}

export type Status = "graded" | "check" | "not_graded";

export interface Mark {
  points: number | null;
  isInDoubt: boolean;
  isDecided: boolean;
  /** The grader's points, if it is sure of them. */
  found: number | null;
}

export interface Row {
  /** The key of its findings. */
  run: string;
  seat: Seat;
  /** Its decision counts for a member who has none of their own. */
  group: Seat | null;
  name: string;
  isPending: boolean;
  hasNumber: boolean;
  status: Status;
  statusText: string;
  foundStatus: Status;
  marks: Mark[];
  points: number | null;
  itemPoints: number | null;
  total: number | null;
  reasons: string[];
  mistakes: string[];
  similar: string;
}

/** The pupils whose function differs from the reference in one same way. */
export interface Behaviour {
  function: string;
  name: string;
  pupils: number[];
  lines: string[];
  outOf: number;
  /** Null while it is in doubt. */
  points: number | null;
  isRuled: boolean;
}

export interface Table {
  rows: Row[];
  behaviours: Behaviour[];
  summary: string[];
  resemblances: string[];
  leftOut: string[];
  isOtherAssignment: boolean;
}

export interface PupilFile {
  name: string;
  text: string | null;
}

export interface Text {
  text: string;
  notes: string[];
}

export interface KeyJob {
  job: Job;
  program: string;
  request: string;
}
