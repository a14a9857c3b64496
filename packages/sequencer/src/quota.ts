// How an open escape hatch shapes the next batch.
import { type ChainStatus, type HatchStatus, MAX_BATCH_OPERATIONS } from "@priority-tree/client";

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
  const full = MAX_BATCH_OPERATIONS[hatch.layer];
  return Math.min(hatch.due - from, full - ((from - status.firstUnexecuted) % full));
}

/**
 * Where a stranger's batch from `head` must end at the least, and where it should. Each further opening raises `due`,
 * and would outdate a proof of no more than was due. So it takes all that is reported, which has reached a Gateway too.
 * `wanted` lies before `least` while the quota is more than the layer's transactions hold.
 */
export function endsOfEscape(
  { layer, due, quota, reportedBelow }: Pick<HatchStatus, "layer" | "due" | "quota" | "reportedBelow">,
  head: number,
): { least: number; wanted: number } {
  const most = Math.min(quota, MAX_BATCH_OPERATIONS[layer]);
  return { least: Math.min(head + quota, due), wanted: Math.min(head + most, Math.max(due, reportedBelow)) };
}
