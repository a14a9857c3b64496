// A stranger's sequencer. It keeps no L2 and no journal, and seals only what an open escape hatch asks for.
import { setTimeout as sleep } from "node:timers/promises";
import { type OperationRecord, ProverApiError } from "@priority-tree/client";
import { type Hex, rollingHash } from "@priority-tree/tree";
import { bytesFrom, hashFrom } from "./batch.ts";
import { waitAfter } from "./decisions/retries.ts";
import type { SequencerOptions } from "./options.ts";
import { endsOfEscape, openHatchOf } from "./quota.ts";
import { operationsIn, refusalOf } from "./reads.ts";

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

export interface Committed {
  commitment: Hex;
  /** The validity proof. Leave it out if the verifier gets its proofs another way, and the batch then waits for that. */
  data?: Hex;
}

/**
 * The rollup's part in an escape: runs the batch on the state that `parent` stands for, and proves it. A bare
 * commitment stands for `{ commitment }`.
 */
export type Commit = (batch: BatchToCommit) => Committed | Hex | Promise<Committed | Hex>;

export interface SealingOptions extends Required<Pick<SequencerOptions, "prover" | "chain" | "signal" | "log">> {
  commit: Commit;
  /** Told once of each cause to try again. */
  onProblem(error: unknown): void;
}

const INTERVAL_MS = 250;

/** Seals one batch at a time until `signal` aborts. It owns the prover's queue, and withdraws any other batch from it. */
export async function sealWhileOpen(options: SealingOptions): Promise<void> {
  const { signal, onProblem } = options;
  const memory: Memory = { failures: 0 };
  for (let reported = ""; !signal.aborted; ) {
    let rest = INTERVAL_MS;
    try {
      await round(options, memory);
      reported = "";
    } catch (error) {
      if (reported !== String(error) && !signal.aborted) onProblem(error);
      reported = String(error);
      // A commitment can cost a proof, so one that keeps failing is asked for less and less often.
      if (!(error instanceof ProverApiError)) rest = waitAfter(++memory.failures, INTERVAL_MS);
    }
    await sleep(rest, undefined, { signal }).catch(() => {});
  }
}

interface Memory {
  /** The last batch that was committed to, by all that its commitment rests on. */
  committed?: Committed & { key: string };
  /** The place in the chain for which a batch was last put. */
  put?: string;
  wasOpen?: boolean;
  /** The chain's last batch, and the failures since it executed. */
  lastBatch?: number;
  failures: number;
}

async function round(options: SealingOptions, memory: Memory): Promise<void> {
  const { prover, chain, commit, log } = options;
  const status = await prover.chain(chain);
  // The prover itself says why it is not live.
  if (status.state !== "live") return;
  if (memory.lastBatch !== status.lastBatch) [memory.lastBatch, memory.failures] = [status.lastBatch, 0];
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
  if (memory.put === place && status.nextBatch === number + 1 && isFit) return deliverProof(options, memory, number);
  if (to > status.confirmedOperations) return;
  if (to < least) throw new Error(`The hatch's quota of ${hatch.quota} does not fit a transaction on its layer.`);

  if (status.nextBatch > number) await prover.withdrawBatch(chain, number);
  const operations = await operationsIn(options, { from, to });
  const priorityOperationsHash = rollingHash(operations.map(({ hash }) => hash));
  const key = `${place},${priorityOperationsHash}`;
  if (memory.committed?.key !== key) {
    log(`Sealing operations [${from}, ${to}) as batch ${number}, for the escape hatch.`);
    const answer = await commit({ chain, layer, number, parent, operations, priorityOperationsHash });
    memory.committed = { key, ...committedFrom(number, answer) };
  }
  const { commitment } = memory.committed;
  await prover.putBatch(chain, number, { from, operationCount: to - from, priorityOperationsHash, commitment });
  memory.put = place;
  await deliverProof(options, memory, number);
}

function committedFrom(number: number, answer: Committed | Hex): Committed {
  const given: Partial<Committed> = typeof answer === "string" ? { commitment: answer } : (answer ?? {});
  const [commitment, data] = [hashFrom(given.commitment), bytesFrom(given.data)];
  if (!commitment) throw new TypeError(`The commitment of batch ${number} is not 0x and 64 hex digits.`);
  if (given.data !== undefined && !data)
    throw new TypeError(`The data of batch ${number} is not 0x and one or more pairs of hex digits.`);
  return { commitment, data };
}

/** If the verifier refuses the proof, the commitment may be at fault too, so the batch is sealed again. */
async function deliverProof({ prover, chain }: SealingOptions, memory: Memory, number: number): Promise<void> {
  const { commitment, data } = memory.committed ?? {};
  if (!commitment || !data) return;
  const batch = await prover.batch(chain, number);
  if (batch.status !== "queued") return;
  if (!batch.payload) await prover.putPayload(chain, number, { commitment, data });
  const refusal = refusalOf(batch);
  if (!refusal) return;
  [memory.committed, memory.put] = [undefined, undefined];
  throw new Error(`The proof of batch ${number} is refused, and another is made. ${refusal}`);
}
