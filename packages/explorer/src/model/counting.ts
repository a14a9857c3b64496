import type { OperationFilter, OperationSummary } from "@priority-tree/client";

/** How many operations of `[from, to)` have the sender or target, whatever their status. Only a reorg changes that. */
export interface Stretch {
  from: number;
  to: number;
  count: number;
}

/** Neighbours are joined up to this count. The stretch in which a status ends is counted again, so it stays short. */
const STRETCH_COUNT = 16_384;

/**
 * Completes a summary that the prover has capped, and calls `onProgress` before each further request. Stretches of
 * an earlier count are not asked for again, so under traffic the work follows what has changed. Both lists of
 * stretches are newest first.
 */
export async function countAll(
  summarise: (filter: OperationFilter) => Promise<OperationSummary>,
  filter: OperationFilter,
  known: Stretch[],
  onProgress: (soFar: OperationSummary) => void,
): Promise<{ summary: OperationSummary; stretches: Stretch[] }> {
  const { sender, target, hash, transactionHash, result } = filter;
  const countDown = async (from: number, to: number): Promise<Stretch> => {
    const part = await summarise({ sender, target, hash, transactionHash, result, from, to, unconfirmed: true });
    return { from: part.uncounted?.[0]?.to ?? from, to, count: part.count };
  };

  // Every status comes from this one answer, so the counts agree with each other however long the rest takes.
  let { count, byStatus, uncounted = [] } = await summarise(filter);
  const stretches: Stretch[] = [];
  for (const { status, from, to: end } of uncounted) {
    // A result can come at any time, so no earlier count of results holds.
    const usable = result ? [] : known.filter((stretch) => stretch.from >= from && stretch.to <= end);
    for (let to = end; to > from; ) {
      let stretch = usable[0]?.to === to ? usable.shift() : undefined;
      if (!stretch) {
        onProgress({ count, byStatus, capped: true });
        stretch = await countDown(usable[0]?.to ?? from, to);
      }
      count += stretch.count;
      byStatus = { ...byStatus, [status]: byStatus[status] + stretch.count };
      const above = to < end ? stretches.at(-1) : undefined;
      if (above && above.count + stretch.count <= STRETCH_COUNT) {
        Object.assign(above, { from: stretch.from, count: above.count + stretch.count });
      } else stretches.push({ ...stretch });
      to = stretch.from;
    }
  }
  return { summary: { count, byStatus, capped: false }, stretches };
}
