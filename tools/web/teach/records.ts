// The teacher's decisions, by class. motus/teach/classroom/class_record.hpp says which row each counts for, and
// record_json.cpp has the same fields.

export interface Decision {
  functions: Record<string, number>;
  items: Record<string, number>;
  comment: string;
  settled: boolean;
  /** The functions in doubt that get 0 for as long as the row is settled. */
  zeros: string[];
}

export interface Label {
  name: string;
  number: string;
}

export interface Owner {
  exported: Label | null;
  listed: Label | null;
  isMember: boolean;
  digest: string;
  file: string;
  hasNamesake: boolean;
}

/** A pupil or a group, and the key of their entry. */
export interface Seat {
  key: string;
  owner: Owner;
}

export interface ClassRecord {
  title: string;
  assignment: string;
  functions: string[];
  pupils: Owner[];
  entries: Record<string, { owner: Owner; decision: Decision }>;
}

export const newDecision = (): Decision => ({ functions: {}, items: {}, comment: "", settled: false, zeros: [] });

export const isBlank = ({ functions, items, comment, settled }: Decision): boolean =>
  Object.keys({ ...functions, ...items }).length === 0 && comment.trim() === "" && !settled;

export const hasDecisions = (records: ClassRecord[]): boolean =>
  records.some(({ entries }) => Object.values(entries).some(({ decision }) => !isBlank(decision)));

export const nameOf = ({ listed, exported }: Owner): string => (listed ?? exported)?.name ?? "";

export interface SetAside {
  record: ClassRecord;
  key: string;
  owner: Owner;
  decision: Decision;
}

/** The record's decisions, but for those of these seats. */
export const setAside = (record: ClassRecord, seats: Seat[]): SetAside[] =>
  Object.entries(record.entries)
    .filter(([key, { decision }]) => !isBlank(decision) && !seats.some((seat) => seat.key === key))
    .map(([key, entry]) => ({ record, key, ...entry }));

/** What the seat had is set aside in turn. The work may differ, so it is no longer settled. */
export function giveTo({ key, owner }: Seat, open: ClassRecord, given: SetAside): void {
  Reflect.deleteProperty(given.record.entries, given.key);
  const displaced = open.entries[key];
  let free = key;
  while (free in open.entries) free += "+";
  if (displaced) open.entries[free] = displaced;
  const { decision } = given;
  const unsettled = { ...decision, settled: false, zeros: [] };
  // A tick alone is all that there is to give.
  open.entries[key] = { owner, decision: given.owner.digest === owner.digest || isBlank(unsettled) ? decision : unsettled };
}
