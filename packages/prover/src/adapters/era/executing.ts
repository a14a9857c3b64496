import {
  type Address,
  concat,
  encodeAbiParameters,
  encodeFunctionData,
  type Hex,
  keccak256,
  parseAbi,
  parseAbiParameters,
  toEventSelector,
  toHex,
  zeroHash,
} from "viem";
import { bytesOf, demand, hexAt, numberAt } from "../abi-words.ts";
import type { Adapter, BatchToExecute, RangelessLog, Revert } from "../adapter.ts";
import { checkPayload, decodePayload, STRUCTS } from "./payload.ts";
import { eraAdapter, ifAbsent } from "./reading.ts";
import { splitProof } from "./split-proof.ts";

/** The diamond's and the validator timelock's. Both execute by the same call. */
const abi = parseAbi([
  "function executeBatchesSharedBridge(address chain, uint256 from, uint256 to, bytes data)",
  "function isValidator(address account) view returns (bool)",
  "function hasRole(address chain, bytes32 role, address account) view returns (bool)",
  "function getSemverProtocolVersion() view returns (uint32 major, uint32 minor, uint32 patch)",
  "function executionDelay() view returns (uint32)",
  "error BatchHashMismatch(bytes32 expected, bytes32 actual)",
  "error CantExecuteUnprovenBatches()",
  "error CommitBasedInteropNotSupported()",
  "error DependencyRootsRollingHashMismatch(bytes32 expected, bytes32 actual)",
  "error InvalidMessageRoot(bytes32 expected, bytes32 provided)",
  "error MessageRootIsZero()",
  "error NonSequentialBatch()",
  "error NotHistoricalRoot(bytes32 root)",
  "error NotSettlementLayer()",
  "error RoleAccessDenied(address chain, bytes32 role, address account)",
  "error TimeNotReached(uint256 expectedTimestamp, uint256 actualTimestamp)",
  "error Unauthorized(address caller)",
]);

const BLOCK_EXECUTION = toEventSelector("BlockExecution(uint256,bytes32,bytes32)");
const EXECUTOR_ROLE = keccak256(toHex("EXECUTOR_ROLE"));

/** The reverts that another stored batch, or other interop roots, would end. */
const PAYLOAD_ERRORS = [
  "BatchHashMismatch",
  "CommitBasedInteropNotSupported",
  "DependencyRootsRollingHashMismatch",
  "InvalidMessageRoot",
  "MessageRootIsZero",
];

/** Era counts its protocol's versions by the minor number. */
const PROTOCOL_VERSION = 29;
const ENCODING_VERSION = "0x01";
const EXECUTE_DATA = parseAbiParameters([
  "StoredBatchInfo[], PriorityOpsBatchInfo[], InteropRoot[][]",
  "struct PriorityOpsBatchInfo { bytes32[] leftPath; bytes32[] rightPath; bytes32[] itemHashes; }",
  ...STRUCTS,
]);

/** The topics are the event, the batch's number, its hash and its commitment. */
function decodeExecution(topics: Hex[]): RangelessLog {
  demand(topics.length === 4, "it names no batch");
  const words = bytesOf(concat(topics));
  return { type: "rangeless", number: numberAt(words, 1), commitment: hexAt(words, 3) };
}

function whyNotYet({ name, args: [expected] }: Revert): string | undefined {
  if (name === "BatchHashMismatch" && expected === zeroHash) return "Era's sender has not committed it yet.";
  if (name === "CantExecuteUnprovenBatches") return "Era's sender has not proven it yet.";
  if (name === "TimeNotReached")
    return `The validator timelock holds it until ${new Date(Number(expected) * 1000).toISOString()}.`;
  return undefined;
}

/**
 * `eraAdapter`, which also executes batches on a diamond of v29, directly or through its validator `timelock`.
 * Each batch needs a payload from `encodeEraPayload`. Committing and proving stay with Era's own sender.
 */
export function executingEraAdapter({ timelock }: { timelock?: Address } = {}): Adapter {
  return {
    ...eraAdapter,
    topics: [...eraAdapter.topics, BLOCK_EXECUTION],
    decodeLog: (log, origin) =>
      log.topics[0] === BLOCK_EXECUTION ? decodeExecution(log.topics) : eraAdapter.decodeLog(log, origin),
    rangesFromCounters: true,
    executionTarget: timelock,
    errors: abi,
    whyNotYet,
    needsPayloads: true,
    checkPayload,
    refusesPayload: ({ name }) => PAYLOAD_ERRORS.includes(name),
    readExecutionDelay: async (read) =>
      timelock ? read({ abi, functionName: "executionDelay" }).catch(ifAbsent(0)) : 0,

    async checkContract(read) {
      const [, version] = await read({ abi, functionName: "getSemverProtocolVersion" }).catch(ifAbsent([]));
      if (version === PROTOCOL_VERSION) return undefined;
      const found = version === undefined ? "names no protocol version" : `has Era's protocol v${version}`;
      return `The diamond ${found}, and this prover executes only on v${PROTOCOL_VERSION}. Only read the chain, and let Era's own sender execute.`;
    },

    isExecutor: (read, account, diamond) =>
      (timelock
        ? read({ abi, functionName: "hasRole", args: [diamond, EXECUTOR_ROLE, account] })
        : read({ abi, functionName: "isValidator", args: [account] })
      ).catch(ifAbsent(false)),

    encodeExecution(batches, proof, { startIndex = 0 }, diamond) {
      const { number, from } = batches[0] as BatchToExecute;
      const payloads = batches.map(({ payload }) => decodePayload(payload as Hex));
      const counts = batches.map((batch) => batch.to - batch.from);
      const data = encodeAbiParameters(EXECUTE_DATA, [
        payloads.map(([storedBatch]) => storedBatch),
        splitProof(proof, from - startIndex, counts),
        payloads.map(([, interopRoots]) => interopRoots),
      ]);
      const args = [
        diamond,
        BigInt(number),
        BigInt(number + batches.length - 1),
        concat([ENCODING_VERSION, data]),
      ] as const;
      return encodeFunctionData({ abi, functionName: "executeBatchesSharedBridge", args });
    },
  };
}
