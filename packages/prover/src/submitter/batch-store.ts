import type { Hex } from "viem";
import { readTip } from "../chain/batch-queue.ts";
import type { Change } from "../chain/chain.ts";
import type { Lease } from "../chain/lease.ts";
import { proveRange } from "../chain/proofs.ts";
import type { PutBatch } from "../decisions/batches.ts";
import type { SentBatches } from "../decisions/execution.ts";
import type { ChainRecord } from "../decisions/records.ts";
import { readUnminedOfChain } from "../store/attempts.ts";
import { readBatches, readWaiting, updateBatches } from "../store/batches.ts";
import { readExecutions } from "../store/executions.ts";

type Numbers = { from: number; to: number };

/** All that executing needs of one chain's store. */
export interface BatchStore {
  waiting(lastBatch: number, limit: number): Promise<PutBatch[]>;
  /** The first operation that no batch has taken. */
  nextOperation(): Promise<number>;
  /** These batches and the record, as of one moment. */
  sent(numbers: Numbers): Promise<SentBatches & { record: ChainRecord }>;
  /** The keys that have signed for the batch, in a transaction that is not known to be mined. */
  signersOf(batch: number): Promise<string[]>;
  /** The calldata that executes the batches, and the size that its proof is against. */
  encode(batches: PutBatch[]): Promise<{ data: Hex; treeSize: number }>;
  read(change: Change, numbers: Numbers): Promise<PutBatch[]>;
  update(change: Change, numbers: Numbers, fields: Partial<PutBatch>): Promise<void>;
}

export function batchStore(lease: Lease): BatchStore {
  const { chain } = lease;
  return {
    waiting: (lastBatch, limit) => chain.peek((reading) => readWaiting(reading, lastBatch, limit)),
    nextOperation: async () => (await chain.peek(readTip)).nextOperation,
    sent: ({ from, to }) =>
      chain.peek(async (reading) => ({
        record: reading.record,
        batches: await readBatches(reading, { from, to }),
        executedBy: (await readExecutions(reading, { from, to: from + 1 }))[0]?.transactionHash,
      })),
    signersOf: async (batch) =>
      (await chain.peek(readUnminedOfChain)).flatMap(({ fromBatch, signer }) => (fromBatch === batch ? [signer] : [])),
    async encode(batches) {
      const range = { from: (batches[0] as PutBatch).from, to: (batches.at(-1) as PutBatch).to };
      const proof = await chain.read((reading) => proveRange(chain, reading, range));
      return {
        data: chain.adapter.encodeExecution?.(batches, proof, lease.record.origin, lease.record.l1.address) as Hex,
        treeSize: proof.treeSize,
      };
    },
    read: readBatches,
    update: updateBatches,
  };
}
