// The calls that wait in OpenZeppelin's `TimelockController`.
import { gatewayInboxAbi, priorityInboxAbi } from "@priority-tree/client";
import { logsBackwards, type Network } from "@priority-tree/rpc";
import { type Address, decodeEventLog, decodeFunctionData, type Hex, isAddress, parseAbi } from "viem";
import { readLatest } from "../contracts/open.ts";
import { topicOf } from "../contracts/status.ts";
import { findCreation } from "./creation.ts";

export interface ScheduledCall {
  /** The timelock's id of the operation that holds the call. */
  id: Hex;
  target: Address;
  /** The function's name, or its selector if it is not one of ours, a proxy's or the timelock's. */
  name: string;
  /** The arguments that are addresses. */
  addresses: Address[];
  readyAt: number;
}

const TIMELOCK = parseAbi([
  "event CallScheduled(bytes32 indexed id, uint256 indexed index, address target, uint256 value, bytes data, bytes32 predecessor, uint256 delay)",
  "event MinDelayChange(uint256 oldDuration, uint256 newDuration)",
  "function getTimestamp(bytes32 id) view returns (uint256)",
]);
const [SCHEDULED, DELAY_SET] = [topicOf(TIMELOCK, "CallScheduled"), topicOf(TIMELOCK, "MinDelayChange")];
/** `getTimestamp` gives this for an operation that has run, and zero for one that was cancelled. */
const DONE = 1n;

const KNOWN_FUNCTIONS = [
  ...priorityInboxAbi,
  ...gatewayInboxAbi,
  ...parseAbi([
    "function upgradeTo(address implementation)",
    "function upgradeToAndCall(address implementation, bytes data)",
    "function upgrade(address proxy, address implementation)",
    "function upgradeAndCall(address proxy, address implementation, bytes data)",
    "function transferOwnership(address owner)",
    "function updateDelay(uint256 delay)",
  ]),
];

function describeCall(data: Hex): Pick<ScheduledCall, "name" | "addresses"> {
  try {
    const { functionName, args = [] } = decodeFunctionData({ abi: KNOWN_FUNCTIONS, data });
    const addresses = (args as readonly unknown[]).filter((value) => typeof value === "string" && isAddress(value));
    return { name: functionName, addresses: addresses as Address[] };
  } catch {
    return { name: data.slice(0, 10), addresses: [] };
  }
}

/** Those that have neither run nor been cancelled, whatever their targets, oldest first. */
export async function readScheduledCalls(network: Network, timelock: Address): Promise<ScheduledCall[]> {
  const filter = { address: [timelock.toLowerCase() as Address], topics: [[SCHEDULED, DELAY_SET]] };
  const head = Number(await network.client.getBlockNumber({ cacheTime: 0 }));
  const read = readLatest({ network, address: timelock });
  // An operation that was cancelled and scheduled again is logged twice.
  const calls = new Map<string, ScheduledCall>();
  for await (const log of logsBackwards(network.rpc, filter, 0, head)) {
    if (log.topics[0] === DELAY_SET) {
      if (await findCreation(network, timelock, log)) break;
      continue;
    }
    const topics = log.topics as [Hex, ...Hex[]];
    const { args } = decodeEventLog({ abi: TIMELOCK, eventName: "CallScheduled", data: log.data, topics });
    const { id, index, target, data } = args;
    const readyAt = await read({ abi: TIMELOCK, functionName: "getTimestamp", args: [id] });
    if (readyAt > DONE) calls.set(`${id} ${index}`, { id, target, ...describeCall(data), readyAt: Number(readyAt) });
  }
  return [...calls.values()].reverse();
}
