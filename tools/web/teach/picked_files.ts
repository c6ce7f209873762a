// Files that the teacher chose or dropped, with their paths.
import * as sentences from "sentences";
import { CoreError, type Core } from "../shared/core.ts";
import { catalogue } from "../shared/messages.ts";
import type { Entry, Input } from "./work.ts";

const t = catalogue(sentences.teachPickedFiles);

export interface Picked {
  path: string;
  file: Blob;
}

/** The library passes over a hidden file, so this one only makes its folder exist. */
const marker = (folder: string): Picked => ({ path: `${folder}/.folder`, file: new Blob() });

export const chosen = (files: FileList | null): Picked[] =>
  [...(files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

async function walk(entry: FileSystemEntry): Promise<Picked[]> {
  const path = entry.fullPath.slice(1);
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path, file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  let found = [marker(path)];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return found;
    found = found.concat(...(await Promise.all(batch.map(walk))));
  }
}

type Handle = FileSystemFileHandle | { kind: "directory"; name: string; values(): AsyncIterable<Handle> };

/** The same for Chrome and Edge, which refuse `walk` to a page that was opened as a file. */
async function walkHandle(handle: Handle, path: string): Promise<Picked[]> {
  if (handle.kind === "file") return [{ path, file: await handle.getFile() }];
  let found = [marker(path)];
  for await (const inner of handle.values()) found = found.concat(await walkHandle(inner, `${path}/${inner.name}`));
  return found;
}

/** Must be called during the event, after which the browser empties `transfer`. */
export async function dropped(transfer: DataTransfer): Promise<Picked[]> {
  const items = [...transfer.items].filter(({ kind }) => kind === "file").map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (!entry?.isDirectory) return file ? [{ path: file.name, file }] : [];
    const { getAsFileSystemHandle } = item as { getAsFileSystemHandle?: () => Promise<Handle> };
    try {
      const handle = location.protocol === "file:" ? getAsFileSystemHandle?.call(item) : undefined;
      return await (handle ? walkHandle(await handle, entry.name) : walk(entry));
    } catch {
      throw new CoreError("web-unreadable", t("unreadable", entry.name));
    }
  });
  return (await Promise.all(items)).flat();
}

export async function read({ path, file }: Picked): Promise<Entry> {
  try {
    return { path, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    throw new CoreError("web-unreadable", t("unreadable", path));
  }
}

/** Reads no more than the library would: of a file that is too large, one byte past the limit. */
export async function readClass(core: Core, picked: Picked[]): Promise<Input> {
  const tops = [...new Set(picked.map(({ path }) => path.split("/")[0] ?? ""))];
  const name = tops.length === 1 ? tops.join() : t("several", tops.length);
  const prefix = tops.length === 1 ? "" : `${name}/`;
  const paths = picked.map(({ path }) => (prefix + path).slice(name.length + 1) || path);
  const limits = await core.call<number[]>("size_limits", { paths });
  const files: Entry[] = [];
  for (const [index, { path, file }] of picked.entries()) {
    const limit = limits[index] ?? 0;
    files.push(await read({ path: prefix + path, file: limit > 0 ? file.slice(0, limit + 1) : new Blob() }));
  }
  return { name, files };
}
