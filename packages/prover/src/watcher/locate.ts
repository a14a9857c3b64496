import type { RawLog } from "@priority-tree/rpc";
import { decode } from "./decode.ts";
import { logsMissing, Mismatch } from "./faults.ts";
import type { LogPager } from "./log-pager.ts";
import { filterOf, type Source } from "./source.ts";

/** The block of an operation, searched from the newest one back, so that no pruned block is asked for needlessly. */
export async function locate(
  source: Source,
  pager: LogPager,
  index: number,
  first: number,
  last: number,
): Promise<number> {
  const { adapter, address } = source;
  const filter = adapter.operationTopics
    ? { address: [address], topics: adapter.operationTopics(index) }
    : filterOf(source);
  const isWanted = (log: RawLog): boolean => {
    const decoded = decode(source, log);
    return decoded?.type === "operation" && decoded.index === index;
  };
  for (let end = last; end >= first; ) {
    const page = await pager.read(filter, first, end, true);
    const found = page.logs.find(isWanted);
    if (found) {
      const block = Number(found.blockNumber);
      if ((await pager.read(filter, block, block)).logs.some(isWanted)) return block;
      throw new Mismatch(
        "operations",
        `The logs of block ${block} have operation ${index} in one reply, and not in the next`,
      );
    }
    end = page.first - 1;
  }
  throw logsMissing(first, last, `operation ${index} is not in them`);
}
