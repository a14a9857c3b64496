import type { Address } from "viem";
import type { Adapter, Counters, Origin } from "../adapters/adapter.ts";
import type { InboxState } from "../adapters/inbox.ts";
import type { Block } from "../rpc/blocks.ts";
import type { LogFilter } from "../rpc/logs.ts";
import type { Network } from "../rpc/network.ts";
import type { View } from "../rpc/view.ts";
import type { LayerName } from "../store/tables.ts";

/** One contract to follow. */
export interface Source {
  layer: LayerName;
  network: Network;
  address: Address;
  adapter: Adapter;
  origin: Origin;
}

export function filterOf({ address, adapter }: Source): LogFilter {
  return { address: [address], topics: [adapter.topics] };
}

export function readState(source: Source, view: View, block?: Block): Promise<InboxState> {
  return source.adapter.readState(view.read(source.address, block));
}

export function logsExecutions(source: Source): boolean {
  return source.adapter.encodeExecution !== undefined;
}

/** The counters that follow from the source's logs, and so can be held against the contract's. */
export function loggedCounters(source: Source): (keyof Counters)[] {
  if (source.layer === "gateway") return ["lastBatch", "firstUnexecuted"];
  return logsExecutions(source) ? ["totalOperations", "lastBatch", "firstUnexecuted"] : ["totalOperations"];
}
