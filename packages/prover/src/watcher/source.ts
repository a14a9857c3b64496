import type { Counters, InboxState } from "@priority-tree/protocol";
import type { Block, LogFilter, Network, View } from "@priority-tree/rpc";
import type { Address } from "viem";
import type { Adapter, Origin } from "../adapters/adapter.ts";

/** One contract to follow. */
export interface Source {
  network: Network;
  address: Address;
  adapter: Adapter;
  origin: Origin;
  otherL2ChainIds?: number[];
}

export function filterOf({ address, adapter }: Source): LogFilter {
  return { address: [address], topics: [adapter.topics] };
}

export function readState(source: Source, view: View, block?: Block): Promise<InboxState> {
  return source.adapter.readState(view.read(source.address, block));
}

/** True if the head and the last batch follow from the logs. Otherwise they are read from the contract. */
export function logsExecutions({ adapter }: Source): boolean {
  return adapter.encodeExecution !== undefined && !adapter.rangesFromCounters;
}

/** The counters that follow from the source's logs, and so can be compared with the contract's. */
export function loggedCounters(source: Source): (keyof Counters)[] {
  if (source.network.layer === "gateway") return ["lastBatch", "firstUnexecuted"];
  return logsExecutions(source) ? ["totalOperations", "lastBatch", "firstUnexecuted"] : ["totalOperations"];
}
