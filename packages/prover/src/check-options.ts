// What a prover's options must be to work. A caller in JavaScript has no types to hold it to them.
import { LONGEST_TIMER_MS } from "@priority-tree/client";
import { ProverError } from "@priority-tree/rpc";

/** In milliseconds. Most times below these were meant as seconds. A development chain is local, and mines at once. */
export const shortestTimes = {
  pollInterval: { development: 0, other: 20 },
  rpcTimeout: { development: 250, other: 1000 },
  resendAfter: { development: 50, other: 1000 },
  leaseTimeout: { development: 1000, other: 1000 },
  staleAfter: { development: 1000, other: 12_000 },
  stalledAfter: { development: 1000, other: 60_000 },
  overdueAfter: { development: 1000, other: 60_000 },
} as const;

const TIMERS = ["pollInterval", "rpcTimeout", "leaseTimeout"];

const LEAST_COUNTS = { confirmations: 0, finalityDepth: 0, maxInFlight: 1, concurrency: 1, cacheBytes: 1 };
const SWITCHES = ["development", "fullHistory", "prune"];

/** The options that are given, by name. */
const givenOf = (options: object): Map<string, unknown> =>
  new Map(Object.entries(options).filter(([, value]) => value !== undefined));

export function checkOptions(options: object): void {
  for (const [name, value] of givenOf(options)) {
    const expected = expectationOf(name, value);
    if (expected) throw new ProverError(`The option ${name} must be ${expected}, and is the ${typeof value} ${value}.`);
  }
  checkTimes(options, "development");
}

/** What the option must be, if it is not. */
function expectationOf(name: string, value: unknown): string | undefined {
  // To JavaScript the text "false" is true, which would prune, or take a real chain for one without reorgs.
  if (SWITCHES.includes(name) && typeof value !== "boolean") return "true or false";
  if (name in shortestTimes && (typeof value !== "number" || Number.isNaN(value))) return "a number of milliseconds";
  if (TIMERS.includes(name) && (value as number) > LONGEST_TIMER_MS) return "24 days at most";
  const least = LEAST_COUNTS[name as keyof typeof LEAST_COUNTS];
  const tags: unknown[] = name === "confirmations" ? ["safe", "finalized"] : [];
  if (least === undefined || tags.includes(value)) return undefined;
  const isCount = Number.isSafeInteger(value) && (value as number) >= least;
  return isCount ? undefined : [`a whole number from ${least} up`, ...tags].join(" or ");
}

export function checkTimes(options: object, chain: "development" | "other"): void {
  const given = givenOf(options);
  for (const [name, { [chain]: shortest }] of Object.entries(shortestTimes)) {
    if (!given.has(name) || (given.get(name) as number) >= shortest) continue;
    const where = chain === "other" ? " on a chain that is not for development" : "";
    throw new ProverError(`A ${name} of ${given.get(name)} ms is too short to work${where}.`, {
      cure: `Give ${shortest} ms or more. A bare number is in milliseconds.`,
    });
  }
}
