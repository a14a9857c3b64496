// What is known of a chain. The store keeps it, and the decisions beside this file read it.

import type { ChainStatus, CurrentQuota, DeliveryStatus, HatchClock } from "@priority-tree/client";
import type { Counters, KeptProof, MoveState } from "@priority-tree/protocol";
import type { LayerName } from "@priority-tree/rpc";
import type { Hex } from "@priority-tree/tree";
import type { Address } from "viem";
import type { Origin } from "../adapters/adapter.ts";

/** A layer's counters at the end of a block. A hash is left out only where the block was final when read. */
export interface Mark extends Counters {
  blockNumber: number;
  blockHash: Hex | null;
}

export type Problem = NonNullable<ChainStatus["problem"]>;
export type Pause = NonNullable<ChainStatus["pause"]>;

/** How far one contract, on L1 or on a Gateway, has been read. */
export interface LayerRecord {
  chainId: number;
  address: Address;
  /** Every log up to here is stored. */
  cursor: Mark;
  /** No rollback goes below it. It never passes the cursor's counters. */
  finalized: Mark;
  /** The last block at which all counters equalled the contract's. Logs up to it are never read again. */
  verifiedBlock: number;
  move?: MoveState;
  /** Another rollup's contract says that its chain settles elsewhere, so its counters here stand still. */
  settlesElsewhere?: boolean;
  /** On a Gateway: tree sizes that have arrived and reach past the head, ascending. */
  arrivals?: number[];
  state: ChainStatus["state"];
  /** Why it is not live. A live layer can have one too: `finality_stalled`. */
  problem?: Problem;
}

/** An operation was shown to be late while the queue's head was at `head`. */
export interface ReportRecord {
  index: number;
  reportedAt: number;
  head: number;
}

/** An inbox's escape hatch, as last read. */
export interface HatchRecord extends HatchClock {
  address: Address;
  inbox: Address;
  /** The quota that it opens with, and while operations are due, that of the block which was read. */
  quota: number;
  currentQuota?: CurrentQuota;
  due: number;
  /** The most pressing reports of pending operations, and how many more there are. */
  reports: ReportRecord[];
  unkept: number;
  /** The time of the block that was read, while any report stands. */
  time?: number;
  lacksRole?: true;
  /** The inbox's last batch, while operations are due. */
  parent?: { batch: number; commitment: Hex };
  /** Why it could not be read again. */
  problem?: string;
}

/** A hatch was opened for an operation and all ahead of it. The contract forgets this once they have executed. */
export interface OpeningRecord {
  layer: LayerName;
  hatch: Address;
  index: number;
  reportedAt: number;
  openedAt: number;
  blockNumber: number;
}

/** How far execution has come. */
export type ExecutionCounters = Pick<Counters, "firstUnexecuted" | "lastBatch">;

/** The counters with which a message opened an epoch on a Gateway. */
export interface HeldEntry extends ExecutionCounters {
  epoch: number;
  blockNumber: number;
  /** The last batch's commitment, or null if it gave none. Release 1 ignores it. Undefined until it has been read. */
  parent?: Hex | null | "ignored";
}

/** The tree that an entry or a checkpoint gave a Gateway. */
export interface HeldCheckpoint {
  startIndex: number;
  treeSize: number;
  root: Hex;
  blockNumber: number;
  /** L1's leaves give the same root. */
  holds?: true;
}

/** `forged`: L1 contradicts the Gateway. `ahead`: the Gateway has more than L1 shows, so it cannot be told yet. */
export interface Doubt {
  kind: "forged" | "ahead";
  finding: string;
  /** Of `forged`: the batch that the finding is about, if it is about one. */
  batch?: number;
  /** Of `ahead`: it has gone on for too long to be a race between the two layers' readers. */
  lasts?: true;
}

/** What a Gateway's inbox was told, compared with L1. */
export interface GatewayCheck {
  /** Those of L1's epoch and any later one, in order. */
  entries: HeldEntry[];
  /** All that are in doubt, and the largest that holds. */
  checkpoints: HeldCheckpoint[];
  /** How far the Gateway has come with L1's own operations. Nothing beyond it counts as executed. */
  vouched?: ExecutionCounters & { epoch: number };
  doubt?: Doubt;
}

/**
 * All that the store knows of a chain, apart from its lists.
 * Always: `confirmedOperations <= checkedOperations <= l1.cursor.totalOperations`.
 */
export interface ChainRecord {
  adapter: string;
  origin: Required<Omit<Origin, "expiryPeriod">> & Origin;
  /** Tells two development chains with one chain id apart. */
  genesisHash: Hex | null;
  /** `new`: no place to start from yet. `started`: the head was never reached. */
  phase: "new" | "started" | "synced";
  firstStoredOperation: number;
  firstStoredBatch: number;
  /** The root of all stored operations. */
  root: Hex;
  /** Operations under a root that the contract vouched for. No others leave the process. */
  checkedOperations: number;
  confirmedOperations: number;
  /** The last batch whose execution is final, and its end. */
  finalizedBatch: number;
  finalizedOperations: number;
  /** A reorg or a move may have broken the waiting batches: check them once the head is reached. */
  recheckBatches: boolean;
  l1: LayerRecord;
  gateway?: LayerRecord;
  /** What a message last waited for. It holds only while the move awaits the same step of the same epoch. */
  delivery?: { epoch: number; awaiting: ChainStatus["awaiting"]; status: DeliveryStatus };
  /** Proofs of the Gateway's record, until its arrival on L1 is final. No node may be able to give them again. */
  keptProofs?: KeptProof[];
  /** Of `gateway`. Either layer's step can change it. A database of release 1 has none until its Gateway is read. */
  gatewayCheck?: GatewayCheck;
  hatches?: Partial<Record<LayerName, HatchRecord>>;
  /** The latest openings of either layer's hatches, in the order in which they were read. */
  openings?: OpeningRecord[];
  /** The next batch was refused for what it holds. Like a batch, this is written by whichever prover was asked. */
  refusedBatch?: { number: number; from: number; message: string };
  /** While it stands, no job takes a new nonce. This too is written by whichever prover was asked. */
  pause?: Pause;
  /** For the other provers of a database: when the writer last read each layer up to its head, if that is a while ago. */
  unreadSince?: Partial<Record<LayerName, number>>;
}
