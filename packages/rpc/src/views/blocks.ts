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
  /** Its header has the fields that Amsterdam added. */
  isAmsterdam: boolean;
}

type RawBlock = Record<"number" | "hash" | "parentHash" | "timestamp" | "gasLimit", Hex> &
  Partial<Record<"baseFeePerGas" | "slotNumber" | "blockAccessListHash", Hex>>;

type BlockName = number | "latest" | "safe" | "finalized";

export function getBlock(rpc: Caller, at: BlockName): Promise<Block> {
  return rpc.ask((node) => readBlock(node, at));
}

async function readBlock(node: Caller, at: BlockName): Promise<Block> {
  const raw = await node.request<RawBlock | null>("eth_getBlockByNumber", [
    typeof at === "number" ? numberToHex(at) : at,
    false,
  ]);
  const number = Number(raw?.number);
  if (!raw?.hash || !Number.isSafeInteger(number) || (typeof at === "number" && number !== at)) {
    throw new RpcError(`The node at ${node.label} has no block ${at}.`, "unknown-block");
  }
  if (![raw.timestamp, raw.gasLimit, raw.baseFeePerGas ?? "0x0"].every((field) => /^0x[\da-f]+$/i.test(field))) {
    throw new RpcError(`The node at ${node.label} sends a malformed block ${at}.`, "unreachable");
  }
  return {
    number,
    hash: raw.hash,
    parentHash: raw.parentHash,
    timestamp: Number(raw.timestamp),
    gasLimit: BigInt(raw.gasLimit),
    baseFee: raw.baseFeePerGas ? BigInt(raw.baseFeePerGas) : undefined,
    isAmsterdam: Boolean(raw.slotNumber ?? raw.blockAccessListHash),
  };
}

export function getTransactionHashes(rpc: Caller, block: number): Promise<Hex[]> {
  return rpc.ask(async (node) => {
    const params = [numberToHex(block), false];
    const { transactions } = await node.request<{ transactions?: Hex[] }>("eth_getBlockByNumber", params);
    if (Array.isArray(transactions)) return transactions;
    throw new RpcError(`The node at ${node.label} sends block ${block} without its transactions.`, "unknown-block");
  });
}
