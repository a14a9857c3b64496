// What nodes are asked, and told, about a key's transactions.
import {
  type Address,
  formatTransactionReceipt,
  type Hex,
  type RpcTransactionReceipt,
  type TransactionReceipt,
  type TransactionSerializable,
} from "viem";
import type { Refusal } from "../nodes/refusal.ts";
import type { Rpc } from "../nodes/rpc.ts";
import { isOutage, rpcErrorIn, unlessUnsupported } from "../nodes/rpc-error.ts";
import type { Block } from "../views/blocks.ts";
import type { Fees, Market } from "./fees.ts";
import type { Call } from "./gas.ts";

/** Signs without sending. A viem local account is one. */
export interface Signer {
  address: Address;
  signTransaction(transaction: TransactionSerializable): Promise<Hex>;
}

/** A node's refusal of a transaction. `too-large` is about its bytes or its gas. */
export interface Rejection {
  refusal: Refusal | "too-large";
  details: string;
}

const FALLBACK_TIP = 10n ** 9n;
/** The last is how an HTTP 413 is classified. */
const TOO_LARGE: Refusal[] = ["oversized", "gas-cap", "too-many-results"];

export async function readNonce(rpc: Rpc, address: Address, at: Block | "pending"): Promise<number> {
  const block = at === "pending" ? at : { blockHash: at.hash };
  return Number(await rpc.request<Hex>("eth_getTransactionCount", [address, block]));
}

export async function readBalance(rpc: Rpc, address: Address): Promise<bigint> {
  return BigInt(await rpc.request<Hex>("eth_getBalance", [address, "latest"]));
}

export async function readMarket(rpc: Rpc, { baseFee }: Block): Promise<Market> {
  const tip = await unlessUnsupported(
    rpc.request<Hex>(baseFee === undefined ? "eth_gasPrice" : "eth_maxPriorityFeePerGas"),
  );
  return { baseFee, tip: tip ? BigInt(tip) : FALLBACK_TIP };
}

export async function readReceipt(rpc: Rpc, hash: Hex): Promise<TransactionReceipt | undefined> {
  // While geth indexes, it answers an unknown hash with an error.
  const raw = await unlessUnsupported(rpc.request<RpcTransactionReceipt | null>("eth_getTransactionReceipt", [hash]));
  return raw?.blockNumber ? formatTransactionReceipt(raw) : undefined;
}

export function signCall(
  signer: Signer,
  { to, data, value, gas }: Call & { gas: bigint },
  { chainId, nonce, market, fees }: { chainId: number; nonce: number; market: Market; fees: Fees },
): Promise<Hex> {
  const base = { chainId, nonce, to, data, value, gas };
  return signer.signTransaction(
    market.baseFee === undefined
      ? { ...base, type: "legacy", gasPrice: fees.maxFeePerGas }
      : { ...base, type: "eip1559", ...fees },
  );
}

/** Undefined if the node has the transaction now. An outage throws. */
export async function broadcast(rpc: Rpc, raw: Hex): Promise<Rejection | undefined> {
  try {
    await rpc.request("eth_sendRawTransaction", [raw]);
    return undefined;
  } catch (error) {
    const failure = rpcErrorIn(error);
    if (!failure || isOutage(error)) throw error;
    const { refusal, details } = failure;
    // A nonce that is too low is used, by this transaction or another, and the next count will show it.
    if (refusal === "already-known" || refusal === "nonce-too-low") return undefined;
    return { refusal: TOO_LARGE.includes(refusal) ? "too-large" : refusal, details };
  }
}
