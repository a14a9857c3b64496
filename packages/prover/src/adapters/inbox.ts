import { priorityInboxAbi as abi } from "@priority-tree/client";
import { shortenProof } from "@priority-tree/tree";
import {
  type Abi,
  type AbiEvent,
  type Address,
  encodeFunctionData,
  getAbiItem,
  type Hex,
  numberToHex,
  toEventSelector,
} from "viem";
import { OWN_ERRORS } from "../rpc/revert.ts";
import { ROLES } from "../rpc/roles.ts";
import { bytesOf, demand, hexAt, numberAt } from "./abi-words.ts";
import type { Adapter, ContractState, DecodedLog, Read } from "./adapter.ts";
import { decodeOperationLog } from "./operation-log.ts";

/** Where a contract stands in a move between L1 and a Gateway. Its fields are those of the contract's `status()`. */
export interface MoveState {
  epoch: number;
  settling: boolean;
  returned: boolean;
  sentSize: number;
  lastSentBlock: number;
  link: { chainId: number; inbox: Address; messenger: Address };
}

export interface InboxState extends ContractState {
  move?: MoveState;
}

export function topicOf(events: Abi, name: string): Hex {
  return toEventSelector(getAbiItem({ abi: events, name }) as AbiEvent);
}

const OPERATION = topicOf(abi, "NewPriorityOperation");
const EXECUTED = topicOf(abi, "BatchExecuted");
const COUNTERS_SET = topicOf(abi, "CountersSet");

async function readState(read: Read): Promise<InboxState> {
  const status = await read({ abi, functionName: "status" });
  const { chainId, inbox, messenger } = status.link;
  return {
    totalOperations: Number(status.totalOperations),
    firstUnexecuted: Number(status.firstUnexecuted),
    lastBatch: Number(status.lastBatch),
    root: status.root,
    move: {
      epoch: Number(status.epoch),
      settling: status.settling,
      returned: status.returned,
      sentSize: Number(status.sentSize),
      lastSentBlock: Number(status.lastSentBlock),
      link: {
        chainId: Number(chainId),
        inbox: inbox.toLowerCase() as Address,
        messenger: messenger.toLowerCase() as Address,
      },
    },
  };
}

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

/** `PriorityInbox`, and any contract that inherits it. The default. */
export const inboxAdapter: Adapter = {
  name: "inbox",
  topics: [OPERATION, EXECUTED, COUNTERS_SET],
  errors: OWN_ERRORS,
  decodeLog: (log, origin) => (log.topics[0] === OPERATION ? decodeOperationLog(log, origin) : decodeProgress(log)),
  readState,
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
    const tuples = batches.map(({ number, from, to, priorityOperationsHash, commitment }) => ({
      number: BigInt(number),
      operationCount: BigInt(to - from),
      priorityOperationsHash,
      commitment,
    }));
    return encodeFunctionData({
      abi,
      functionName: "executeBatches",
      args: [tuples, { ...short, treeSize: BigInt(short.treeSize) }],
    });
  },
};

/** `GatewayInbox` executes as L1 does, but takes no requests: its size comes with its state. */
export const gatewayAdapter: Adapter = { ...inboxAdapter, topics: [EXECUTED, COUNTERS_SET] };
