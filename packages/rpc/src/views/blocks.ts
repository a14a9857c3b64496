import { type Hex, numberToHex } from "viem";
import type { Caller } from "../nodes/chain-node.ts";
import { RpcError } from "../nodes/rpc-error.ts";

export interface Block {
  number: number;
  hash: Hex;
  parentHash: Hex;
  timestamp: number;
  gasLimit: bigint;
  /** Undefined on a chain without EIP-1559. */
  baseFee: bigint | undefined;
}

type RawBlock = Record<"number" | "hash" | "parentHash" | "timestamp" | "gasLimit", Hex> & { baseFeePerGas?: Hex };

export async function getBlock(rpc: Caller, at: number | "latest" | "safe" | "finalized"): Promise<Block> {
  const raw = await rpc.request<RawBlock | null>("eth_getBlockByNumber", [
    typeof at === "number" ? numberToHex(at) : at,
    false,
  ]);
  const number = Number(raw?.number);
  if (!raw?.hash || !Number.isSafeInteger(number) || (typeof at === "number" && number !== at)) {
    throw new RpcError(`The node at ${rpc.label} has no block ${at}.`, "unknown-block");
  }
  if (![raw.timestamp, raw.gasLimit, raw.baseFeePerGas ?? "0x0"].every((field) => /^0x[\da-f]+$/i.test(field))) {
    throw new RpcError(`The node at ${rpc.label} sends a malformed block ${at}.`, "unreachable");
  }
  return {
    number,
    hash: raw.hash,
    parentHash: raw.parentHash,
    timestamp: Number(raw.timestamp),
    gasLimit: BigInt(raw.gasLimit),
    baseFee: raw.baseFeePerGas ? BigInt(raw.baseFeePerGas) : undefined,
  };
}
