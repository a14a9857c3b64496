import { causeOf, ProverError } from "./errors.ts";
import { type Clock, realClock } from "./timing.ts";

const SHORTEST_PAUSE_MS = 25;
const LONGEST_PAUSE_MS = 2000;

/**
 * Asks until there is an answer, or gives undefined after `timeout` milliseconds. The pause grows with the wait,
 * which suits a local chain and a public one alike. A node that fails for a while is waited out.
 */
export async function poll<T>(
  ask: () => Promise<T | undefined>,
  timeout: number,
  clock: Clock = realClock,
): Promise<T | undefined> {
  const start = clock.now();
  for (;;) {
    const answer = await ask().catch((error) => {
      if (!causeOf(error, ProverError)?.temporary || clock.now() - start >= timeout) throw error;
      return undefined;
    });
    const waited = clock.now() - start;
    if (answer !== undefined || waited >= timeout) return answer;
    await clock.sleep(Math.min(LONGEST_PAUSE_MS, SHORTEST_PAUSE_MS + waited / 10));
  }
}
