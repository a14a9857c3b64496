import type { ChainStatus } from "@priority-tree/client";
import type { GatewayInbox, Inbox } from "@priority-tree/protocol";
import type { Network } from "@priority-tree/rpc";
import { PriorityTree } from "@priority-tree/tree";
import { type Abi, type Address, type Hex, parseEventLogs } from "viem";

/** The gas of each transaction in which the contract emitted this event, oldest first. */
export async function gasOfEvents(
  { network, address, abi }: { network: Network; address: Address; abi: Abi },
  eventName: string,
): Promise<number[]> {
  const logs = parseEventLogs({ abi, eventName, logs: await network.client.getLogs({ address, fromBlock: 0n }) });
  const hashes = [...new Set(logs.map(({ transactionHash }) => transactionHash))];
  const receipts = await Promise.all(hashes.map((hash) => network.client.getTransactionReceipt({ hash })));
  return receipts.map(({ gasUsed }) => Number(gasUsed));
}

/** The ranges that executed on a layer, as `[from, to)`. */
async function executedRanges(contract: Inbox | GatewayInbox): Promise<[number, number][]> {
  const logs = await (contract as Inbox).getEvents.BatchExecuted({}, { fromBlock: 0n });
  return logs.map(({ args }) => [Number(args.from), Number(args.to)]);
}

export interface ExecutionCost {
  operations: number;
  transactions: number;
  gasPerOperation: number;
}

export async function executionOn(contract: Inbox | GatewayInbox): Promise<ExecutionCost> {
  const operations = (await executedRanges(contract)).reduce((sum, [from, to]) => sum + to - from, 0);
  const gas = await gasOfEvents(contract, "BatchExecuted");
  const gasPerOperation = Math.round(gas.reduce((sum, each) => sum + each, 0) / operations);
  return { operations, transactions: gas.length, gasPerOperation };
}

export interface Comparison {
  name: string;
  contract: string | number;
  prover: string | number;
  /** What follows from the requests' receipts and the batches' logs. */
  expected: string | number;
  same: boolean;
}

export function compare(
  contract: { root: Hex; firstUnexecuted: bigint; totalOperations: bigint; lastBatch: bigint },
  prover: Pick<ChainStatus, keyof typeof contract>,
  seen: { hashes: Hex[]; ranges: [number, number][] },
): Comparison[] {
  const tree = new PriorityTree();
  for (const hash of seen.hashes) tree.append(hash);
  // Over both layers, each batch must start where the one before it ended.
  const ranges = seen.ranges.toSorted(([a], [b]) => a - b);
  const isChain = ranges.every(([from], i) => from === (ranges[i - 1]?.[1] ?? 0));
  const head = isChain ? (ranges.at(-1)?.[1] ?? 0) : "a gap or an overlap";
  const expected = { root: tree.root(), totalOperations: tree.size, firstUnexecuted: head, lastBatch: ranges.length };
  return (Object.keys(expected) as (keyof typeof expected)[]).map((name) => {
    const onChain = name === "root" ? contract.root : Number(contract[name]);
    const same = onChain === prover[name] && onChain === expected[name];
    return { name, contract: onChain, prover: prover[name], expected: expected[name], same };
  });
}

export async function check(
  inbox: Inbox,
  gateway: GatewayInbox,
  prover: ChainStatus,
  hashes: Hex[],
): Promise<Comparison[]> {
  const ranges = [...(await executedRanges(inbox)), ...(await executedRanges(gateway))];
  return compare(await inbox.read.status(), prover, { hashes, ranges });
}
