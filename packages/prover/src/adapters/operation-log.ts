import type { Hex } from "viem";
import { addressAt, bigintAt, bytesOf, demand, isHashAt, isZero, numberAt, writeNumber } from "./abi-words.ts";
import type { OperationLog, Origin } from "./adapter.ts";

// Words of the log's data: hash, offset, sender, target, gasLimit, expiry, tip, offset, length. Then the bytes.
const TUPLE_START = 2 * 32;
const DATA_START = 9 * 32;

/** `abi.encode(l2ChainId, index, operation)` is these three words, then the tuple just as it stands in the log. */
const hashedHead = Buffer.alloc(3 * 32);
writeNumber(hashedHead, 2, 3 * 32);

/** Decodes `NewPriorityOperation`, in the one encoding that Solidity emits, and checks its hash. */
export function decodeOperationLog(log: { topics: Hex[]; data: Hex }, origin: Origin): OperationLog {
  const topic = log.topics[1];
  demand(log.topics.length === 2 && topic?.length === 66 && topic.startsWith("0x"), "it has no index");
  demand(hashedHead.write(topic.slice(2), 32, 32, "hex") === 32, "its index is not hex");
  const index = numberAt(hashedHead, 1);
  const bytes = bytesOf(log.data);
  const dataEnd = DATA_START + numberAt(bytes, 8);
  demand(numberAt(bytes, 1) === TUPLE_START && numberAt(bytes, 7) === 6 * 32, "its offsets are wrong");
  demand(bytes.length === Math.ceil(dataEnd / 32) * 32 && isZero(bytes, dataEnd, bytes.length), "its length is wrong");

  writeNumber(hashedHead, 0, origin.l2ChainId);
  demand(isHashAt(bytes, 0, hashedHead, bytes.subarray(TUPLE_START)), "its hash does not match its operation");

  const expirationTimestamp = Number(bigintAt(bytes, 5, 8));
  return {
    type: "operation",
    index,
    hash: log.data.slice(0, 66).toLowerCase() as Hex,
    sender: addressAt(bytes, 2),
    target: addressAt(bytes, 3),
    gasLimit: bigintAt(bytes, 4, 8),
    expirationTimestamp,
    layer2Tip: bigintAt(bytes, 6, 24),
    data: bytes.subarray(DATA_START, dataEnd),
    timestamp: origin.expiryPeriod === undefined ? undefined : expirationTimestamp - origin.expiryPeriod,
  };
}
