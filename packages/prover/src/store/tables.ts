import type { OperationResult } from "@priority-tree/client";
import type { LayerName } from "@priority-tree/rpc";
import type { Kysely } from "kysely";
import type { Address, Hex } from "viem";
import type { ExecutedBatch } from "../adapters/adapter.ts";
import type { PutBatch } from "../decisions/batches.ts";
import type { LeaseRow } from "../decisions/lease-plan.ts";
import type { Payload } from "../decisions/payloads.ts";
import type { Mark, ReportRecord } from "../decisions/records.ts";

/** SQLite's driver returns the one, PostgreSQL's the other. */
export type Bytes = ArrayBuffer | Uint8Array;

/** A half-open range of indices or numbers. */
export interface Range {
  from: number;
  to: number;
}

export type Order = "asc" | "desc";

/** The operations of a range. Each column of bytes holds their values end to end, and is null if they have none. */
export interface Run extends Range {
  /** The last one's. */
  timestamp: number | null;
  /** Their other fields, as JSON. */
  details: string;
  hash: Bytes;
  transactionHash: Bytes | null;
  sender: Bytes | null;
  target: Bytes | null;
  data: Bytes;
}

/** A batch as the chain executed it. */
export interface Execution extends ExecutedBatch {
  layer: LayerName;
  blockNumber: number;
  transactionHash: Hex;
  timestamp: number | null;
}

/**
 * A batch as the sequencer put it. Above the chain's last batch, the valid ones are contiguous and come first.
 * Whether one has executed is never stored here: it follows from the executions, so a reorg cannot leave it stale.
 */
export interface Result extends Pick<OperationResult, "index" | "status"> {
  batch: number;
  transactionHash: Hex | null;
}

export type BatchEventType = "queued" | "submitted" | "executed" | "finalized" | "invalid" | "withdrawn";

/** One row stands for the events of all operations or batches in `[from, to)`, under the ids `[id, endId)`. */
export interface EventRow {
  id: number;
  endId: number;
  type: "operation" | "confirmed" | "reorg" | "move" | BatchEventType;
  from: number;
  to: number;
  detail: string | null;
  /** Null while catching up, when the clock says nothing about the event. */
  time: number | null;
  backlog: number;
}

/** `clear` uses up a nonce that belongs to no job. */
export type JobKind = "execute" | "relay" | "checkpoint" | "clear";

/** One signed try at a nonce. It is stored before it is broadcast, and kept until its nonce's use is final. */
export interface Attempt {
  network: string;
  signer: Address;
  nonce: number;
  attempt: number;
  chain: number;
  duty: JobKind;
  /** 1 for a transfer to itself that only uses the nonce up. */
  cancels: 0 | 1;
  hash: Hex;
  raw: Hex;
  /** The batches `[fromBatch, toBatch)`, proven against `treeSize`. All 0 for other jobs. */
  fromBatch: number;
  toBatch: number;
  treeSize: number;
  /** Unix milliseconds. */
  signedAt: number;
  signedBlock: number;
  minedBlock: number | null;
}

type OfChain<Row> = Row & { chain: number };

export interface Tables {
  meta: { version: number; storeId: string };
  /** `fence` rises with each change of owner, and `revision` with each commit of events. `record` is a `ChainRecord`. */
  chains: LeaseRow & { record: string; lineage: string | null };
  /** `serves` and `signs` are JSON lists of chain ids. */
  provers: { id: string; serves: string; signs: string; blind: 0 | 1; expiresAt: number };
  operations: OfChain<Run>;
  lookups: OfChain<{ segment: number; bucket: number; entries: Bytes }>;
  peaks: OfChain<{ treeSize: number; peaks: string }>;
  marks: OfChain<Mark & { layer: LayerName }>;
  executions: OfChain<Execution>;
  batches: OfChain<PutBatch>;
  results: OfChain<Result>;
  payloads: OfChain<Payload & { data: Bytes }>;
  /** The operations that a reorg removed after they had been served. */
  removals: OfChain<{ hash: Hex; index: number }>;
  events: OfChain<EventRow>;
  reports: OfChain<ReportRecord & { layer: LayerName }>;
  /** Only there to be locked, so that one prover at a time takes a nonce. */
  signers: { network: string; address: Address; signedAt: number };
  attempts: Attempt;
}

export type Db = Kysely<Tables>;

/** One chain's part of an open transaction. */
export interface Scope {
  db: Db;
  chain: number;
}
