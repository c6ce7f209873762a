// Computes for as many seconds as it is told, on a fast and idle computer, and then answers.
const STEPS_A_SECOND = 8e8;

onmessage = ({ data: seconds }: MessageEvent<number>) => {
  let value = 1;
  for (let round = 0; round < 1000 * seconds; ++round) value = mix(value);
  postMessage(value);
};

/** Each step needs the last, so no compiler can skip one. */
function mix(start: number): number {
  let value = start;
  for (let step = 0; step < STEPS_A_SECOND / 1000; ++step) value = Math.imul(value ^ step, 0x2c1b3c6d);
  return value;
}
