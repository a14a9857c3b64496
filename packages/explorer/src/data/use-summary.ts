import type { OperationFilter, OperationSummary } from "@priority-tree/client";
import { useEffect, useRef, useState } from "preact/hooks";
import { countAll, type Stretch } from "../model/counting.ts";
import { intactBelow } from "../model/history.ts";
import { useSource } from "./freshness.ts";
import { prover } from "./prover.ts";
import type { Listing } from "./use-rows.ts";
import { type Loaded, RETRY_MS, useTask } from "./use-task.ts";
import { useKept } from "./use-visit.ts";

/** To count by an address costs the prover far more than to count a range. */
const SEARCH_REST_MS = 1000;

/** The counts of a listing, kept under `name`. While `capped`, they are still rising to the true ones. */
export function useSummary({ chain, filter, version, paused }: Listing, name = "summary"): Loaded<OperationSummary> {
  const [shown, show] = useKept<{ summary: OperationSummary; version: string } | null>(name, null);
  const [error, setError] = useState<Error>();
  const track = useSource();
  const counted = useRef({ stretches: [] as Stretch[], historyId: chain.historyId });

  const ask = useTask(
    async (signal) => {
      const { historyId } = chain;
      const isWhole = shown?.version === version && !shown.summary.capped;
      // Counts that stand still by the reader's wish owe no answer, even if their last request failed.
      if (paused && isWhole) return track(async () => {});
      const summarise = (part: OperationFilter): Promise<OperationSummary> => {
        signal.throwIfAborted();
        return track(() => prover.summary(chain.id, part));
      };
      const intact = intactBelow(chain, counted.current.historyId) ?? 0;
      const known = counted.current.stretches.filter(({ to }) => to <= intact);
      try {
        // True counts of a moment ago are better than a part of the new ones.
        const { summary, stretches } = await countAll(summarise, filter, known, (soFar) => {
          if (!isWhole) show({ summary: soFar, version });
        });
        counted.current = { stretches, historyId };
        show({ summary, version });
        setError(undefined);
      } catch (failure) {
        setError(failure as Error);
        setTimeout(ask, RETRY_MS);
      }
    },
    filter.sender || filter.target ? SEARCH_REST_MS : undefined,
  );
  useEffect(() => void ask(), [ask, paused, version, chain.revision]);
  return { value: shown?.summary, error };
}

/** The counts of those in a listing that failed on L2. */
export function useFailures(listing: Listing): Loaded<OperationSummary> {
  return useSummary({ ...listing, filter: { ...listing.filter, result: "failed" } }, "failures");
}
