import { type RawBuilder, sql } from "kysely";
import type { LeaseRow, Member } from "../decisions/lease-plan.ts";
import type { Db } from "./tables.ts";

/** The database's clock, so that the provers' own need not agree. */
const NOW: RawBuilder<number> = sql`cast(extract(epoch from clock_timestamp()) * 1000 as bigint)`;

/** Renews the prover's membership, and so all its leases. Members exist on PostgreSQL only. */
export async function heartbeat(db: Db, { id, serves, signs, blind }: Member, timeout: number): Promise<void> {
  const news = { blind: blind ? 1 : 0, expiresAt: sql<number>`${NOW} + ${Math.ceil(timeout)}` } as const;
  await db
    .insertInto("provers")
    .values({ id, serves: JSON.stringify([...serves]), signs: JSON.stringify([...signs]), ...news })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(news))
    .execute();
}

/** The members that are alive. */
export async function readMembers(db: Db): Promise<Member[]> {
  const rows = await db.selectFrom("provers").selectAll().where("expiresAt", ">", NOW).orderBy("id").execute();
  const idsIn = (json: string): Set<number> => new Set(JSON.parse(json) as number[]);
  return rows.map((row) => ({
    id: row.id,
    serves: idsIn(row.serves),
    signs: idsIn(row.signs),
    blind: row.blind === 1,
  }));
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

export function readLeases(db: Db): Promise<LeaseRow[]> {
  return db.selectFrom("chains").select(["id", "owner", "fence", "revision"]).orderBy("id").execute();
}

/** Gives the chain a new owner, or none, unless its fence moved since `lease` was read. The old owner can write no more. */
export async function transferLease(db: Db, lease: LeaseRow, owner: string | null): Promise<boolean> {
  const result = await db
    .updateTable("chains")
    .set({ owner, fence: lease.fence + 1 })
    .where("id", "=", lease.id)
    .where("fence", "=", lease.fence)
    .executeTakeFirst();
  return result.numUpdatedRows === 1n;
}

export async function leave(db: Db, id: string): Promise<void> {
  await db.deleteFrom("provers").where("id", "=", id).execute();
}
