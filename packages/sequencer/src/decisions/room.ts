// How many batches and operations a transaction holds beside a proof.
import { type ChainStatus, MAX_BATCH_OPERATIONS, payloadRoom, TRANSACTION_PARTS } from "@priority-tree/client";

export type Layer = keyof typeof MAX_BATCH_OPERATIONS;

/** The layer that executes the next batch, which during a move is not the one that settles. */
export const nextLayerOf = ({ maxBatchOperations }: Pick<ChainStatus, "maxBatchOperations">): Layer =>
  maxBatchOperations < MAX_BATCH_OPERATIONS.l1 ? "gateway" : "l1";

/** The most operations of one batch with a proof of `size` bytes. Less than one if that is too large for any. */
export function operationsBeside(layer: Layer, size: number): number {
  return Math.floor((payloadRoom(layer, 1, 0) - size) / TRANSACTION_PARTS.operation);
}

/** How many of the last batches, given by their operations, one proof of `size` bytes can cover. */
export function batchesBeside(layer: Layer, size: number, operationCounts: number[]): number {
  let [batches, operations] = [0, 0];
  for (const count of operationCounts.toReversed()) {
    operations += count;
    if (size > payloadRoom(layer, batches + 1, operations)) break;
    batches++;
  }
  return batches;
}
