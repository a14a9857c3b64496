import { type RawBuilder, sql } from "kysely";
import { isPostgres } from "./sql.ts";
import type { Db, Tables } from "./tables.ts";

export type Member = Omit<Tables["provers"], "expiresAt">;
export type Lease = Omit<Tables["chains"], "record">;

/** The database's clock, so that the provers' own need not agree. */
const NOW: RawBuilder<number> = sql`cast(extract(epoch from clock_timestamp()) * 1000 as bigint)`;

/** Renews the prover's membership, and so all its leases. PostgreSQL only. Returns the members that are alive. */
export async function heartbeat(db: Db, member: Member, timeout: number): Promise<Member[]> {
  const expiresAt = sql<number>`${NOW} + ${timeout}`;
  await db
    .insertInto("provers")
    .values({ ...member, expiresAt })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ expiresAt }))
    .execute();
  return db.selectFrom("provers").select(["id", "pool", "signs"]).where("expiresAt", ">", NOW).orderBy("id").execute();
}

/** Ends the connections of expired members: one that froze inside a transaction would hold its locks for good. */
export async function evictExpired(db: Db): Promise<void> {
  await sql`
    select pg_terminate_backend(pid) from pg_stat_activity
    where usename = current_user and xact_start is not null and pid <> pg_backend_pid()
      and application_name in (select id from provers where "expiresAt" <= ${NOW})`.execute(db);
  await sql`
    delete from provers where id in
      (select id from provers where "expiresAt" <= ${NOW} - 86400000 for update skip locked)`.execute(db);
}

export function readLeases(db: Db): Promise<Lease[]> {
  return db.selectFrom("chains").select(["id", "owner", "fence", "revision"]).orderBy("id").execute();
}

/** Gives the chain a new owner, or none, unless its fence moved since `lease` was read. The old owner can write no more. */
export async function transferLease(db: Db, lease: Lease, owner: string | null): Promise<boolean> {
  const result = await db
    .updateTable("chains")
    .set({ owner, fence: lease.fence + 1 })
    .where("id", "=", lease.id)
    .where("fence", "=", lease.fence)
    .executeTakeFirst();
  return result.numUpdatedRows === 1n;
}

/** Lets the others take over at once. */
export async function leave(db: Db, id: string): Promise<void> {
  if (isPostgres(db)) await db.deleteFrom("provers").where("id", "=", id).execute();
}
