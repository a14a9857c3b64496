// How an open escape hatch shapes the next batch.
import type { ChainStatus, HatchStatus } from "@priority-tree/client";
import { MAX_BATCH_SIZE } from "./options.ts";

export const openHatchOf = ({ hatches }: Pick<ChainStatus, "hatches">): HatchStatus | undefined =>
  hatches?.find(({ open }) => open);

/**
 * The most operations that a batch from `from` should take, or undefined if the hatch asks nothing of it. The prover
 * groups batches to the quota, so they must end where a full transaction does. They also end with what is due, which
 * is sure to have reached a Gateway already.
 */
export function roomUnderHatch(
  status: Pick<ChainStatus, "hatches" | "firstUnexecuted">,
  from: number,
): number | undefined {
  const hatch = openHatchOf(status);
  if (!hatch || from >= hatch.due) return undefined;
  return Math.min(hatch.due - from, MAX_BATCH_SIZE - ((from - status.firstUnexecuted) % MAX_BATCH_SIZE));
}

/**
 * Where a stranger's batch from `head` must end at the least, and where it should. Each further opening raises `due`,
 * and would outdate a proof of no more than was due. So it takes all that is reported, which has reached a Gateway too.
 */
export function endsOfEscape(
  { due, quota, reportedBelow }: Pick<HatchStatus, "due" | "quota" | "reportedBelow">,
  head: number,
): { least: number; wanted: number } {
  return { least: Math.min(head + quota, due), wanted: Math.min(head + quota, Math.max(due, reportedBelow)) };
}
