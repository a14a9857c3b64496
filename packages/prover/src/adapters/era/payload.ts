// What Era's `Executor` of v29 needs to execute a batch, beside the proof of its priority operations.
import {
  type DecodeAbiParametersReturnType,
  decodeAbiParameters,
  encodeAbiParameters,
  type Hex,
  parseAbiParameters,
} from "viem";
import type { ExecutedBatch } from "../adapter.ts";

export const STRUCTS = [
  "struct StoredBatchInfo { uint64 batchNumber; bytes32 batchHash; uint64 indexRepeatedStorageChanges; uint256 numberOfLayer1Txs; bytes32 priorityOperationsHash; bytes32 dependencyRootsRollingHash; bytes32 l2LogsTreeRoot; uint256 timestamp; bytes32 commitment; }",
  "struct InteropRoot { uint256 chainId; uint256 blockOrBatchNumber; bytes32[] sides; }",
] as const;

const PAYLOAD = parseAbiParameters(["StoredBatchInfo, InteropRoot[]", ...STRUCTS]);

type Payload = DecodeAbiParametersReturnType<typeof PAYLOAD>;

/** The payload of an Era batch: `abi.encode(StoredBatchInfo, InteropRoot[])`. */
export function encodeEraPayload(storedBatch: Payload[0], interopRoots: Payload[1] = []): Hex {
  return encodeAbiParameters(PAYLOAD, [storedBatch, interopRoots]);
}

export function decodePayload(data: Hex): Payload {
  return decodeAbiParameters(PAYLOAD, data);
}

/** The diamond checks only the stored batch, so one that is not the batch as it was put would execute in its place. */
export function checkPayload(batches: ExecutedBatch[], data: Hex): string | undefined {
  const stored = storedBatchIn(data);
  if (!stored) return "It must be abi.encode(StoredBatchInfo, InteropRoot[]), as of Era's v29.";
  const { number, from, to, priorityOperationsHash, commitment } = batches[0] as ExecutedBatch;
  const put = { batchNumber: BigInt(number), numberOfLayer1Txs: BigInt(to - from), priorityOperationsHash, commitment };
  const field = (Object.keys(put) as (keyof typeof put)[]).find((name) => stored[name] !== put[name]);
  return (
    field &&
    `Its stored batch has ${field} ${stored[field]}, and batch ${number} was put with ${put[field]}. Give this batch's payload, or withdraw the batch and put it as Era stored it.`
  );
}

/** Decoding forgives bytes that are left over, and a field too large for its type. Encoding again does not. */
function storedBatchIn(data: Hex): Payload[0] | undefined {
  try {
    const payload = decodePayload(data);
    return encodeEraPayload(...payload) === data.toLowerCase() ? payload[0] : undefined;
  } catch {
    return undefined;
  }
}
