import type { ChainStatus, ReorgPage } from "@priority-tree/client";

/** Names the version of the chain's past that something was read from. It changes with each reorg and new store. */
export type HistoryId = `${string}@${string}`;

export interface ChainHistory extends ReorgPage {
  status: Pick<ChainStatus, "storeId">;
}

export const historyIdOf = ({ status, reorgs }: ChainHistory): HistoryId => `${reorgs[0]?.id ?? 0}@${status.storeId}`;

/** The reorgs since `earlier`, newest first. Undefined if the store is another one. */
export function reorgsSince({ status, reorgs }: ChainHistory, earlier: HistoryId): ReorgPage["reorgs"] | undefined {
  if (!earlier.endsWith(`@${status.storeId}`)) return undefined;
  return reorgs.filter(({ id }) => Number(id) > Number.parseInt(earlier, 10));
}

/** The index below which every operation is still the one that was read under `earlier`. Undefined if none can tell. */
export function intactBelow(history: ChainHistory, earlier: HistoryId): number | undefined {
  const since = reorgsSince(history, earlier);
  if (!since || (history.more && since.length === history.reorgs.length)) return undefined;
  return Math.min(...since.map(({ totalOperations }) => totalOperations));
}
