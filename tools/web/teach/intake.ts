// What becomes of files that are chosen or dropped.
import * as sentences from "sentences";
import { CoreError } from "../shared/core.ts";
import { catalogue } from "../shared/messages.ts";
import { read, readClass, type Picked } from "./picked_files.ts";
import { hasDecisions } from "./records.ts";
import type { Session } from "./session.ts";
import { readWorkFile, type Input, type Kind } from "./work.ts";

const t = catalogue(sentences.teachIntake);

const A_PROGRAM = /\.(pyw?|ipynb)$/i;
const NAMES_A_KEY = /corrig|(?<![a-z])key|solution/i;

const named = (picked: Picked[], pattern: RegExp): Picked[] => picked.filter(({ path }) => pattern.test(path));

async function single(picked: Picked): Promise<Input> {
  return { name: picked.path, files: [await read(picked)] };
}

export function takeFile(session: Session, kind: Kind, [picked]: Picked[]): Promise<void> {
  return session.attempt(async () => session.change({ [kind]: picked && (await single(picked)) }));
}

const isArchive = ({ path }: Picked): boolean => /\.(zip|7z|rar|tar|tgz|tar\.(gz|bz2|xz))$/i.test(path);

/** Loose files join a class that outnumbers them. A folder or an archive must be far smaller than it. */
async function isLate(session: Session, picked: Picked[], input: Input): Promise<boolean> {
  const size = session.table?.rows.length ?? 0;
  if (size === 0) return false;
  const count = await session.countPupils(input);
  const isLoose = picked.every((one) => !one.path.includes("/") && !isArchive(one));
  return isLoose ? count <= 1 || count < size : count <= Math.max(size > 1 ? 1 : 0, size / 4);
}

/** The last class's worksheet stays only if it lists most of this one. */
async function replaceClass(session: Session, input: Input): Promise<void> {
  const hadClass = session.work.inputs.class !== undefined;
  try {
    await session.change({ class: input });
    const handedIn = session.table?.rows.filter(({ seat }) => seat.owner.exported) ?? [];
    const listed = handedIn.filter(({ seat }) => seat.owner.listed);
    if (!hadClass || !session.work.inputs.worksheet || 2 * listed.length > handedIn.length) return;
  } catch (error) {
    if (!(hadClass && error instanceof CoreError && error.code === "worksheet.no_match")) throw error;
  }
  await session.change({ class: input, worksheet: undefined });
}

export function takeClass(session: Session, picked: Picked[]): Promise<void> {
  return session.attempt(async () => {
    const input = await readClass(session.core, picked);
    if (!(await isLate(session, picked, input))) return replaceClass(session, input);
    // Without the folder that `readClass` puts around several files, which would be taken for a pupil's.
    const files = input.files.map(({ bytes }, index) => ({ path: picked[index]?.path ?? "", bytes }));
    return session.replace({ ...session.work, late: [...session.work.late, { name: input.name, files }] });
  });
}

export function takeAssignment(session: Session, picked: Picked[]): Promise<void> {
  return session.attempt(async () => {
    // Of a folder, the files directly inside it, and those of each folder in it that the main one names.
    const depth = Math.min(...picked.map(({ path }) => path.split("/").length));
    const inside = picked.map(({ path, file }) => ({ path: path.split("/").slice(depth - 1).join("/"), file }));
    const beside = named(inside, /^[^/]+$/);
    const programs = named(beside, A_PROGRAM);
    const [main] = [named(beside, /\.toml$/i), programs, named(programs, NAMES_A_KEY)]
      .find((found) => found.length === 1) ?? [];
    if (!main) throw new CoreError("web-key", t("whichKey"));
    const text = new TextDecoder().decode((await read(main)).bytes);
    const below = named(inside, /^[^/]+\/[^/]+$/).filter(({ path }) => text.includes(path.slice(0, path.indexOf("/"))));
    const input = { name: main.path, files: await Promise.all([...beside, ...below].map(read)) };
    await (programs.includes(main) ? session.readKey(input) : session.useOwn(input));
  });
}

export function takeWork(session: Session, [picked]: Picked[]): Promise<void> {
  return session.attempt(async () => {
    if (!picked) return;
    const work = readWorkFile((await read(picked)).bytes);
    const { records, assignments } = session.work;
    if ((!hasDecisions(records) && assignments.length === 0) || confirm(t("replace"))) await session.replace(work);
  });
}

/** For files dropped beside both cards. A lone key is not taken for a class of one. */
export function takeStray(session: Session, picked: Picked[]): Promise<void> {
  const programs = named(picked, A_PROGRAM);
  const isKey = programs.length === 1 && named(programs, NAMES_A_KEY).length === 1;
  return (isKey ? takeAssignment : takeAny)(session, picked);
}

/** For files given to the class's card, whose kinds say what they are. */
export async function takeAny(session: Session, picked: Picked[]): Promise<void> {
  const areAll = (pattern: RegExp): boolean => picked.length === 1 && named(picked, pattern).length === 1;
  const sheets = named(picked, /^[^/]+\.csv$/i);
  const rest = picked.filter((one) => !sheets.includes(one));
  if (areAll(/^[^/]+\.toml$/i)) await takeAssignment(session, picked);
  else if (areAll(/^[^/]+\.json$/i)) await takeWork(session, picked);
  else if (areAll(/^[^/]+\.csv$/i)) await takeFile(session, "worksheet", picked);
  else if (sheets[0] && picked.length === 2 && named(rest, /\.zip$/i).length === 1) {
    const [sheet] = sheets;
    await session.attempt(async () =>
      session.change({ class: await readClass(session.core, rest), worksheet: await single(sheet) }));
  } else if (picked.length > 0) await takeClass(session, picked);
}
