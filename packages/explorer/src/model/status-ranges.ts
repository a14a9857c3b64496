import type { ChainStatus, OperationFilter } from "@priority-tree/client";
import type { OperationStatus } from "./wording.ts";

export type StatusRanges = Record<OperationStatus, { from: number; to: number }>;

/** Operations pass the statuses in order, so each is a range of indices. */
export function statusRangesOf(status: ChainStatus): StatusRanges {
  const { finalizedOperations: finalized, firstUnexecuted: executed, totalOperations } = status;
  // A chain can execute an operation that this prover does not count as confirmed yet.
  const batched = Math.max(status.nextOperation, executed);
  const confirmed = Math.max(status.confirmedOperations, batched);
  return {
    finalized: { from: 0, to: finalized },
    executed: { from: finalized, to: executed },
    batched: { from: executed, to: batched },
    confirmed: { from: batched, to: confirmed },
    seen: { from: confirmed, to: Math.max(confirmed, totalOperations) },
  };
}

/**
 * For a paused list, which holds the operations that matched at the pause, whatever becomes of them. The status gives way
 * to the indices that it had in `ranges`, and only those that were batched then could have a result.
 */
export function pinFilter(
  { status, ...filter }: OperationFilter,
  ranges: StatusRanges,
  firstStored: number,
): OperationFilter {
  const ends = [filter.to, status && ranges[status].to, filter.result && ranges.batched.to];
  const to = Math.min(ranges.seen.to, ...ends.filter((end) => end !== undefined));
  return { ...filter, to, ...(status && { from: Math.max(firstStored, ranges[status].from) }) };
}
