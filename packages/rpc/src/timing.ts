import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";

const LONGEST_WAIT_MS = 5000;

export interface Clock {
  /** Milliseconds. It never jumps, whatever is done to the machine's clock. */
  now(): number;
  /** Returns early once the signal aborts. */
  sleep(milliseconds: number, signal?: AbortSignal): Promise<void>;
}

export const realClock: Clock = { now: () => performance.now(), sleep: pause };

/** Sleeps, or returns early once the signal aborts. */
export function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return sleep(milliseconds, undefined, { signal }).catch(() => {});
}

const LONGEST_TURN_MS = 50;
let turn: { began: number; over: Promise<void> } | undefined;

/** Lets the event loop turn, if this turn has lasted long. Work that is short stays in one turn, and so shares its calls. */
export function breathe(): Promise<void> | undefined {
  turn ??= {
    began: performance.now(),
    over: nextTurn().then(() => {
      turn = undefined;
    }),
  };
  return performance.now() - turn.began > LONGEST_TURN_MS ? turn.over : undefined;
}

export function unixTime(): number {
  return Math.floor(Date.now() / 1000);
}

/** The wait after a failure that follows so many others. */
export function retryWait(firstWait: number, earlierFailures: number): number {
  // Zero times the infinity that a long run reaches would be no number.
  return Math.min(LONGEST_WAIT_MS, firstWait * 2 ** Math.min(earlierFailures, 32));
}

/** Counts a run of failures, and doubles the wait with each. */
export class Backoff {
  failures = 0;
  readonly #firstWait: number;
  #since = 0;
  #retryAt = 0;

  constructor(firstWait: number) {
    this.#firstWait = firstWait;
  }

  /** Milliseconds since the run began. */
  get lasted(): number {
    return this.failures === 0 ? 0 : performance.now() - this.#since;
  }

  get due(): boolean {
    return performance.now() >= this.#retryAt;
  }

  /** Returns the wait before the next try. */
  fail(): number {
    if (this.failures === 0) this.#since = performance.now();
    const wait = retryWait(this.#firstWait, this.failures++);
    this.#retryAt = performance.now() + wait;
    return wait;
  }

  reset(): void {
    this.failures = 0;
    this.#retryAt = 0;
  }
}
