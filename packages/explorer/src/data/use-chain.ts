import type { ChainStatus, ReorgPage } from "@priority-tree/client";
import { useEffect, useState } from "preact/hooks";
import { type HistoryId, historyIdOf } from "../model/history.ts";
import { prover } from "./prover.ts";
import { useVisible } from "./use-page.ts";
import { type Loaded, RETRY_MS, usePoll, useTask } from "./use-task.ts";

export interface LiveChain extends ReorgPage {
  id: number;
  status: ChainStatus;
  /** Changes whenever something on the page may be out of date. */
  revision: string;
  historyId: HistoryId;
}

/**
 * Follows one chain. Events only say when to ask again: what is shown always comes from the store,
 * reorgs included, so a missed event cannot leave the page wrong.
 */
export function useChain(id: number): Loaded<LiveChain> {
  const [news, setNews] = useState(0);
  const announce = useTask(async () => setNews((count) => count + 1));
  // A browser has six connections to a host for all its tabs, so a hidden tab gives up its stream.
  const visible = useVisible();

  useEffect(() => {
    if (!visible) return;
    const stream = new AbortController();
    const follow = async (): Promise<void> => {
      try {
        for await (const _ of prover.events(id, { signal: stream.signal, onConnection: announce })) announce();
      } catch {
        // The prover cannot resume where we were, or lacks the chain for now: start afresh.
        setTimeout(follow, RETRY_MS);
      }
    };
    void follow();
    return () => stream.abort();
  }, [id, visible, announce]);

  const { value, error } = usePoll(() => Promise.all([prover.chain(id), prover.reorgs(id)]), `${news}`);
  if (!value) return { error };
  const [status, reorgs] = value;
  const historyId = historyIdOf({ status, ...reorgs });
  const revision = JSON.stringify([news, historyId, { ...status, blockNumber: undefined, networks: undefined }]);
  return { value: { id, status, ...reorgs, revision, historyId }, error };
}
