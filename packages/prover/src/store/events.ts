import { adoptLineage } from "./lineage.ts";
import { insertMany } from "./sql.ts";
import type { EventRow, Scope } from "./tables.ts";

/**
 * For operations and batches, `[from, to)` are their indices or numbers. `confirmed` is one event for its whole range;
 * `reorg` has the last batch in `from` and the count in `to`; `move` has the settlement layer in `detail`.
 */
export type NewEvent = Pick<EventRow, "type" | "from" | "to"> & { detail?: string };

const FIELDS = ["id", "endId", "type", "from", "to", "detail", "time", "backlog"] as const;

export function idsOf({ type, from, to }: Pick<EventRow, "type" | "from" | "to">): number {
  return type === "confirmed" || type === "reorg" || type === "move" ? 1 : to - from;
}

/** The chain's row must be locked, so that ids are committed in order. */
export async function appendEvents(
  scope: Scope,
  events: readonly NewEvent[],
  time: number | null,
  backlog: number,
): Promise<void> {
  const end = (await readEventIds(scope))?.endId;
  // A new store, or what may be a copy, counts on from the clock. An id from elsewhere then never passes for its own.
  let endId = (await adoptLineage(scope)) || end === undefined ? Math.max(end ?? 0, Date.now() * 1000) : end;
  await insertMany(scope.db, "events", ["chain", ...FIELDS], events, (event) => {
    const id = endId;
    endId += idsOf(event);
    return [scope.chain, id, endId, event.type, event.from, event.to, event.detail ?? null, time, backlog];
  });
}

/** The ids of the newest row, or the oldest. */
export function readEventIds(
  { db, chain }: Scope,
  order: "asc" | "desc" = "desc",
): Promise<Pick<EventRow, "id" | "endId"> | undefined> {
  return db
    .selectFrom("events")
    .select(["id", "endId"])
    .where("chain", "=", chain)
    .orderBy("endId", order)
    .limit(1)
    .executeTakeFirst();
}

/** The rows that hold id `first` and later ones. */
export function readEvents(
  { db, chain }: Scope,
  first: number,
  limit: number,
  order: "asc" | "desc" = "asc",
): Promise<EventRow[]> {
  return db
    .selectFrom("events")
    .select(FIELDS)
    .where("chain", "=", chain)
    .where("endId", ">", first)
    .orderBy("endId", order)
    .limit(limit)
    .execute();
}

/** Newest first. Ordered by `endId`, the database would walk all the chain's events in search of them. */
export function readReorgs({ db, chain }: Scope, limit: number): Promise<EventRow[]> {
  return db
    .selectFrom("events")
    .select(FIELDS)
    .where("chain", "=", chain)
    .where("type", "=", "reorg")
    .orderBy("id", "desc")
    .limit(limit)
    .execute();
}

/** The first row of `type` that reaches past `position`. A reorg may have clipped others to nothing. */
function readEventPast({ db, chain }: Scope, type: EventRow["type"], position: number): Promise<EventRow | undefined> {
  return db
    .selectFrom("events")
    .select(FIELDS)
    .where("chain", "=", chain)
    .where("type", "=", type)
    .where("to", ">", position)
    .whereRef("from", "<", "to")
    .orderBy("to")
    .limit(1)
    .executeTakeFirst();
}

/** After a reorg other operations take these indices, and must not be replayed under the old ids. */
export async function clipOperationEvents({ db, chain }: Scope, total: number): Promise<void> {
  await db
    .updateTable("events")
    .set({ to: total })
    .where("chain", "=", chain)
    .where("type", "=", "operation")
    .where("to", ">", total)
    .execute();
}

/** The id after the event of operation `index`, or 0 if no row holds that. */
export async function readIdAfterOperation(scope: Scope, index: number): Promise<number> {
  const row = await readEventPast(scope, "operation", index);
  return row && row.from <= index ? row.id + index - row.from + 1 : 0;
}

/** When the count of confirmed operations, or of finalized batches, passed `position`. Pruning may have deleted that row. */
export async function readTimeOfPassing(
  scope: Scope,
  type: "confirmed" | "finalized",
  position: number,
): Promise<number | undefined> {
  const row = await readEventPast(scope, type, position);
  return row && row.from <= position ? (row.time ?? undefined) : undefined;
}

/** Deletes every row up to the newest one of `type` that ends at or before `position`. */
export async function deleteEventsThrough(
  { db, chain }: Scope,
  type: EventRow["type"],
  position: number,
): Promise<void> {
  const last = await db
    .selectFrom("events")
    .select("endId")
    .where("chain", "=", chain)
    .where("type", "=", type)
    .where("to", "<=", position)
    .orderBy("to", "desc")
    .limit(1)
    .executeTakeFirst();
  const newest = await readEventIds({ db, chain });
  // The newest row stays, since the next id follows from it.
  if (last && newest)
    await db
      .deleteFrom("events")
      .where("chain", "=", chain)
      .where("endId", "<=", Math.min(last.endId, newest.id))
      .execute();
}
