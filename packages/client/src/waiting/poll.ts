import { LONGEST_TIMER_MS } from "../limits.ts";
import { sleep, unlessAborted } from "./abort.ts";
import { OperationWaitError } from "./wait-error.ts";

/** Why a wait goes on. With a `limit`, it ends once one look after another has had a limit for that long. */
export interface Waiting {
  reason: string;
  limit?: { code: OperationWaitError["code"]; milliseconds: number };
}

export interface PollOptions {
  pollingInterval: number;
  timeout?: number;
  signal?: AbortSignal;
  onWaiting?: (reason: string) => void;
}

/** Looks until there is a value. The timeout and the signal end it in the middle of a look too. */
export async function poll<T>(
  look: (signal: AbortSignal) => Promise<{ value: T } | Waiting>,
  { pollingInterval, timeout = Infinity, signal, onWaiting }: PollOptions,
): Promise<T> {
  signal?.throwIfAborted();
  let reason = "The node or the prover has not answered.";
  let limitedSince: number | undefined;
  const ending = new AbortController();
  const abort = (): void => ending.abort(signal?.reason);
  const expire = (): void =>
    ending.abort(new OperationWaitError("timeout", `The wait ended after ${timeout} ms. ${reason}`));
  const timer = timeout <= LONGEST_TIMER_MS ? setTimeout(expire, timeout) : undefined;
  signal?.addEventListener("abort", abort);
  try {
    for (;;) {
      const found = await unlessAborted(look(ending.signal), ending.signal);
      if ("value" in found) return found.value;
      if (found.reason !== reason) onWaiting?.(found.reason);
      reason = found.reason;
      const now = performance.now();
      limitedSince = found.limit && (limitedSince ?? now);
      if (found.limit && now - (limitedSince ?? now) >= found.limit.milliseconds)
        throw new OperationWaitError(found.limit.code, reason);
      await sleep(pollingInterval, ending.signal);
      ending.signal.throwIfAborted();
    }
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}
