import type { View } from "@priority-tree/rpc";
import type { ChainRecord } from "../decisions/records.ts";
import type { Identified } from "../service/identify.ts";
import { findOrigin } from "../watcher/cold-start.ts";
import { decode } from "../watcher/decode.ts";
import { locate } from "../watcher/locate.ts";
import { LogPager } from "../watcher/log-pager.ts";
import { filterOf, type Source } from "../watcher/source.ts";
import { Upgrades } from "../watcher/upgrades.ts";
import { type Outcome, ok, skipped } from "./report.ts";

/** About 20,000 logs. */
const PAGES_DECODED = 20;

/**
 * The oldest log that the prover still needs is the one that a node is likeliest to have pruned. Those after it are
 * decoded, as the prover will have to.
 */
export async function checkLogs(
  source: Source,
  { record, state, options }: Identified,
  stored: ChainRecord | undefined,
): Promise<Outcome> {
  if (!stored && state.move?.settling === false) return skipped("Which logs are needed depends on the Gateway.");
  const { totalOperations } = (stored ?? record).l1.cursor;
  const index = stored ? totalOperations : Math.max(totalOperations, state.firstUnexecuted);
  if (index >= state.totalOperations) return ok("No old logs are needed.");
  const view = source.network.view as View;
  // After a reorg, the operation may lie in any block that was not final.
  const first = (stored?.l1.finalized ?? (await findOrigin(record.origin, view, options.fromBlock))).blockNumber + 1;
  const last = view.head.number;
  if (first > last) return skipped("The node is behind the database.");
  const pager = new LogPager(source.network.rpc);
  try {
    const block = await locate(source, pager, index, first, last);
    for (let next = block, pages = 0; next <= last && pages < PAGES_DECODED; pages++) {
      const page = await pager.read(filterOf(source), next, last);
      for (const log of page.logs) decode(source, log);
      next = page.last + 1;
    }
    return ok(`The node has the oldest log that is needed: operation ${index}, in block ${block}.`);
  } catch (error) {
    throw await new Upgrades(source).explain(view, error);
  }
}
