// Short texts that should outlast a reload, but belong to this browser: no export holds them.

/** Those that the storage refused. */
const inMemory = new Map<string, string>();

export function recall(key: string): string {
  try {
    return inMemory.get(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

export function remember(key: string, text: string): void {
  try {
    localStorage.setItem(key, text);
    inMemory.delete(key);
  } catch {
    inMemory.set(key, text);
  }
}
