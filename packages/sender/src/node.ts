// What nodes are asked, and told, about a key's transactions.

import type { Block, Caller, Refusal, Rpc } from "@priority-tree/rpc";
import { corroborated, isOutage, RpcError, rpcErrorIn, unlessUnsupported } from "@priority-tree/rpc";
import {
  type Address,
  formatTransactionReceipt,
  type Hex,
  isHash,
  isHex,
  type RpcFeeHistory,
  type RpcTransactionReceipt,
  type TransactionReceipt,
} from "viem";
import { max, min, type Quote, typicalTip } from "./market.ts";
import type { Attempt } from "./store.ts";
import type { Rejection } from "./transaction.ts";

/** What a key has, and what gas costs. */
export interface Pricing {
  balance: bigint;
  quote: Quote;
}

/** Enough blocks for one odd block not to count, and the percentile of their gas whose tip is taken. */
const HISTORY = { blocks: "0xa", percentile: 25 };
/** The last is how an HTTP 413 is classified. */
const TOO_LARGE: Refusal[] = ["oversized", "gas-cap", "too-many-results"];

/** The key's count of transactions. Any other answer than the `expected` one must be given twice. */
export async function readNonce(rpc: Rpc, address: Address, at: Block | "pending", expected?: number): Promise<number> {
  const method = "eth_getTransactionCount";
  const ask = async (): Promise<number> =>
    Number(await (at === "pending" ? rpc.request(method, [address, at]) : rpc.requestAt(method, [address], at)));
  return corroborated(rpc, ask, expected);
}

export async function readBalance(rpc: Caller, address: Address): Promise<bigint> {
  return BigInt(await rpc.request<Hex>("eth_getBalance", [address, "latest"]));
}

/** False only if every node says twice that the key is empty. It throws if one cannot say, and none sees funds. */
export async function hasFunds(rpc: Rpc, address: Address): Promise<boolean> {
  if ((await readBalance(rpc, address)) > 0n) return true;
  const ask = async (node: number): Promise<boolean> => {
    const caller = await rpc.nodePool.vetted(node);
    return corroborated(caller, async () => (await readBalance(caller, address)) > 0n, true);
  };
  const answers = [...rpc.nodePool.nodes.keys()].map(ask);
  const settled = await Promise.allSettled(answers);
  return settled.some((one) => one.status === "fulfilled" && one.value) || (await Promise.all(answers)).includes(true);
}

export async function readPricing(rpc: Rpc, address: Address, head: Block): Promise<Pricing> {
  const [balance, quote] = await Promise.all([readBalance(rpc, address), readQuote(rpc, head)]);
  // Where gas is free, some nodes still suggest a tip, which an empty key could not pay.
  return { balance, quote: balance === 0n && quote.baseFee === 0n ? { baseFee: 0n, suggested: 0n } : quote };
}

async function readQuote(rpc: Rpc, { baseFee }: Block): Promise<Quote> {
  const gasPrice = async (): Promise<bigint> => BigInt(await rpc.request<Hex>("eth_gasPrice"));
  const suggestion = async (): Promise<bigint> => {
    const tip = baseFee === undefined ? undefined : await unlessUnsupported(rpc.request("eth_maxPriorityFeePerGas"));
    return isQuantity(tip) ? BigInt(tip) : max(0n, (await gasPrice()) - (baseFee ?? 0n));
  };
  const [suggested, paid] = await Promise.all([suggestion(), baseFee === undefined ? undefined : readPaid(rpc)]);
  // With no history to compare it with, the suggestion is at least compared with a second one.
  return { baseFee, paid, suggested: paid === undefined ? min(suggested, await suggestion()) : suggested };
}

async function readPaid(rpc: Rpc): Promise<bigint | undefined> {
  const params = [HISTORY.blocks, "latest", [HISTORY.percentile]];
  const history = await unlessUnsupported(rpc.request<RpcFeeHistory | null>("eth_feeHistory", params));
  return typicalTip([history?.reward].flat(2).filter(isQuantity).map(BigInt));
}

function isQuantity(value: unknown): value is Hex {
  return isHex(value) && value !== "0x";
}

/** Which of the attempts at one nonce was mined. The newest is the likeliest. */
export async function findReceipt(
  rpc: Rpc,
  attempts: Attempt[],
): Promise<{ attempt: Attempt; receipt: TransactionReceipt } | undefined> {
  for (const attempt of attempts.toReversed()) {
    const receipt = await readReceipt(rpc, attempt.hash);
    if (receipt) return { attempt, receipt };
  }
  return undefined;
}

export function readReceipt(rpc: Rpc, hash: Hex): Promise<TransactionReceipt | undefined> {
  const receiptAt = async (node: Caller): Promise<TransactionReceipt | undefined> => {
    const raw = await node.request<RpcTransactionReceipt | null>("eth_getTransactionReceipt", [hash]);
    // Some nodes give the receipt of a pending transaction, with no block.
    if (!raw?.blockNumber) return undefined;
    if (raw.transactionHash === hash && [raw.blockNumber, raw.gasUsed, raw.status].every(isQuantity))
      return formatTransactionReceipt(raw);
    throw new RpcError(`The node at ${node.label} sends a malformed receipt.`, "unfamiliar");
  };
  // While geth indexes, it answers an unknown hash with an error.
  return unlessUnsupported(rpc.ask(receiptAt));
}

/** Undefined if a node has the transaction now. It throws if none answers. */
export async function broadcast(rpc: Rpc, raw: Hex, everywhere = false): Promise<Rejection | undefined> {
  if (!everywhere) return offer(rpc, raw);
  const { nodePool } = rpc;
  // What a node of another fork says of the transaction means nothing here.
  const others = [...nodePool.states.entries()].filter(
    ([node, state]) => node !== nodePool.current && state !== "forked",
  );
  const nodes = [nodePool.current, ...others.map(([node]) => node)];
  const offers = nodes.map(async (node) => offer(await nodePool.vetted(node), raw));
  // The first pool to take it settles the matter, so that a node that hangs holds nothing up.
  const taken = offers.map(async (answer) => ((await answer) ? Promise.reject() : true));
  if (await Promise.any(taken).catch(() => false)) return undefined;

  const answers = await Promise.allSettled(offers);
  const rejections = answers.flatMap((answer) => (answer.status === "fulfilled" && answer.value) || []);
  const saying = (refusal: Refusal): Rejection | undefined => rejections.find((one) => one.refusal === refusal);
  return saying("nonce-too-low") ?? saying("underpriced") ?? rejections[0] ?? offers[0];
}

async function offer(rpc: Caller, raw: Hex): Promise<Rejection | undefined> {
  try {
    return await rpc.ask(async (node) => {
      const hash = await node.request("eth_sendRawTransaction", [raw]);
      // A chain may name its transactions by a hash of its own, so any hash will do.
      if (typeof hash === "string" && isHash(hash)) return undefined;
      const details = "its reply is no transaction hash";
      throw new RpcError(`The node at ${node.label} was sent a transaction, and ${details}.`, "unfamiliar", {
        details,
      });
    });
  } catch (error) {
    const failure = rpcErrorIn(error);
    if (!failure || isOutage(error)) throw error;
    const { refusal, details } = failure;
    if (refusal === "already-known") return undefined;
    return { refusal: TOO_LARGE.includes(refusal) ? "too-large" : refusal, details };
  }
}
