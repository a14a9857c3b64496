// What is final and what is confirmed, as counts of operations and batches. A tag that moves backwards changes nothing.
import type { LayerName } from "@priority-tree/rpc";
import type { Hex } from "viem";
import { hostingGateway, progressOf } from "./progress.ts";
import type { ChainRecord, LayerRecord, Mark } from "./records.ts";

type FinalBlock = { number: number; hash: Hex } | undefined;

export interface FinalityEvent {
  type: "confirmed" | "executed" | "reorg" | "finalized";
  from: number;
  to: number;
}

/** What a step has learnt of one layer's depths. */
export interface LayerDepths {
  name: LayerName;
  finalized: FinalBlock;
  /** The marks whose counters hold at the finalized block and at the last confirmed one, if there are any. */
  atFinalized: Mark | undefined;
  atConfirmed: Mark | undefined;
  /** The chain's last batch before the step. */
  lastBatchBefore: number;
}

/** The record after a step whose cursor it already has, and what to tell readers. */
export function advanceFinality(before: ChainRecord, depths: LayerDepths): [ChainRecord, FinalityEvent[]] {
  const { name, finalized, atFinalized, atConfirmed, lastBatchBefore } = depths;
  const layer = before[name] as LayerRecord;
  const record = { ...before, [name]: { ...layer, finalized: finalMark(layer, finalized, atFinalized) } };
  const events: FinalityEvent[] = [];

  const confirmed = name === "l1" ? Math.min(record.checkedOperations, atConfirmed?.totalOperations ?? 0) : 0;
  if (confirmed > record.confirmedOperations)
    events.push({ type: "confirmed", from: record.confirmedOperations, to: confirmed });

  const { lastBatch, firstUnexecuted } = progressOf(record);
  if (lastBatch > lastBatchBefore) events.push({ type: "executed", from: lastBatchBefore + 1, to: lastBatch + 1 });
  if (lastBatch < lastBatchBefore) events.push({ type: "reorg", from: lastBatch, to: record.checkedOperations });

  // Only a forced resume can take the chain's progress below what was final.
  const finals = [record.l1.finalized, hostingGateway(record)?.finalized ?? record.l1.finalized];
  const batch = Math.min(lastBatch, Math.max(record.finalizedBatch, ...finals.map((mark) => mark.lastBatch)));
  const operations = Math.max(record.finalizedOperations, ...finals.map((mark) => mark.firstUnexecuted));
  if (batch > record.finalizedBatch) events.push({ type: "finalized", from: record.finalizedBatch + 1, to: batch + 1 });

  const counts = {
    confirmedOperations: Math.max(record.confirmedOperations, confirmed),
    finalizedBatch: batch,
    finalizedOperations: Math.min(firstUnexecuted, operations),
  };
  return [{ ...record, ...counts }, events];
}

/** The layer after a step to the head over blocks without logs, unless the step makes something final or confirmed. */
export function afterEmptyBlocks(
  record: ChainRecord,
  name: LayerName,
  base: LayerRecord,
  end: Mark,
  finalized: FinalBlock,
): LayerRecord | undefined {
  const allFinal = (["totalOperations", "firstUnexecuted", "lastBatch"] as const).every(
    (key) => base.finalized[key] === base.cursor[key],
  );
  const finalityMoves = finalized !== undefined && finalized.number > base.finalized.blockNumber;
  const allConfirmed = name === "gateway" || record.confirmedOperations === base.cursor.totalOperations;
  if ((finalityMoves && !allFinal) || !allConfirmed) return undefined;
  const layer = { ...base, cursor: end, verifiedBlock: end.blockNumber };
  return { ...layer, finalized: finalMark(layer, finalized, base.finalized) };
}

function finalMark({ cursor, finalized }: LayerRecord, block: FinalBlock, counters = finalized): Mark {
  if (!block || block.number <= finalized.blockNumber) return finalized;
  return block.number > cursor.blockNumber ? cursor : { ...counters, blockNumber: block.number, blockHash: block.hash };
}
