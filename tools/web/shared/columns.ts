// The word lists are records of one size, which gzip shrinks by a further sixth when they are
// written column by column. Each block is stored as its record size, 1 for none, then its columns.

const blockBytes = 32_768;
const longestRecord = 24;

/** The distance at which bytes most often repeat, if they often do. */
function recordSize(block: Uint8Array): number {
  let best = { size: 1, repeats: 0.3 * block.length };
  for (let size = 5; size <= longestRecord; ++size) {
    let repeats = 0;
    for (let i = size; i < block.length; ++i) if (block[i] === block[i - size]) ++repeats;
    if (repeats > best.repeats) best = { size, repeats };
  }
  return best.size;
}

export function toColumns(bytes: Uint8Array): Uint8Array {
  const stored = new Uint8Array(bytes.length + Math.ceil(bytes.length / blockBytes));
  for (let start = 0, at = 0; start < bytes.length; start += blockBytes) {
    const block = bytes.subarray(start, start + blockBytes);
    const size = (stored[at++] = recordSize(block));
    for (let column = 0; column < size; ++column) {
      for (let i = column; i < block.length; i += size) stored[at++] = block[i] ?? 0;
    }
  }
  return stored;
}

export function fromColumns(stored: Uint8Array): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(stored.length - Math.ceil(stored.length / (blockBytes + 1)));
  for (let start = 0, at = 0; start < bytes.length; start += blockBytes) {
    const end = Math.min(start + blockBytes, bytes.length);
    const size = stored[at++] ?? 1;
    for (let column = 0; column < size; ++column) {
      for (let i = start + column; i < end; i += size) bytes[i] = stored[at++] ?? 0;
    }
  }
  return bytes;
}
