import type { Change } from "../chain/chain.ts";
import { trimPoint } from "../decisions/progress.ts";
import { deleteBatches } from "../store/batches.ts";
import { deleteEventsThrough } from "../store/events.ts";
import { deleteExecutions } from "../store/executions.ts";
import { deleteOperations } from "../store/operations.ts";
import { deleteRemovals } from "../store/removals.ts";
import { deletePeaks, PEAKS_INTERVAL, readPeaks } from "../store/tree-store.ts";

/** Long enough for a sequencer to see its batches finalized. */
export const KEPT_BATCHES = 256;
/** A long history goes bit by bit, so that no step takes long. */
const ROWS_PER_STEP = 16_384;

/** Deletes finalized history, back to the stored peaks that the tree is loaded from. */
export async function prune(change: Change): Promise<void> {
  const { record } = change;
  const { startIndex } = record.origin;
  const { firstStoredOperation, firstStoredBatch } = record;

  const limit = Math.min(trimPoint(record), record.checkedOperations, firstStoredOperation + ROWS_PER_STEP);
  if (limit - Math.max(firstStoredOperation, startIndex) >= PEAKS_INTERVAL) {
    const { treeSize } = await readPeaks(change, limit - startIndex);
    record.firstStoredOperation = startIndex + treeSize;
    await deleteOperations(change, { from: 0, to: record.firstStoredOperation });
    await deleteRemovals(change, record.firstStoredOperation);
    await deletePeaks(change, "<", treeSize);
    await deleteEventsThrough(change, "operation", record.firstStoredOperation);
  }

  const numbers = { from: 0, to: Math.min(record.finalizedBatch + 1 - KEPT_BATCHES, firstStoredBatch + ROWS_PER_STEP) };
  if (numbers.to > firstStoredBatch) {
    record.firstStoredBatch = numbers.to;
    await deleteExecutions(change, numbers);
    await deleteBatches(change, numbers);
    await deleteEventsThrough(change, "finalized", numbers.to);
  }
}
