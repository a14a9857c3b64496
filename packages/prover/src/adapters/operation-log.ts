import type { Hex } from "viem";
import { addressAt, bigintAt, bytesOf, demand, isZero, keccakOf, numberAt, writeNumber } from "./abi-words.ts";
import type { OperationLog, Origin } from "./adapter.ts";

// Words of the log's data: hash, offset, sender, target, gasLimit, expiry, tip, offset, length. Then the bytes.
const TUPLE_START = 2 * 32;
const DATA_START = 9 * 32;

/** `abi.encode(l2ChainId, index, operation)` is these three words, then the tuple just as it stands in the log. */
const hashedHead = Buffer.alloc(3 * 32);
writeNumber(hashedHead, 2, 3 * 32);

/** Decodes `NewPriorityOperation`, in the one encoding that Solidity emits, and checks its hash. */
export function decodeOperationLog(log: { topics: Hex[]; data: Hex }, origin: Origin): OperationLog {
  demand(log.topics.length === 2 && log.topics[1]?.length === 66, "it has no index");
  const index = numberAt(bytesOf(log.topics[1]), 0);
  const bytes = bytesOf(log.data);
  const dataEnd = DATA_START + numberAt(bytes, 8);
  demand(numberAt(bytes, 1) === TUPLE_START && numberAt(bytes, 7) === 6 * 32, "its offsets are wrong");
  demand(bytes.length === Math.ceil(dataEnd / 32) * 32 && isZero(bytes, dataEnd, bytes.length), "its length is wrong");

  writeNumber(hashedHead, 0, origin.l2ChainId);
  writeNumber(hashedHead, 1, index);
  const hash = keccakOf(hashedHead, bytes.subarray(TUPLE_START));
  demand(hash === log.data.slice(0, 66).toLowerCase(), "its hash does not match its operation");

  const expirationTimestamp = Number(bigintAt(bytes, 5, 8));
  return {
    type: "operation",
    index,
    hash,
    sender: addressAt(bytes, 2),
    target: addressAt(bytes, 3),
    gasLimit: bigintAt(bytes, 4, 8),
    expirationTimestamp,
    layer2Tip: bigintAt(bytes, 6, 24),
    data: bytes.subarray(DATA_START, dataEnd),
    timestamp: origin.expiryPeriod === undefined ? undefined : expirationTimestamp - origin.expiryPeriod,
  };
}
