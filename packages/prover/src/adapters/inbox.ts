import { priorityInboxAbi as abi, gatewayInboxAbi } from "@priority-tree/client";
import { OWN_ERRORS, ROLES, readGatewayStatus, readL1Status, topicOf } from "@priority-tree/protocol";
import { shortenProof } from "@priority-tree/tree";
import { encodeFunctionData, type Hex, numberToHex } from "viem";
import { bytesOf, demand, hexAt, numberAt } from "./abi-words.ts";
import type { Adapter, DecodedLog, ExecutedBatch } from "./adapter.ts";
import { decodeOperationLog } from "./operation-log.ts";

export const OPERATION = topicOf(abi, "NewPriorityOperation");
const EXECUTED = topicOf(abi, "BatchExecuted");
export const COUNTERS_SET = topicOf(abi, "CountersSet");
/** An entry or a checkpoint has reached a Gateway. */
export const ARRIVED = topicOf(gatewayInboxAbi, "Arrived");
/** They add nothing to the queue, but an escape hatch, or its role, may have come or gone. */
export const HATCH_TOPICS = ["VerifierSet", "RoleGranted", "RoleRevoked"].map((name) => topicOf(abi, name));

function decodeProgress(log: { topics: Hex[]; data: Hex }): DecodedLog | undefined {
  const [topic, indexed] = log.topics;
  if (topic !== EXECUTED && topic !== COUNTERS_SET) return undefined;
  const bytes = bytesOf(log.data);
  const [first, second] = [numberAt(bytes, 0), numberAt(bytes, 1)];
  if (topic === COUNTERS_SET) return { type: "counters", firstUnexecuted: first, lastBatch: second };
  demand(indexed !== undefined && first <= second, "it is no batch");
  return {
    type: "execution",
    number: numberAt(bytesOf(indexed), 0),
    from: first,
    to: second,
    priorityOperationsHash: hexAt(bytes, 2),
    commitment: hexAt(bytes, 3),
  };
}

/** A batch as the contracts take it. */
export function toTuple({ number, from, to, priorityOperationsHash, commitment }: ExecutedBatch): {
  number: bigint;
  operationCount: bigint;
  priorityOperationsHash: Hex;
  commitment: Hex;
} {
  return { number: BigInt(number), operationCount: BigInt(to - from), priorityOperationsHash, commitment };
}

/** `PriorityInbox`, and any contract that inherits it. The default. */
export const inboxAdapter: Adapter = {
  name: "inbox",
  topics: [OPERATION, EXECUTED, COUNTERS_SET, ...HATCH_TOPICS],
  errors: OWN_ERRORS,
  provesAndExecutes: true,
  whyNotYet: ({ name }) => (name === "BatchNotProven" ? "The inbox says that it is not proven yet." : undefined),
  decodeLog: (log, origin) => (log.topics[0] === OPERATION ? decodeOperationLog(log, origin) : decodeProgress(log)),
  readState: readL1Status,
  readRootAt: (read, treeSize) => read({ abi, functionName: "rootAt", args: [BigInt(treeSize)] }),
  readPeaksAt: async (read, treeSize) => [...(await read({ abi, functionName: "peaksAt", args: [BigInt(treeSize)] }))],
  readLegacyHash: (read, index) => read({ abi, functionName: "legacyOperationHash", args: [BigInt(index)] }),
  operationTopics: (index) => [OPERATION, numberToHex(index, { size: 32 })],
  isExecutor: (read, account) => read({ abi, functionName: "hasRole", args: [ROLES.EXECUTOR_ROLE, account] }),

  async readOrigin(read) {
    const { commitment, ...origin } = await read({ abi, functionName: "origin" });
    return {
      l2ChainId: Number(origin.l2ChainId),
      deploymentBlock: Number(origin.deploymentBlock),
      expiryPeriod: Number(origin.expiryPeriod),
      lastBatch: Number(origin.lastBatch),
      startIndex: Number(commitment.startIndex),
      firstUnexecuted: Number(commitment.firstUnexecuted),
      treeSize: Number(commitment.treeSize),
      peaks: [...commitment.peaks],
    };
  },

  encodeExecution(batches, proof, { startIndex = 0 }) {
    const short = shortenProof(proof, Math.max(batches[0]?.from ?? 0, startIndex), startIndex);
    const args = [batches.map(toTuple), { ...short, treeSize: BigInt(short.treeSize) }] as const;
    if (!batches.at(-1)?.payload) return encodeFunctionData({ abi, functionName: "executeBatches", args });
    const validityProofs = batches.map(({ payload = "0x" }) => payload);
    return encodeFunctionData({ abi, functionName: "proveAndExecute", args: [...args, validityProofs] });
  },
};

/** `GatewayInbox` executes as L1 does, but takes no requests. `epoch` gives the stay whose record matters now. */
export function gatewayAdapter(epoch: () => number): Adapter {
  return {
    ...inboxAdapter,
    topics: [EXECUTED, COUNTERS_SET, ...HATCH_TOPICS, ARRIVED],
    readState: (read) => readGatewayStatus(read, epoch()),
  };
}
