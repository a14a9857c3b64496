import type { Hex } from "viem";
import type { BatchToExecute } from "../adapters/adapter.ts";
import { readTip } from "../chain/batch-queue.ts";
import type { Change } from "../chain/chain.ts";
import type { Lease } from "../chain/lease.ts";
import { proveRange } from "../chain/proofs.ts";
import type { PutBatch } from "../decisions/batches.ts";
import type { Queue, SentBatches } from "../decisions/execution.ts";
import type { Payload } from "../decisions/payloads.ts";
import type { ChainRecord } from "../decisions/records.ts";
import { readUnminedOfChain } from "../store/attempts.ts";
import { readBatches, readWaiting, updateBatches } from "../store/batches.ts";
import { readExecutions } from "../store/executions.ts";
import { readPayloadData, readPayloads, writeRefusal } from "../store/payloads.ts";

type Numbers = { from: number; to: number };

/** All that executing needs of one chain's store. */
export interface BatchStore {
  /** As of one moment: `limit` waiting batches, and as many more as the payloads of those reach. */
  queue(lastBatch: number, limit: number): Promise<Queue>;
  /** Undefined if another payload has taken its place. */
  payloadData(payload: Payload): Promise<Hex | undefined>;
  /** The first operation that no batch has taken. */
  nextOperation(): Promise<number>;
  /** These batches and the record, as of one moment. */
  sent(numbers: Numbers): Promise<SentBatches & { record: ChainRecord }>;
  /** The keys that have signed for the batch, in a transaction that is not known to be mined. */
  signersOf(batch: number): Promise<string[]>;
  /** The calldata that executes the batches, and the size that its proof is against. */
  encode(batches: BatchToExecute[]): Promise<{ data: Hex; treeSize: number }>;
  read(change: Change, numbers: Numbers): Promise<PutBatch[]>;
  update(change: Change, numbers: Numbers, fields: Partial<PutBatch>): Promise<void>;
  /** Says how the contract refuses the payload, or with null, that it does not. */
  refuse(change: Change, payload: Payload, refusal: string | null): Promise<void>;
}

export function batchStore(lease: Lease): BatchStore {
  const { chain } = lease;
  return {
    queue: (lastBatch, limit) =>
      chain.peek(async (reading) => {
        const payloads = await readPayloads(reading, { from: lastBatch + 1, to: lastBatch + 1 + limit });
        const reach = (payloads.at(-1)?.lastBatch ?? 0) - lastBatch;
        return { payloads, waiting: await readWaiting(reading, lastBatch, Math.max(limit, reach)) };
      }),
    payloadData: (payload) => chain.peek((reading) => readPayloadData(reading, payload)),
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
      const range = { from: (batches[0] as BatchToExecute).from, to: (batches.at(-1) as BatchToExecute).to };
      const proof = await chain.read((reading) => proveRange(chain, reading, range));
      return {
        data: chain.adapter.encodeExecution?.(batches, proof, lease.record.origin, lease.record.l1.address) as Hex,
        treeSize: proof.treeSize,
      };
    },
    read: readBatches,
    update: updateBatches,
    refuse: writeRefusal,
  };
}
