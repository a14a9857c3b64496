import type { ChainStatus, ReorgPage } from "@priority-tree/client";
import { type HistoryId, historyIdOf } from "../model/history.ts";
import { prover } from "./prover.ts";
import { useTick } from "./use-page.ts";
import { type Loaded, usePoll } from "./use-task.ts";

/** The status says when the rest of a page must be read again, so it is asked for most often. */
const STATUS_POLL_MS = 1000;
/** A result from L2, or a batch behind the first that waits, can change while the status does not. */
const REREAD_MS = 4000;

export interface LiveChain extends ReorgPage {
  id: number;
  status: ChainStatus;
  /** Changes whenever something on the page may be out of date. */
  revision: string;
  historyId: HistoryId;
}

/**
 * Follows one chain. It polls, and holds no event stream: a browser has six connections to a host for all its windows,
 * so six streams would leave none for any answer.
 */
export function useChain(id: number): Loaded<LiveChain> {
  const round = useTick(REREAD_MS);
  const { value, error } = usePoll(() => Promise.all([prover.chain(id), prover.reorgs(id)]), "", STATUS_POLL_MS);
  if (!value) return { error };
  const [status, reorgs] = value;
  const historyId = historyIdOf({ status, ...reorgs });
  const revision = JSON.stringify([round, historyId, { ...status, blockNumber: undefined, networks: undefined }]);
  return { value: { id, status, ...reorgs, revision, historyId }, error };
}
