import type { ChainRecord } from "../decisions/records.ts";
import { isPostgres } from "./sql.ts";
import type { Db, Scope } from "./tables.ts";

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
