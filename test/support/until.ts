import { setTimeout as sleep } from "node:timers/promises";

/** Most checks are HTTP calls, so a long wait asks less often. */
const intervalAfter = (waited) => Math.min(Math.max(25, waited / 20), 100);

/** Polls until `check` gives something truthy, and returns that. A throw counts as not yet. */
export async function until(check, { timeout = 45_000, interval = undefined } = {}) {
  const began = Date.now();
  for (;;) {
    let cause;
    try {
      const value = await check();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
    const waited = Date.now() - began;
    // Mocha's parallel reporter drops an error's cause, so the message has it too.
    if (waited > timeout) throw new Error(`Still not so after ${timeout} ms: ${check}\n${cause ?? ""}`, { cause });
    await sleep(interval ?? intervalAfter(waited));
  }
}
