import type { ChainStatus } from "@priority-tree/client";
import type { Address, Hex } from "viem";
import type { Origin } from "../adapters/adapter.ts";
import type { MoveState } from "../adapters/inbox.ts";
import { isPostgres } from "./sql.ts";
import type { Db, Mark, Scope } from "./tables.ts";

export type Problem = NonNullable<ChainStatus["problem"]>;

/** How far one contract, on L1 or on a Gateway, has been read. */
export interface Layer {
  chainId: number;
  address: Address;
  /** Every log up to here is stored. */
  cursor: Mark;
  /** No rollback goes below it. It never passes the cursor's counters. */
  finalized: Mark;
  /** The last block at which all counters equalled the contract's. Logs up to it are never read again. */
  verifiedBlock: number;
  move?: MoveState;
  /** On a Gateway: tree sizes that have arrived and reach past the head, ascending. */
  arrivals?: number[];
  state: ChainStatus["state"];
  problem?: Problem;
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
  l1: Layer;
  gateway?: Layer;
}

export interface ChainRow {
  record: ChainRecord;
  fence: number;
}

/** With `lock`, other writers of this chain wait until the transaction ends. */
export async function readChain({ db, chain }: Scope, lock = false): Promise<ChainRow> {
  const query = db.selectFrom("chains").select(["record", "fence"]).where("id", "=", chain);
  const row = await (lock && isPostgres(db) ? query.forUpdate() : query).executeTakeFirstOrThrow();
  return { record: JSON.parse(row.record) as ChainRecord, fence: row.fence };
}

export async function readAllRecords(db: Db): Promise<Map<number, ChainRecord>> {
  const rows = await db.selectFrom("chains").select(["id", "record"]).orderBy("id").execute();
  return new Map(rows.map(({ id, record }) => [id, JSON.parse(record) as ChainRecord]));
}

/** Does nothing if the chain is there. */
export async function addChain({ db, chain }: Scope, record: ChainRecord): Promise<void> {
  await db
    .insertInto("chains")
    .values({ id: chain, owner: null, fence: 0, revision: 0, record: JSON.stringify(record) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function saveRecord({ db, chain }: Scope, record: ChainRecord): Promise<void> {
  await db
    .updateTable("chains")
    .set({ record: JSON.stringify(record) })
    .where("id", "=", chain)
    .execute();
}

/** Tells the other provers on the database that the chain has new events. */
export async function bumpRevision({ db, chain }: Scope): Promise<void> {
  await db
    .updateTable("chains")
    .set((row) => ({ revision: row("revision", "+", 1) }))
    .where("id", "=", chain)
    .execute();
}
