import { type Address, type Hex, numberToHex } from "viem";
import type { Caller } from "../nodes/chain-node.ts";
import type { Rpc } from "../nodes/rpc.ts";
import { isOutage, RpcError, rpcErrorIn } from "../nodes/rpc-error.ts";
import { getTransactionHashes } from "./blocks.ts";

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

interface Receipt {
  logs: RawLog[];
}

const FIRST_BACKWARD_SPAN = 256;

/** The logs of blocks `first` to `last`, both included, as JSON-RPC counts. */
export function getLogs(rpc: Caller, filter: LogFilter, first: number, last: number): Promise<RawLog[]> {
  const range = { fromBlock: numberToHex(first), toBlock: numberToHex(last) };
  return rpc.ask(async (node) =>
    keepAskedFor(node, await node.request("eth_getLogs", [{ ...filter, ...range }]), filter, first, last),
  );
}

/** The way round a node that refuses or cuts the logs of even one block. */
export function getLogsFromReceipts(rpc: Caller, filter: LogFilter, block: number): Promise<RawLog[]> {
  return rpc.ask(async (node) =>
    logsIn(node, await node.request("eth_getBlockReceipts", [numberToHex(block)]), filter, block),
  );
}

/** The way round a block whose logs fit no reply. It takes a call for each of the block's transactions. */
export async function getLogsByTransaction(rpc: Rpc, filter: LogFilter, block: number): Promise<RawLog[]> {
  const logs: RawLog[][] = [];
  for (const hash of await getTransactionHashes(rpc, block)) {
    const logsOfReceipt = async (node: Caller): Promise<RawLog[]> =>
      logsIn(node, [await node.request("eth_getTransactionReceipt", [hash])], filter, block);
    logs.push(await rpc.patiently(() => rpc.ask(logsOfReceipt)));
  }
  return logs.flat();
}

/** The logs of blocks `first` to `last`, newest first. It goes back in ever wider ranges, as far as the node allows. */
export async function* logsBackwards(
  rpc: Caller,
  filter: LogFilter,
  first: number,
  last: number,
): AsyncGenerator<RawLog> {
  for (let [end, width, growth] = [last, FIRST_BACKWARD_SPAN, 4]; end >= first; ) {
    const start = Math.max(first, end - width + 1);
    try {
      const logs = await getLogs(rpc, filter, start, end);
      yield* logs.sort(
        (a, b) => Number(b.blockNumber) - Number(a.blockNumber) || Number(b.logIndex) - Number(a.logIndex),
      );
      [end, width] = [start - 1, width * growth];
    } catch (error) {
      if (start === end || isOutage(error) || !rpcErrorIn(error)) throw error;
      [width, growth] = [Math.ceil((end - start) / 2), 1];
    }
  }
}

/** The newest log up to block `last`, for a log that should be there. Undefined if no node has it. */
export function findLastLog(rpc: Rpc, filter: LogFilter, last: number, what: string): Promise<RawLog | undefined> {
  return rpc.find(async (node) => (await logsBackwards(node, filter, 0, last).next()).value, what);
}

function logsIn(node: Caller, receipts: (Receipt | null)[] | null, filter: LogFilter, block: number): RawLog[] {
  const isWhole = Array.isArray(receipts) && receipts.every((receipt) => Array.isArray(receipt?.logs));
  const logs = isWhole ? (receipts as Receipt[]).flatMap((receipt) => receipt.logs) : null;
  const matches = (log: RawLog): boolean =>
    filter.topics.every((wanted, at) => wanted === null || [wanted].flat().includes(log.topics?.[at] as Hex));
  return keepAskedFor(node, logs, filter, block, block).filter(matches);
}

function keepAskedFor(node: Caller, logs: RawLog[] | null, filter: LogFilter, first: number, last: number): RawLog[] {
  if (!Array.isArray(logs)) throw new RpcError(`The node at ${node.label} sends logs that are no list.`, "unfamiliar");
  const addresses = new Set<string>(filter.address);
  return logs.filter((log) => {
    const block = Number(log?.blockNumber);
    return block >= first && block <= last && !log.removed && addresses.has(String(log.address).toLowerCase());
  });
}
