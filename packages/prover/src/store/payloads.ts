// A payload lives no longer than any put batch that it covers.

import type { ExpressionBuilder, ExpressionWrapper, SqlBool } from "kysely";
import type { Hex } from "viem";
import type { Payload } from "../decisions/payloads.ts";
import { TOO_MANY_BATCHES } from "../decisions/route.ts";
import { toBytes, toHex } from "./sql.ts";
import type { Range, Scope, Tables } from "./tables.ts";
import { namesValidBatch } from "./valid-batch.ts";

type Condition = (where: ExpressionBuilder<Tables, "payloads">) => ExpressionWrapper<Tables, "payloads", SqlBool>;

/** Each payload fits a transaction with its batches, which keeps the search from walking a long queue. */
function covering(chain: number, { from, to }: Range): Condition {
  return (where) =>
    where.and([
      where("chain", "=", chain),
      where("lastBatch", ">=", from),
      where("lastBatch", "<", Math.min(to + TOO_MANY_BATCHES, Number.MAX_SAFE_INTEGER)),
      where("firstBatch", "<", to),
    ]);
}

/** Replaces the one that ends at the same batch. */
export async function writePayload({ db, chain }: Scope, payload: Payload, data: Hex): Promise<void> {
  const row = { ...payload, data: toBytes(data) };
  await db
    .insertInto("payloads")
    .values({ ...row, chain })
    .onConflict((conflict) => conflict.columns(["chain", "lastBatch"]).doUpdateSet(row))
    .execute();
}

/**
 * Those that cover any of the batches, ascending by their ends. One that covers an invalid batch ends at one, and is
 * passed over.
 */
export function readPayloads({ db, chain }: Scope, numbers: Range): Promise<Payload[]> {
  return db
    .selectFrom("payloads")
    .select(["firstBatch", "lastBatch", "size", "hash", "refusal"])
    .where(covering(chain, numbers))
    .where(namesValidBatch(chain, "payloads.lastBatch"))
    .orderBy("lastBatch")
    .execute();
}

/** Undefined if another payload has taken its place. */
export async function readPayloadData(
  { db, chain }: Scope,
  { firstBatch, lastBatch, hash }: Payload,
): Promise<Hex | undefined> {
  const row = await db
    .selectFrom("payloads")
    .select("data")
    .where((where) => where.and({ chain, firstBatch, lastBatch, hash }))
    .executeTakeFirst();
  return row && toHex(row.data);
}

/** Does nothing if another payload has taken its place. */
export async function writeRefusal(
  { db, chain }: Scope,
  { firstBatch, lastBatch, hash }: Payload,
  refusal: string | null,
): Promise<void> {
  await db
    .updateTable("payloads")
    .set({ refusal })
    .where((where) => where.and({ chain, firstBatch, lastBatch, hash }))
    .execute();
}

/** Deletes those that cover any of the batches. */
export async function deletePayloads({ db, chain }: Scope, numbers: Range): Promise<void> {
  await db.deleteFrom("payloads").where(covering(chain, numbers)).execute();
}
