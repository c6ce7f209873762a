const SIGINT = 2;
const SIGNAL_MILLISECONDS = 50;

/** Python looks for a signal about once in 50 calls or turns of a loop: 5 million make a second. */
const MILLISECONDS_A_LOOK = 0.01;

/**
 * Times a pupil's code, since a browser does not tell a worker its processor time. It goes no
 * faster than real time, and no faster than Python works, so it slows down with the computer.
 *
 * It is also Python's interrupt buffer, and sends the runner its regular signal. No other thread
 * can write to this worker's memory, so looking at the signal is what sets it.
 */
export class Clock {
  private counted = 0;
  private since = performance.now();
  private looks = 0;

  seconds(): number {
    return this.counted + Math.min(performance.now() - this.since, this.looks * MILLISECONDS_A_LOOK) / 1000;
  }

  get 0(): number {
    ++this.looks;
    if (performance.now() - this.since < SIGNAL_MILLISECONDS) return 0;
    this.counted = this.seconds();
    this.since = performance.now();
    this.looks = 0;
    return SIGINT;
  }

  set 0(_: number) {
    // Python clears it after each look.
  }
}
