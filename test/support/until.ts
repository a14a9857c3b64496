import { setTimeout as sleep } from "node:timers/promises";

/** Polls until `check` gives something truthy, and returns that. A throw counts as not yet. */
export async function until(check, { timeout = 45_000, interval = 25 } = {}) {
  const deadline = Date.now() + timeout;
  for (;;) {
    let cause;
    try {
      const value = await check();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
    // Mocha's parallel reporter drops an error's cause, so the message has it too.
    if (Date.now() > deadline) throw new Error(`Still not so after ${timeout} ms: ${check}\n${cause ?? ""}`, { cause });
    await sleep(interval);
  }
}
