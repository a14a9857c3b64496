import {
  type Address,
  encodeAbiParameters,
  getAddress,
  type Hex,
  isAddress,
  keccak256,
  type Log,
  numberToHex,
  parseAbiParameters,
  parseEventLogs,
} from "viem";
import { priorityInboxAbi } from "./generated/abis.ts";
import type { OperationRecord } from "./types.ts";

/** One L1→L2 request, as in `NewPriorityOperation`. */
export interface Operation {
  sender: Address;
  target: Address;
  gasLimit: bigint;
  expirationTimestamp: bigint;
  layer2Tip: bigint;
  data: Hex;
}

export interface RequestedOperation {
  index: number;
  hash: Hex;
  operation: Operation;
}

const HASHED = parseAbiParameters(
  "uint256, uint256, (address sender, address target, uint64 gasLimit, uint64 expirationTimestamp, uint192 layer2Tip, bytes data)",
);
const ALIAS_OFFSET = 0x1111000000000000000000000000000000001111n;

/** Lower case, so that any letter case passes, with or without a valid checksum. */
function cleanAddress(text: string): Address {
  const address = text.trim().toLowerCase();
  if (!isAddress(address)) throw new TypeError(`"${text}" is not an address: write 0x and 40 hex digits.`);
  return address;
}

/** The operation's leaf: `keccak256(abi.encode(l2ChainId, index, operation))`. */
export function hashOperation(l2ChainId: number | bigint, index: number | bigint, operation: Operation): Hex {
  const clean = { ...operation, sender: cleanAddress(operation.sender), target: cleanAddress(operation.target) };
  return keccak256(encodeAbiParameters(HASHED, [BigInt(l2ChainId), BigInt(index), clean]));
}

/** The contract's `Operation`, from the API's record. A legacy queue's operations, and some adapters', lack its fields. */
export function toOperation(record: OperationRecord): Operation {
  const field = <Name extends keyof Operation>(name: Name): NonNullable<OperationRecord[Name]> => {
    const value = record[name];
    if (value === undefined)
      throw new TypeError(
        `The record of operation ${record.index} has no ${name}: its queue keeps only hashes, or its adapter leaves that out.`,
      );
    return value as NonNullable<OperationRecord[Name]>;
  };
  return {
    sender: getAddress(field("sender")),
    target: getAddress(field("target")),
    gasLimit: BigInt(field("gasLimit")),
    expirationTimestamp: BigInt(field("expirationTimestamp")),
    layer2Tip: BigInt(field("layer2Tip")),
    data: field("data"),
  };
}

/** The `sender` that an L1 contract has in its operations. */
export function aliasAddress(address: string): Address {
  return getAddress(numberToHex(BigInt.asUintN(160, BigInt(cleanAddress(address)) + ALIAS_OFFSET), { size: 20 }));
}

/** The operations that a transaction requested from `inbox`. The address matters: any contract can emit a look-alike. */
export function decodeReceipt(receipt: { logs: Log[] }, inbox: string): RequestedOperation[] {
  const address = cleanAddress(inbox);
  const logs = receipt.logs.filter((log) => log.address.toLowerCase() === address);
  return parseEventLogs({ abi: priorityInboxAbi, eventName: "NewPriorityOperation", logs }).map(({ args }) => ({
    index: Number(args.index),
    hash: args.hash,
    operation: args.operation,
  }));
}

/** The L1 contract whose alias this is, if it is one, in lower case. Nothing tells an alias from an account. */
export function contractBehind(alias: Address): Address {
  return numberToHex(BigInt.asUintN(160, BigInt(alias) - ALIAS_OFFSET), { size: 20 });
}
