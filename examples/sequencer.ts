// A sample sequencer: copy it, and put your rollup's execution where `seal` says.
// Run it with: node sequencer.ts PROVER_URL L2_CHAIN_ID
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { rollingHash } from "priority-tree";
import { type BatchInput, type ChainStatus, ProverApiError, ProverClient } from "priority-tree/client";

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

type Sealed = BatchInput & { number: number };

function codeOf(error: unknown): string {
  if (error instanceof ProverApiError) return error.code;
  throw error;
}

/** Seals confirmed operations into batches, and hands them to the prover, until `signal` aborts. */
export async function runSequencer(options: SequencerOptions): Promise<void> {
  const { prover, chain, batchSize = 100, interval = 250, log = console.log, signal } = options;
  // A prover can lose its database, so a batch is kept until it is finalized. A real sequencer keeps these on disk.
  let kept: Sealed[] = [];
  let storeId: string | undefined;

  async function seal({ nextBatch, nextOperation, confirmedOperations }: ChainStatus): Promise<void> {
    for (let number = nextBatch, from = nextOperation; from < confirmedOperations; number++) {
      const { operations } = await prover.operations(chain, { from, limit: batchSize });
      if (operations.length === 0 || signal?.aborted) return;
      // A rollup executes the operations on L2 here, and hashes those that it executed.
      const priorityOperationsHash = rollingHash(operations.map(({ hash }) => hash));
      const batch = { number, from, operationCount: operations.length, priorityOperationsHash };
      kept.push(batch);
      await prover.putBatch(chain, number, batch);
      log(`Batch ${number} takes operations [${from}, ${from + operations.length})`);
      from += operations.length;
    }
  }

  /** False if the batch can never execute, because a reorg changed its operations or another took its number. */
  async function putAgain(batch: Sealed): Promise<boolean> {
    const known = await prover.batch(chain, batch.number).catch(() => undefined);
    try {
      await prover.putBatch(chain, batch.number, batch);
      return true;
    } catch (error) {
      const code = codeOf(error);
      if (code === "gone") return true; // It is finalized history.
      if (code === "hash_mismatch" || code === "batch_conflict") return false;
      if (code === "not_confirmed" && known?.status === "invalid") return false;
      throw error;
    }
  }

  async function round(): Promise<void> {
    const status = await prover.chain(chain);
    if (status.state !== "live") return;
    kept = kept.filter(({ number }) => number > status.finalizedBatch);
    const missing = kept.filter(({ number }) => number >= status.nextBatch || status.storeId !== storeId);
    for (const batch of missing) {
      if (await putAgain(batch)) continue;
      log(`Batch ${batch.number} no longer fits the chain: sealing again from there`);
      kept = kept.filter(({ number }) => number < batch.number);
      break;
    }
    storeId = status.storeId;
    if (missing.length === 0) await seal(status);
  }

  const passing = ["unavailable", "not_confirmed", "hash_mismatch", "batch_conflict", "batch_gap"];
  let lastProblem: string | undefined;
  while (!signal?.aborted) {
    try {
      await round();
      lastProblem = undefined;
    } catch (error) {
      // The prover is away, or the chain moved during the round. The next round sorts that out.
      if (!passing.includes(codeOf(error))) throw error;
      if (lastProblem !== codeOf(error)) log(`Will try again: ${(error as Error).message}`);
      lastProblem = codeOf(error);
    }
    await sleep(interval, undefined, { signal }).catch(() => {});
  }
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href) {
  const [url = "", chain] = process.argv.slice(2);
  const prover = new ProverClient({ url, token: process.env.PRIORITY_TREE_TOKEN });
  await runSequencer({ prover, chain: Number(chain) });
}
