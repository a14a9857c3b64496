// A sample sequencer with no L2: it seals whatever is confirmed, and keeps its batches in memory.
// For a rollup, give the library an `execute`, a `rollback`, a `head` and a journal on disk, as docs/rollup.md does.
// Run it with: node sequencer.ts PROVER_URL L2_CHAIN_ID
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { ProverClient } from "priority-tree/client";
import { runSequencer as runWithJournal, SequencerError } from "priority-tree/sequencer";

export interface SequencerOptions {
  prover: ProverClient;
  /** The L2 chain id. */
  chain: number;
  /** Operations in one batch, at most. */
  batchSize?: number;
  /** Milliseconds between rounds. */
  interval?: number;
  log?: (line: string) => void;
  signal?: AbortSignal;
}

/** Seals confirmed operations into batches, and hands them to the prover, until `signal` aborts. */
export async function runSequencer(options: SequencerOptions): Promise<void> {
  const { interval = 250, log = console.log, signal } = options;
  function onProblem(problem: Error): void {
    if (problem instanceof SequencerError) throw problem;
    log(`Will try again: ${problem.message}`);
  }
  while (!signal?.aborted) {
    try {
      await runWithJournal({ ...options, log, onProblem, journal: new Map<string, string>() });
    } catch (error) {
      // Having no L2, it can go on from wherever the prover stands, also where a rollup must wait or stop.
      if (!(error instanceof SequencerError) || error.code === "bad_options" || error.code === "bad_outcome")
        throw error;
      log(`Its batches no longer fit the chain (${error.code}): sealing again from the prover's next one`);
      await sleep(interval, undefined, { signal }).catch(() => {});
    }
  }
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href) {
  const [url = "", chain] = process.argv.slice(2);
  const prover = new ProverClient({ url, token: process.env.PRIORITY_TREE_TOKEN });
  await runSequencer({ prover, chain: Number(chain) });
}
