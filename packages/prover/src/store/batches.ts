import { sql } from "kysely";
import type { PutBatch } from "../decisions/batches.ts";
import { deletePayloads } from "./payloads.ts";
import { deleteResults } from "./results.ts";
import type { Range, Scope } from "./tables.ts";

/** As the end of a range of batch numbers: all the rest. */
export const END = Number.MAX_SAFE_INTEGER;

/** Spelt as in the indexes of valid batches, which a parameter would keep a query from using. */
const IS_VALID = sql<boolean>`status != 'invalid'`;

export function readBatches({ db, chain }: Scope, numbers: Range, limit = END): Promise<PutBatch[]> {
  return db
    .selectFrom("batches")
    .selectAll()
    .where("chain", "=", chain)
    .where("number", ">=", numbers.from)
    .where("number", "<", numbers.to)
    .orderBy("number")
    .limit(limit)
    .execute();
}

export async function readBatch(scope: Scope, number: number): Promise<PutBatch | undefined> {
  return (await readBatches(scope, { from: number, to: number + 1 }))[0];
}

/** The valid batches that follow `lastBatch` without a gap. */
export async function readWaiting(scope: Scope, lastBatch: number, limit = END): Promise<PutBatch[]> {
  const batches = await readBatches(scope, { from: lastBatch + 1, to: END }, limit);
  const end = batches.findIndex((batch, at) => batch.status === "invalid" || batch.number !== lastBatch + 1 + at);
  return end < 0 ? batches : batches.slice(0, end);
}

/** The waiting batch that holds the operation, and those after it. */
export function readWaitingFrom(
  { db, chain }: Scope,
  lastBatch: number,
  index: number,
  limit: number,
): Promise<Pick<PutBatch, "number" | "from" | "to">[]> {
  // As a sum, the number cannot draw the planner to an index that would walk the whole queue.
  const isWaiting = sql<boolean>`number + 0 > ${lastBatch}`;
  return db
    .selectFrom("batches")
    .select(["number", "from", "to"])
    .where("chain", "=", chain)
    .where("to", ">", index)
    .where(IS_VALID)
    .where(isWaiting)
    .orderBy("to")
    .orderBy("number")
    .limit(limit)
    .execute();
}

/** The newest batch above `lastBatch`; with `valid`, the newest valid one. */
export function readNewest(
  { db, chain }: Scope,
  lastBatch: number,
  valid: boolean,
): Promise<Pick<PutBatch, "number" | "to"> | undefined> {
  const query = db
    .selectFrom("batches")
    .select(["number", "to"])
    .where("chain", "=", chain)
    .where("number", ">", lastBatch);
  return (valid ? query.where(IS_VALID) : query).orderBy("number", "desc").limit(1).executeTakeFirst();
}

/** What was put for a batch says nothing of another under its number, even one with the same fields on another parent. */
async function deleteAttached(scope: Scope, numbers: Range): Promise<void> {
  await deleteResults(scope, numbers);
  await deletePayloads(scope, numbers);
}

export async function writeBatch({ db, chain }: Scope, batch: PutBatch): Promise<void> {
  await deleteAttached({ db, chain }, { from: batch.number, to: batch.number + 1 });
  await db
    .insertInto("batches")
    .values({ ...batch, chain })
    .onConflict((conflict) => conflict.columns(["chain", "number"]).doUpdateSet(batch))
    .execute();
}

export async function updateBatches({ db, chain }: Scope, numbers: Range, change: Partial<PutBatch>): Promise<void> {
  await db
    .updateTable("batches")
    .set(change)
    .where("chain", "=", chain)
    .where("number", ">=", numbers.from)
    .where("number", "<", numbers.to)
    .execute();
}

export function updateBatch(scope: Scope, number: number, change: Partial<PutBatch>): Promise<void> {
  return updateBatches(scope, { from: number, to: number + 1 }, change);
}

export async function deleteBatches({ db, chain }: Scope, numbers: Range): Promise<void> {
  await deleteAttached({ db, chain }, numbers);
  await db
    .deleteFrom("batches")
    .where("chain", "=", chain)
    .where("number", ">=", numbers.from)
    .where("number", "<", numbers.to)
    .execute();
}
