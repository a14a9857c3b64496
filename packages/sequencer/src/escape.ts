// A stranger's sequencer. It keeps no L2 and no journal, and seals only what an open escape hatch asks for.
import { setTimeout as sleep } from "node:timers/promises";
import { type OperationRecord, ProverApiError } from "@priority-tree/client";
import { type Hex, rollingHash } from "@priority-tree/tree";
import { hashFrom } from "./batch.ts";
import type { SequencerOptions } from "./options.ts";
import { endsOfEscape, openHatchOf } from "./quota.ts";
import { operationsIn } from "./reads.ts";

/** A batch that goes on from the chain's last. */
export interface BatchToCommit {
  /** The L2 chain id. */
  chain: number;
  /** Where it will execute. */
  layer: "l1" | "gateway";
  number: number;
  /** The commitment of the batch before, as the inbox has it. Zero if that does not know it. */
  parent: Hex;
  operations: OperationRecord[];
  priorityOperationsHash: Hex;
}

/**
 * The rollup's part in an escape: runs the batch on the state that `parent` stands for, sees to it that the verifier
 * gets a proof, and gives the batch's commitment. The proof may come later, and the batch then waits for it.
 */
export type Commit = (batch: BatchToCommit) => Hex | Promise<Hex>;

export interface SealingOptions extends Required<Pick<SequencerOptions, "prover" | "chain" | "signal" | "log">> {
  commit: Commit;
  /** Told once of each cause to try again. */
  onProblem(error: unknown): void;
}

const INTERVAL_MS = 250;
/** A commitment can cost a proof, so one that fails is not asked for again at once. */
const AFTER_FAILURE_MS = 5000;

/** Seals one batch at a time until `signal` aborts. It owns the prover's queue, and withdraws any other batch from it. */
export async function sealWhileOpen(options: SealingOptions): Promise<void> {
  const { signal, onProblem } = options;
  const memory: Memory = {};
  for (let reported = ""; !signal.aborted; ) {
    let rest = INTERVAL_MS;
    try {
      await round(options, memory);
      reported = "";
    } catch (error) {
      if (reported !== String(error) && !signal.aborted) onProblem(error);
      reported = String(error);
      if (!(error instanceof ProverApiError)) rest = AFTER_FAILURE_MS;
    }
    await sleep(rest, undefined, { signal }).catch(() => {});
  }
}

interface Memory {
  /** The last batch that was committed to, by all that its commitment rests on. */
  committed?: { key: string; commitment: Hex };
  /** The place in the chain for which a batch was last put. */
  put?: string;
  wasOpen?: boolean;
}

async function round(options: SealingOptions, memory: Memory): Promise<void> {
  const { prover, chain, commit, log } = options;
  const status = await prover.chain(chain);
  // The prover itself says why it is not live.
  if (status.state !== "live") return;
  const hatch = openHatchOf(status);
  if (!hatch && memory.wasOpen !== false)
    log(memory.wasOpen ? "The escape hatch is no longer open." : "Waiting for an escape hatch to open.");
  memory.wasOpen = hatch !== undefined;
  if (!hatch?.lastBatchCommitment) return;
  const { layer, lastBatchCommitment: parent } = hatch;
  const [number, from] = [status.lastBatch + 1, status.firstUnexecuted];
  const { least, wanted: to } = endsOfEscape(hatch, from);
  const place = [layer, number, parent, from].join();
  // A batch that still passes is kept, or each new report would cost a proof. One above the quota has sat out a
  // halving, and may be more than can be proven or sent.
  const isFit = status.nextOperation >= least && status.nextOperation <= from + hatch.quota;
  if (memory.put === place && status.nextBatch === number + 1 && isFit) return;
  if (to > status.confirmedOperations) return;
  if (to < least) throw new Error(`The hatch's quota of ${hatch.quota} does not fit a transaction on its layer.`);

  if (status.nextBatch > number) await prover.withdrawBatch(chain, number);
  const operations = await operationsIn(options, { from, to });
  const priorityOperationsHash = rollingHash(operations.map(({ hash }) => hash));
  const key = `${place},${priorityOperationsHash}`;
  if (memory.committed?.key !== key) {
    log(`Sealing operations [${from}, ${to}) as batch ${number}, for the escape hatch.`);
    const commitment = hashFrom(await commit({ chain, layer, number, parent, operations, priorityOperationsHash }));
    if (!commitment) throw new TypeError(`The commitment of batch ${number} is not 0x and 64 hex digits.`);
    memory.committed = { key, commitment };
  }
  const { commitment } = memory.committed;
  await prover.putBatch(chain, number, { from, operationCount: to - from, priorityOperationsHash, commitment });
  memory.put = place;
}
