// A restored copy of the database lacks what its original did later, and must not hand out the same event ids again.
// The lineage is a mark that no copy shares with its original. It may also change when nothing was restored.
import { type RawBuilder, sql } from "kysely";
import { isPostgres } from "./sql.ts";
import type { Db, Scope } from "./tables.ts";

/** A failover or a restore of files starts another server. A restore of rows makes another database, or other rows. */
const ON_POSTGRES: RawBuilder<string> = sql`concat_ws(' ',
  extract(epoch from pg_postmaster_start_time()),
  (select oid from pg_database where datname = current_database()),
  (select xmin from meta))`;

/** A SQLite file has no such mark within it: whoever opens one that may be a copy calls `forgetLineage`. */
const lineageOf = (db: Db): RawBuilder<string> => (isPostgres(db) ? ON_POSTGRES : sql`'file'`);

export async function readLineage(db: Db): Promise<string> {
  return (await db.selectNoFrom(lineageOf(db).as("lineage")).executeTakeFirstOrThrow()).lineage;
}

/** Marks the chain with the database's lineage. True if it had another, or none. */
export async function adoptLineage({ db, chain }: Scope): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable("chains")
    .set({ lineage: lineageOf(db) })
    .where("id", "=", chain)
    .where(sql`coalesce(lineage, '')`, "!=", lineageOf(db))
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}

/** Needs no room on a full disk if it was forgotten already. */
export async function forgetLineage(db: Db): Promise<void> {
  await db.updateTable("chains").set({ lineage: null }).where("lineage", "is not", null).execute();
}
