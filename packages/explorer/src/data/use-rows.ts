import type { OperationFilter, OperationPage, OperationQuery } from "@priority-tree/client";
import { useEffect, useRef, useState } from "preact/hooks";
import { addNewer, addOlder, type RowRing, refreshRange, startRing } from "../model/row-ring.ts";
import { useSource } from "./freshness.ts";
import { hasCode, prover } from "./prover.ts";
import type { LiveChain } from "./use-chain.ts";
import { useTick } from "./use-page.ts";
import { POLL_MS, RETRY_MS, useTask } from "./use-task.ts";

const PAGE_ROWS = 200;
/** The next page is fetched when the reader is this near an end of the ring. */
export const MARGIN_ROWS = 50;
const REST_MS = 50;

/** What a list and its summary show. */
export interface Listing {
  chain: LiveChain;
  filter: OperationFilter;
  /** When it changes, all is read again, even in a pause. */
  version: string;
  /** What is shown stands still, but for what a reorg undoes. */
  paused: boolean;
}

export interface Viewport {
  /** The positions in the ring of the rows on screen: `[first, end)`. */
  first: number;
  end: number;
  /** The reader is at the ring's top, and holds no row with the keyboard. */
  atTop: boolean;
}

export interface HeldRows extends RowRing {
  version: string;
}

export interface Rows {
  ring?: HeldRows;
  error?: Error;
  /** Says that the viewport has moved. */
  ask(): void;
  /** Lets go of all rows and starts again from the newest. */
  restart(): void;
}

/** New rows may push in at the top. Otherwise they wait above the screen, for the reader to scroll to. */
export const isFollowing = (ring: RowRing, { atTop }: Viewport): boolean => atTop && ring.newer === undefined;

/** Keeps a ring of rows around the viewport, and the rows on screen current. */
export function useRows(listing: Listing, readViewport: () => Viewport, initial?: HeldRows): Rows {
  const { chain, filter, version, paused } = listing;
  const [ring, setRing] = useState(initial);
  const [error, setError] = useState<Error>();
  const track = useSource();
  const revision = `${useTick(POLL_MS)} ${chain.revision}`;
  const memo = useRef({ refreshed: "", topChecked: "", paused }).current;
  memo.paused = paused;
  if (paused) Object.assign(memo, { refreshed: "", topChecked: "" });

  const read = (query: OperationQuery): Promise<OperationPage> => {
    const to = query.to === undefined ? filter.to : Math.min(query.to, filter.to ?? query.to);
    const from = query.from === undefined ? filter.from : Math.max(query.from, filter.from ?? 0);
    return prover.operations(chain.id, { ...filter, order: "desc", limit: PAGE_ROWS, ...query, from, to });
  };

  /** After a reorg any row may be wrong, so all are read again, from the top of the screen. */
  async function reread(old: RowRing, viewport: Viewport): Promise<RowRing> {
    const top = old.rows[viewport.first];
    const newer = top && !isFollowing(old, viewport) ? top.index + 1 : undefined;
    return { ...startRing(await read({ to: newer })), newer };
  }

  async function refresh(old: RowRing, viewport: Viewport): Promise<RowRing> {
    const top = old.rows[viewport.first];
    const following = !top || isFollowing(old, viewport);
    const range = { from: old.rows[viewport.end]?.index, to: following ? undefined : top.index + 1 };
    const wanted = JSON.stringify([revision, range]);
    if (wanted === memo.refreshed) return old;
    const page = await read(range);
    // The reader may have paused, or scrolled away from the top, while the answer was on its way.
    if (memo.paused || (following && top && !readViewport().atTop)) return old;
    memo.refreshed = wanted;
    return refreshRange(old, range, page);
  }

  /** The one request that is most needed now. Its result renders, and that asks for the next. */
  async function step(): Promise<RowRing> {
    if (!ring) return startRing(await read({}));
    const viewport = readViewport();
    if (ring.version !== version) return reread(ring, viewport);
    const { rows, older, newer } = ring;
    if (older !== undefined && viewport.end + MARGIN_ROWS > rows.length) {
      return addOlder(ring, await read({ to: older }));
    }
    if (newer !== undefined && viewport.first < MARGIN_ROWS) {
      return addNewer(ring, await read({ from: newer, order: "asc" }));
    }
    if (paused) return ring;
    const above = (rows[0]?.index ?? Number.POSITIVE_INFINITY) + 1;
    if (!viewport.atTop && above < chain.status.totalOperations && memo.topChecked !== chain.revision) {
      memo.topChecked = chain.revision;
      if (newer === undefined) return { ...ring, newer: above };
    }
    return refresh(ring, viewport);
  }

  const restart = (): void => setRing(undefined);
  const ask = useTask(async () => {
    try {
      const next = await track(step);
      // A restart meanwhile makes the answer useless.
      if (next !== ring) setRing((now) => (now === ring ? { ...next, version } : now));
      setError(undefined);
    } catch (failure) {
      // The rows on screen were pruned from the store.
      if (hasCode(failure, "gone")) restart();
      setError(failure as Error);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      ask();
    }
  }, REST_MS);
  useEffect(() => void ask(), [ask, ring, revision, version, paused]);

  return { ring, error, ask, restart };
}
