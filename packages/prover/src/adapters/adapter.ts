import type { ContractState } from "@priority-tree/protocol";
import type { Read } from "@priority-tree/rpc";
import type { Proof } from "@priority-tree/tree";
import type { Abi, Address, Hex } from "viem";

/** What the contract's queue started from. It never changes. What is left out is zero or empty. */
export interface Origin {
  l2ChainId: number;
  startIndex?: number;
  deploymentBlock?: number;
  lastBatch?: number;
  /** `startIndex` by default. */
  firstUnexecuted?: number;
  /** The size and peaks of an imported tree. */
  treeSize?: number;
  peaks?: Hex[];
  /** Seconds from a request to its expiry. */
  expiryPeriod?: number;
}

export interface OperationLog {
  type: "operation";
  index: number;
  hash: Hex;
  /** These three may be bytes, which is faster than hex. */
  sender?: Address | Uint8Array;
  target?: Address | Uint8Array;
  data?: Hex | Uint8Array;
  gasLimit?: bigint;
  expirationTimestamp?: number;
  layer2Tip?: bigint;
  /** The contract's own fields, such as a value. They are stored, and the API gives each as a string. */
  fields?: Record<string, string | number | bigint | boolean>;
  /** The block's time, if the log tells it. */
  timestamp?: number;
}

export interface ExecutedBatch {
  number: number;
  from: number;
  to: number;
  priorityOperationsHash: Hex;
  commitment: Hex;
}

export interface BatchToExecute extends ExecutedBatch {
  /** The data of the payload that ends at this batch. It covers the batches since the last that has one. */
  payload?: Hex;
}

export interface ExecutionLog extends ExecutedBatch {
  type: "execution";
}

/** An execution whose log does not say which operations it took. Only with `rangesFromCounters`. */
export interface RangelessLog extends Pick<ExecutedBatch, "number" | "commitment"> {
  type: "rangeless";
}

/** The contract set its counters by other means than executing. */
export interface CountersLog {
  type: "counters";
  firstUnexecuted: number;
  lastBatch: number;
}

export type DecodedLog = OperationLog | ExecutionLog | RangelessLog | CountersLog;

/** One of an adapter's `errors`, as a simulation met it. */
export interface Revert {
  name: string;
  args: readonly unknown[];
}

/** All that is specific to a contract. Only the first five members are needed to follow it and serve proofs. */
export interface Adapter {
  /** Stored with the chain, so that its records are never read with another adapter. */
  name: string;
  /** The first topic of each log to fetch. */
  topics: Hex[];
  /** Undefined for a log of no interest. It should throw if the log is malformed, or its hash does not match. */
  decodeLog(log: { topics: Hex[]; data: Hex }, origin: Origin): DecodedLog | undefined;
  readOrigin(read: Read): Promise<Origin>;
  readState(read: Read): Promise<ContractState>;

  /** The last `window` roots and every `window`-th stay known. 128 by default; 1 if all do. */
  window?: number;
  /** Lets a long sync be checked, and served, as it goes. */
  readRootAt?(read: Read, treeSize: number): Promise<Hex>;
  /** Lets a cold start skip what has executed. */
  readPeaksAt?(read: Read, treeSize: number): Promise<Hex[]>;
  /** Topics that select one operation's log. They make a cold start cheaper. */
  operationTopics?(index: number): Hex[];
  /** The hash of an operation below `startIndex`. */
  readLegacyHash?(read: Read, index: number): Promise<Hex>;

  /**
   * The calldata that executes the batches on `contract`, given a proof with full paths. With it, `decodeLog` must
   * report each execution. Without it, the chain is read-only, and its head and last batch come from `readState`.
   */
  encodeExecution?(batches: BatchToExecute[], proof: Proof, origin: Origin, contract: Address): Hex;
  /** Where executions are sent, if another contract passes them on. */
  executionTarget?: Address;
  /** Executions are reported as `rangeless`. Their ranges follow from `readState` and the batches that were put. */
  rangesFromCounters?: boolean;
  /** Each batch needs a payload of its own. Otherwise a run comes with no payload, or with one on its last batch. */
  needsPayloads?: boolean;
  /** The contract has the inbox's `proveAndExecute`, so its verifier says whether it wants payloads, and which it refuses. */
  provesAndExecutes?: boolean;
  /** Why the data cannot be the payload of these batches, if it cannot. It is then refused when it is put. */
  checkPayload?(batches: ExecutedBatch[], data: Hex): string | undefined;
  /** `read` calls the `executionTarget`, if there is one. */
  isExecutor?(read: Read, account: Address, contract: Address): Promise<boolean>;
  /** The contract's errors, to put a revert into words. */
  errors?: Abi;
  /** For a revert that ends by itself, a sentence on what the batch waits for. Any other revert is trouble. */
  whyNotYet?(revert: Revert): string | undefined;
  /**
   * Whether a revert is the payload's fault, so that the sequencer should put another. By default any revert is, unless
   * `isExecutor` or `checkContract` explains it.
   */
  refusesPayload?(revert: Revert): boolean;
  /** Why the contract cannot take these executions, if it cannot. It is asked at the start, and after a revert. */
  checkContract?(read: Read): Promise<string | undefined>;
  /**
   * Seconds for which the contract holds back each batch by design. A chain is not stalled, and no operation overdue,
   * for that time. It is read at the start, and `read` calls the `executionTarget`, if there is one.
   */
  readExecutionDelay?(read: Read): Promise<number>;
}
