import type { BatchPage, BatchRecord, PayloadRecord } from "@priority-tree/client";
import type { Hex } from "@priority-tree/tree";
import type { Chain, Reading } from "../chain/chain.ts";
import { gone, RequestRefused } from "../chain/refusal.ts";
import type { PutBatch } from "../decisions/batches.ts";
import { type Payload, payloadOf, summaryOf, usablePayloads } from "../decisions/payloads.ts";
import { progressOf } from "../decisions/progress.ts";
import type { ChainRecord } from "../decisions/records.ts";
import { waitOf } from "../decisions/waits.ts";
import { readBatches, readNewest } from "../store/batches.ts";
import { readExecutions, readNumbersExecutedBy } from "../store/executions.ts";
import { readMembers } from "../store/leases.ts";
import { readPayloadData, readPayloads } from "../store/payloads.ts";
import type { Execution, Range } from "../store/tables.ts";

/** The batches of these numbers that were put or executed, ascending. */
export async function readBatchRecords(chain: Chain, reading: Reading, numbers: Range): Promise<BatchRecord[]> {
  const { record } = reading;
  const { lastBatch } = progressOf(record);
  const executed = { from: numbers.from, to: Math.min(numbers.to, lastBatch + 1) };
  const puts = new Map((await readBatches(reading, numbers)).map((batch) => [batch.number, batch]));
  const executions = new Map(
    (await readExecutions(reading, executed)).map((execution) => [execution.number, execution]),
  );
  const payloads = await readUsablePayloads(reading, numbers);
  const canSign = await hasSigner(chain, reading);
  return [...new Set([...puts.keys(), ...executions.keys()])]
    .sort((a, b) => a - b)
    .map((number) => {
      const batch = toBatchRecord(record, puts.get(number), executions.get(number), canSign);
      const payload = payloadOf(number, payloads);
      return payload ? { ...batch, payload: summaryOf(payload) } : batch;
    });
}

/** Whether one is usable depends on those of the batches that wait before it. */
async function readUsablePayloads(reading: Reading, { from, to }: Range): Promise<Payload[]> {
  const { lastBatch } = progressOf(reading.record);
  return usablePayloads(await readPayloads(reading, { from: Math.min(from, lastBatch + 1), to }), lastBatch);
}

export async function demandPayloadRecord(chain: Chain, reading: Reading, number: number): Promise<PayloadRecord> {
  const payload = payloadOf(number, await readUsablePayloads(reading, { from: number, to: number + 1 }));
  const adapter = chain.adapter.provesAndExecutes ? undefined : chain.adapter.name;
  if (payload) return { ...summaryOf(payload), data: (await readPayloadData(reading, payload)) as Hex, adapter };
  const message = `No payload covers batch ${number}. None was put, or it went when a batch changed or became final.`;
  throw new RequestRefused("not_found", message);
}

/** On a shared database, the lease goes to a prover with a key if there is one. */
async function hasSigner({ signs, store, id }: Chain, { db }: Reading): Promise<boolean> {
  return signs || (store.shared && (await readMembers(db)).some((member) => member.signs.has(id)));
}

export async function readBatchRecord(
  chain: Chain,
  reading: Reading,
  number: number,
): Promise<BatchRecord | undefined> {
  return (await readBatchRecords(chain, reading, { from: number, to: number + 1 }))[0];
}

export async function demandBatchRecord(chain: Chain, reading: Reading, number: number): Promise<BatchRecord> {
  const batch = await readBatchRecord(chain, reading, number);
  if (batch) return batch;
  if (number > 0 && number <= progressOf(reading.record).lastBatch)
    throw gone("Batch", number, reading.record.firstStoredBatch);
  throw new RequestRefused("not_found", `Batch ${number} has been neither put nor executed.`);
}

async function readStoredNumbers(reading: Reading): Promise<Range> {
  const { lastBatch } = progressOf(reading.record);
  const newest = (await readNewest(reading, lastBatch, false))?.number ?? lastBatch;
  return { from: reading.record.firstStoredBatch, to: newest + 1 };
}

export async function readBatchPage(
  chain: Chain,
  reading: Reading,
  before: number,
  limit: number,
  transactionHash?: Hex,
): Promise<BatchPage> {
  const numbers = await (transactionHash
    ? readNumbersExecutedBy(reading, transactionHash)
    : readStoredNumbers(reading));
  const to = Math.min(before, numbers.to);
  const from = Math.max(numbers.from, to - limit);
  const batches = await readBatchRecords(chain, reading, { from, to });
  return { batches: batches.reverse(), next: from > numbers.from ? from : undefined };
}

/** At least one of `put` and `execution` is there. An invalid batch shows as it was put: so its sequencer learns of it. */
function toBatchRecord(
  record: ChainRecord,
  put: PutBatch | undefined,
  execution: Execution | undefined,
  canSign: boolean,
): BatchRecord {
  const { number, from, to, priorityOperationsHash, commitment } = (put ?? execution) as PutBatch | Execution;
  const contents = {
    number,
    operationCount: to - from,
    priorityOperationsHash,
    commitment,
    from,
    to,
    putAt: put?.putAt,
  };
  if (put?.status === "invalid") {
    const executedInstead = execution && toBatchRecord(record, undefined, execution, canSign);
    return { ...contents, status: "invalid", reason: put.reason ?? undefined, executedInstead };
  }
  const transactionHash = execution?.transactionHash ?? put?.transactionHash ?? undefined;
  const sent = {
    ...contents,
    submittedAt: put?.submittedAt ?? undefined,
    transactionHash,
    sentProof: put && put.transactionHash === transactionHash ? sentProofOf(put) : undefined,
  };
  if (put && number > progressOf(record).lastBatch) {
    return { ...sent, status: put.status, ...waitOf(record, put, canSign) };
  }
  return {
    ...sent,
    ...(number <= record.finalizedBatch ? { status: "finalized" } : { status: "executed", waitingFor: "finality" }),
    layer: execution?.layer,
    blockNumber: execution?.blockNumber,
    executedAt: execution?.timestamp ?? undefined,
    gasUsed: put?.gasUsed ?? undefined,
  };
}

function sentProofOf({ sentTreeSize: treeSize, sentBatches: batches }: PutBatch): BatchRecord["sentProof"] {
  return treeSize === null || batches === null ? undefined : { treeSize, batches };
}
