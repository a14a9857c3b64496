import type { OperationFilter, OperationPage, OperationQuery } from "@priority-tree/client";
import { useEffect, useRef, useState } from "preact/hooks";
import { addNewer, addOlder, dropFrom, type RowRing, refreshRange, startRing } from "../model/row-ring.ts";
import { hasCode, prover } from "./prover.ts";
import type { LiveChain } from "./use-chain.ts";
import { RETRY_MS, useTask } from "./use-task.ts";

const PAGE_ROWS = 200;
/** The next page is fetched when the reader is this near an end of the ring. */
const MARGIN_ROWS = 50;
const REST_MS = 50;

export interface Viewport {
  /** The positions in the ring of the rows on screen: `[first, end)`. */
  first: number;
  end: number;
  /** New rows may push in at the top. */
  following: boolean;
}

export interface Rows {
  ring?: RowRing;
  error?: Error;
  /** Lets go of all rows and starts again from the newest. */
  restart(): void;
}

/** Keeps a ring of rows around the viewport, and the rows on screen current unless `paused`. */
export function useRows(chain: LiveChain, filter: OperationFilter, viewport: Viewport, paused: boolean): Rows {
  const [ring, setRing] = useState<RowRing>();
  const [error, setError] = useState<Error>();
  const memo = useRef({ refreshed: "", reorg: chain.reorg, restart: false }).current;
  const read = (query: OperationQuery): Promise<OperationPage> =>
    prover.operations(chain.id, { ...filter, order: "desc", limit: PAGE_ROWS, ...query });

  /** The one request that is most needed now. Its result renders, and that asks for the next. */
  async function step(): Promise<RowRing | undefined> {
    if (!ring || memo.restart) {
      const fresh = startRing(await read({}));
      Object.assign(memo, { restart: false, reorg: chain.reorg });
      return fresh;
    }
    if (chain.reorg && chain.reorg !== memo.reorg) {
      // Even a paused list drops what no longer exists.
      Object.assign(memo, { reorg: chain.reorg, refreshed: "" });
      return dropFrom(ring, chain.reorg.totalOperations);
    }
    const { rows, older, newer } = ring;
    if (older !== undefined && viewport.end + MARGIN_ROWS > rows.length) {
      return addOlder(ring, await read({ to: older }));
    }
    if (newer !== undefined && viewport.first < MARGIN_ROWS) {
      return addNewer(ring, await read({ from: newer, order: "asc" }));
    }
    const top = rows[viewport.first];
    const range = {
      from: rows[viewport.end]?.index,
      to: top && !viewport.following ? top.index + 1 : undefined,
    };
    const wanted = JSON.stringify([chain.revision, range]);
    if (paused || wanted === memo.refreshed) return ring;
    const page = await read({ from: range.from, to: range.to ?? filter.to });
    memo.refreshed = wanted;
    return refreshRange(ring, range, page);
  }

  const ask = useTask(async () => {
    try {
      setRing(await step());
      setError(undefined);
    } catch (failure) {
      // The rows on screen were pruned from the store.
      if (hasCode(failure, "gone")) memo.restart = true;
      setError(failure as Error);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      ask();
    }
  }, REST_MS);
  useEffect(() => void ask(), [ask, ring, chain.revision, viewport.first, viewport.end, viewport.following, paused]);

  const restart = (): void => {
    memo.restart = true;
    ask();
  };
  return { ring, error, restart };
}
