import { type Address, type Hex, numberToHex } from "viem";
import type { Rpc } from "../nodes/rpc.ts";
import { RpcError } from "../nodes/rpc-error.ts";

/** A log as the node sends it. Decoding every field up front would cost more than all the checks. */
export interface RawLog {
  address: Address;
  topics: Hex[];
  data: Hex;
  blockNumber: Hex;
  blockHash: Hex;
  blockTimestamp?: Hex;
  transactionHash: Hex;
  logIndex: Hex;
  removed?: boolean;
}

/** Addresses are in lower case. */
export interface LogFilter {
  address: Address[];
  topics: (Hex | Hex[] | null)[];
}

/** The logs of blocks `first` to `last`, both included, as JSON-RPC counts. */
export async function getLogs(rpc: Rpc, filter: LogFilter, first: number, last: number): Promise<RawLog[]> {
  const range = { fromBlock: numberToHex(first), toBlock: numberToHex(last) };
  return keepAskedFor(rpc, await rpc.request("eth_getLogs", [{ ...filter, ...range }]), filter, first, last);
}

/** The way round a node that refuses or cuts the logs of even one block. */
export async function getLogsFromReceipts(rpc: Rpc, filter: LogFilter, block: number): Promise<RawLog[]> {
  const receipts = await rpc.request<{ logs: RawLog[] }[] | null>("eth_getBlockReceipts", [numberToHex(block)]);
  const logs = Array.isArray(receipts) ? receipts.flatMap((receipt) => receipt.logs) : null;
  const matches = (log: RawLog): boolean =>
    filter.topics.every((wanted, at) => wanted === null || [wanted].flat().includes(log.topics[at] as Hex));
  return keepAskedFor(rpc, logs, filter, block, block).filter(matches);
}

function keepAskedFor(rpc: Rpc, logs: RawLog[] | null, filter: LogFilter, first: number, last: number): RawLog[] {
  if (!Array.isArray(logs)) throw new RpcError(`The node at ${rpc.label} sends logs that are no list.`, "unfamiliar");
  const addresses = new Set<string>(filter.address);
  return logs.filter((log) => {
    const block = Number(log?.blockNumber);
    return block >= first && block <= last && !log.removed && addresses.has(String(log.address).toLowerCase());
  });
}
