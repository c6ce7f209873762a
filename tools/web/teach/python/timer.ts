import script from "worker:./timer_worker.ts";

const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));

/**
 * Calls `onLate` once a worker has had about `seconds` of a fast computer, unless `over` comes
 * first. The second half of the wait is a fixed computation in another worker, which whatever slows
 * the first one slows as much: an old processor, other programs, or sleep.
 */
export function startTimer(seconds: number, over: AbortSignal, onLate: () => void): void {
  let worker: Worker | undefined;
  const timeout = setTimeout(() => {
    worker = new Worker(address);
    worker.onmessage = worker.onerror = onLate;
    worker.postMessage(seconds / 2);
  }, 500 * seconds);
  over.addEventListener("abort", () => {
    clearTimeout(timeout);
    worker?.terminate();
  });
}
