import type { ChainStatus } from "@priority-tree/client";
import { useEffect, useState } from "preact/hooks";
import { prover } from "./prover.ts";
import { useTick, useVisible } from "./use-page.ts";
import { type Loaded, RETRY_MS, useLoad, useTask } from "./use-task.ts";

export interface Reorg {
  totalOperations: number;
  lastBatch: number;
}

export interface LiveChain {
  id: number;
  status: ChainStatus;
  /** Changes whenever something on the page may be out of date. */
  revision: string;
  /** The latest one since the page was opened. */
  reorg?: Reorg;
}

/** A halt, or what a batch waits for, changes without an event. */
const POLL_MS = 2000;

/**
 * Follows one chain. Events only say when to ask again: what is shown always comes from the store,
 * so a missed event cannot leave the page wrong.
 */
export function useChain(id: number): Loaded<LiveChain> & { connected: boolean } {
  const [news, setNews] = useState(0);
  const [connected, setConnected] = useState(true);
  const [reorg, setReorg] = useState<Reorg>();
  const announce = useTask(async () => setNews((count) => count + 1));
  // A browser has six connections to a host for all its tabs, so a hidden tab gives up its stream.
  const visible = useVisible();

  useEffect(() => {
    if (!visible) return;
    const stream = new AbortController();
    const onConnection = (open: boolean): void => {
      setConnected(open);
      announce();
    };
    const follow = async (): Promise<void> => {
      try {
        for await (const event of prover.events(id, { signal: stream.signal, onConnection })) {
          if (event.type === "reorg") setReorg(event);
          announce();
        }
      } catch {
        // The prover cannot resume where we were, or lacks the chain for now: start afresh.
        setTimeout(follow, RETRY_MS);
      }
    };
    void follow();
    return () => stream.abort();
  }, [id, visible, announce]);

  const { value: status, error } = useLoad(() => prover.chain(id), `${news} ${useTick(POLL_MS)}`);
  const revision = JSON.stringify([news, { ...status, blockNumber: undefined }]);
  return { value: status && { id, status, revision, reorg }, error, connected: connected && !error };
}
