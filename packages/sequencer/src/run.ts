import { setTimeout as sleep } from "node:timers/promises";
import { ProverApiError } from "@priority-tree/client";
import { begin } from "./begin.ts";
import { waitAfter } from "./decisions/retries.ts";
import { ChainMoved, neverAddsUp, SequencerError } from "./errors.ts";
import { Ledger } from "./ledger.ts";
import { type SequencerOptions, type SequencerSettings, withDefaults } from "./options.ts";
import { isRefusal, liveStatus } from "./reads.ts";
import { Sequencer } from "./sequencer.ts";

/** A chain can move under a few rounds in a row, but hardly under this many. */
const MOST_VOID_ROUNDS = 10;

/**
 * Runs L1's operations on L2 and hands the batches to the prover, until `signal` aborts. Through crashes, reorgs,
 * restores and other executors, L2 ends having run exactly what the chain executed, in order. It waits out an absent
 * prover, and rejects only with what waiting cannot cure.
 *
 * @example
 * await runSequencer({ prover, chain: 270, journal: fileJournal("batches.db"), execute, rollback, head, prove });
 */
export async function runSequencer(options: SequencerOptions): Promise<void> {
  const settings = withDefaults(options);
  try {
    await loop(settings, await Ledger.open(settings.journal));
  } finally {
    await settings.journal.close?.();
  }
}

async function loop(settings: SequencerSettings, ledger: Ledger | undefined): Promise<void> {
  const { signal, interval, onProblem } = settings;
  let sequencer: Sequencer | undefined;
  let reported: string | undefined;
  let [voidRounds, l2Failures] = [0, 0];
  const report = (problem: ProverApiError | SequencerError): void => {
    if (reported !== problem.message && !signal?.aborted) onProblem(problem);
    reported = problem.message;
  };
  try {
    while (!signal?.aborted) {
      let rest = interval;
      try {
        ledger ??= await begin(settings, await liveStatus(settings));
        sequencer ??= new Sequencer(settings, ledger);
        const hasMore = await sequencer.round();
        voidRounds = 0;
        // A round that only undoes what a failed batch left behind says nothing of the failure.
        if (!ledger.position.needsRollback) [reported, l2Failures] = [undefined, 0];
        if (hasMore) continue;
      } catch (error) {
        if (signal?.aborted && error === signal.reason) return;
        if (settings.retryL2 && isFaultOfL2(error)) {
          report(error);
          rest = waitAfter(++l2Failures, interval);
        } else if (canPass(error)) report(error);
        else if (!(error instanceof ChainMoved)) throw error;
        else if (++voidRounds >= MOST_VOID_ROUNDS) report(neverAddsUp(error));
      }
      await sleep(rest, undefined, { signal }).catch(() => {});
    }
  } finally {
    sequencer?.stop();
  }
}

function isFaultOfL2(error: unknown): error is SequencerError {
  return error instanceof SequencerError && (error.code === "l2_failed" || error.code === "bad_outcome");
}

/** Whether it can end with no change on the sequencer's side. A proxy before the prover may answer 408 or 429. */
function canPass(error: unknown): error is ProverApiError | SequencerError {
  if (error instanceof SequencerError) return error.code === "prover_behind" || error.code === "foreign_batch";
  if (error instanceof ProverApiError && (error.status >= 500 || [408, 429].includes(error.status))) return true;
  return isRefusal(error, "unavailable", "not_confirmed", "hash_mismatch", "batch_conflict", "batch_signed");
}
