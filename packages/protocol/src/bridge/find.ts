// Finds the bridges that serve an inbox, and what they hold. No contract lists them, but each deposit is an operation.
import { contractBehind, l1BridgeAbi, l2BridgeAbi, priorityInboxAbi } from "@priority-tree/client";
import { type Caller, logsBackwards } from "@priority-tree/rpc";
import {
  type Address,
  encodeFunctionData,
  erc20Abi,
  getAbiItem,
  getAddress,
  type Hex,
  pad,
  size,
  slice,
  toFunctionSelector,
} from "viem";
import { type Inbox, ifAnswered } from "../contracts/open.ts";
import { readFirstLogged } from "../contracts/operations.ts";
import { topicOf } from "../contracts/status.ts";
import type { Say } from "../contracts/submission.ts";
import { StepRefusedError } from "../procedures/refusal.ts";

export interface UsedBridge {
  address: Address;
  ether: bigint;
  /** Without an amount if the token does not tell it. */
  tokens: { token: Address; amount?: bigint }[];
}

const REQUESTED = topicOf(priorityInboxAbi, "NewPriorityOperation");
const ETHER_DEPOSIT = toFunctionSelector(getAbiItem({ abi: l2BridgeAbi, name: "finalizeDeposit" }));
const TOKEN_DEPOSIT = toFunctionSelector(getAbiItem({ abi: l2BridgeAbi, name: "finalizeTokenDeposit" }));
/** Where the fields start in a request's log, in bytes. Decoding each log would take longer than fetching it. */
const AT = { sender: 2 * 32 + 12, selector: 9 * 32, token: 9 * 32 + 4 + 3 * 32 + 12 };
/** Anyone can deposit a token that burns all the gas that it is given. */
const BALANCE_GAS = 1_000_000n;
const MANY_OPERATIONS = 10_000;

/** Gives the data of each request's log, newest first. The indices show whether a node has left any out. */
async function readRequests(inbox: Inbox, blockNumber: bigint, take: (data: Hex) => void, say?: Say): Promise<void> {
  const { rpc } = inbox.network;
  const filter = { address: [inbox.address.toLowerCase() as Address], topics: [REQUESTED] };
  const first = await readFirstLogged(inbox);
  let [end, block] = [Number(await inbox.read.totalOperations({ blockNumber })), Number(blockNumber)];
  if (end - first > MANY_OPERATIONS) say?.(`Looking for a bridge among the senders of ${end - first} operations.`);

  /** True if it got any further. The next try starts there, with a narrow range again. */
  const advance = async (node: Caller): Promise<true | undefined> => {
    const before = end;
    try {
      for await (const log of logsBackwards(node, filter, 0, block)) {
        const index = Number(log.topics[1]);
        if (index >= end) continue;
        if (index !== end - 1) break;
        take(log.data);
        [end, block] = [index, Number(log.blockNumber)];
        if (end === first) break;
      }
    } catch (error) {
      if (end === before) throw error;
    }
    return end < before || undefined;
  };
  while (end > first) {
    if (await rpc.patiently(() => rpc.find(advance, `the log of operation ${end - 1}`))) continue;
    const finding = `No node has the log of operation ${end - 1}, so a bridge that holds funds could be overlooked.`;
    throw new StepRefusedError("bridges_unknown", finding, inbox);
  }
}

/** The tokens of each sender whose operations look like deposits, by its alias. */
async function readDepositors(inbox: Inbox, blockNumber: bigint, say?: Say): Promise<Map<Hex, Set<Hex>>> {
  const depositors = new Map<Hex, Set<Hex>>();
  const take = (data: Hex): void => {
    const field = (at: number, length: number): Hex => `0x${data.slice(2 + 2 * at, 2 + 2 * (at + length))}`;
    const selector = field(AT.selector, 4);
    if (selector !== ETHER_DEPOSIT && selector !== TOKEN_DEPOSIT) return;
    const tokens = depositors.get(field(AT.sender, 20)) ?? new Set();
    if (selector === TOKEN_DEPOSIT && size(data) >= AT.token + 20) tokens.add(field(AT.token, 20));
    depositors.set(field(AT.sender, 20), tokens);
  };
  await readRequests(inbox, blockNumber, take, say);
  return depositors;
}

/** Any build of our bridge has its events and its inbox in its code. A call could fail for the node's own reasons. */
function isBridgeOf({ address }: Inbox, code: Hex = "0x"): boolean {
  const marks = [topicOf(l1BridgeAbi, "Deposited"), topicOf(l1BridgeAbi, "Claimed"), pad(address)];
  return marks.every((mark) => code.includes(mark.slice(2).toLowerCase()));
}

async function readHoldings(
  { network: { client } }: Inbox,
  address: Address,
  deposited: Set<Hex>,
  blockNumber: bigint,
): Promise<UsedBridge> {
  const data = encodeFunctionData({ abi: erc20Abi, functionName: "balanceOf", args: [address] });
  const tokens: UsedBridge["tokens"] = [];
  for (const token of deposited) {
    const answer = (await ifAnswered(client.call({ to: token, data, gas: BALANCE_GAS, blockNumber })))?.data ?? "0x";
    const amount = size(answer) < 32 ? undefined : BigInt(slice(answer, 0, 32));
    if (amount !== 0n) tokens.unshift({ token: getAddress(token), amount });
  }
  return { address, ether: await client.getBalance({ address, blockNumber }), tokens };
}

/** It reads each operation's log once, as a new prover does. The bridges in `skipped` are not asked about. */
export async function findUsedBridges(inbox: Inbox, skipped: string[], say?: Say): Promise<UsedBridge[]> {
  const { client } = inbox.network;
  const start = await client.getBlockNumber({ cacheTime: 0 });
  const depositors = await readDepositors(inbox, start, say);
  // A node may have dropped that block's state by now, and one that lags must not show an empty bridge.
  const head = await client.getBlockNumber({ cacheTime: 0 });
  const blockNumber = BigInt(Math.max(Number(head), Number(start)));
  const known = new Set(skipped.map((address) => address.toLowerCase()));
  const bridges: UsedBridge[] = [];
  for (const [alias, tokens] of depositors) {
    const address = contractBehind(alias);
    if (known.has(address) || !isBridgeOf(inbox, await client.getCode({ address, blockNumber }))) continue;
    bridges.push(await readHoldings(inbox, getAddress(address), tokens, blockNumber));
  }
  return bridges;
}
