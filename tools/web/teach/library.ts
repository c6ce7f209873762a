// The results of calls/. Every sentence in them is the library's.
import type { Job, Judging } from "./python/lane.ts";
import type { Seat } from "./records.ts";

export interface Assignment {
  name: string;
  text: string;
  functions: { name: string; points: number }[];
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
  reasons: string[];
  mistakes: string[];
  similar: string;
}

export interface Table {
  rows: Row[];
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

export interface Trial {
  judging: Judging;
  job: Job;
}
