import { fromColumns } from "./columns.ts";

const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
  else resolve(undefined);
});

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  // Much quicker, in the browsers that have it.
  const { fromBase64: native } = Uint8Array as { fromBase64?: typeof fromBase64 };
  if (native) return native(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; ++i) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** A file that the build put into the page. */
export async function asset(name: string): Promise<Uint8Array<ArrayBuffer>> {
  await parsed;
  const text = document.getElementById(`asset-${name}`)?.textContent;
  if (!text) throw new Error(`${name} is missing from this file`);
  const stream = new Blob([fromBase64(text)]).stream().pipeThrough(new DecompressionStream("gzip"));
  return fromColumns(new Uint8Array(await new Response(stream).arrayBuffer()));
}
