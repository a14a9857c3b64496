import { deleteResults } from "./results.ts";
import type { PutBatch, Range, Scope } from "./tables.ts";

/** As the end of a range of batch numbers: all the rest. */
export const END = Number.MAX_SAFE_INTEGER;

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

/** The newest batch above `lastBatch`; with `valid`, the newest valid one. */
export function readNewest({ db, chain }: Scope, lastBatch: number, valid: boolean): Promise<PutBatch | undefined> {
  const query = db.selectFrom("batches").selectAll().where("chain", "=", chain).where("number", ">", lastBatch);
  return (valid ? query.where("status", "!=", "invalid") : query).orderBy("number", "desc").limit(1).executeTakeFirst();
}

export async function writeBatch({ db, chain }: Scope, batch: PutBatch): Promise<void> {
  await deleteResults({ db, chain }, { from: batch.number, to: batch.number + 1 });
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
  await deleteResults({ db, chain }, numbers);
  await db
    .deleteFrom("batches")
    .where("chain", "=", chain)
    .where("number", ">=", numbers.from)
    .where("number", "<", numbers.to)
    .execute();
}
