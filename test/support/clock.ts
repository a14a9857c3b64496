import { until } from "./until.ts";

/** The machine's clock, which a test can move ahead in place of waiting. */
export function testClock() {
  let skipped = 0;
  const sleepers = new Map();
  const now = () => performance.now() + skipped;

  function sleep(milliseconds, signal) {
    return new Promise((resolve) => {
      const wake = () => {
        clearTimeout(timer);
        sleepers.delete(wake);
        signal?.removeEventListener("abort", wake);
        resolve();
      };
      const timer = setTimeout(wake, signal?.aborted ? 0 : milliseconds);
      sleepers.set(wake, now() + milliseconds);
      signal?.addEventListener("abort", wake);
    });
  }

  function skip(milliseconds) {
    skipped += milliseconds;
    for (const [wake, at] of sleepers) if (at <= now()) wake();
  }

  /** Like `until`, but a second passes each time that `check` does not hold, up to `atMost` milliseconds in all. */
  function skipUntil(check, { atMost = Number.POSITIVE_INFINITY } = {}) {
    const last = skipped + atMost;
    return until(async () => (await check()) || skip(Math.min(1000, last - skipped)));
  }

  return { now, sleep, skip, skipUntil };
}
