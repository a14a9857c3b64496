// What L2 made of operations, in the sequencer's words. A result lives and dies with the put batch that it belongs to.

import type { OperationResult } from "@priority-tree/client";
import { type SelectQueryBuilder, sql } from "kysely";
import type { Hex } from "viem";
import type { Order, Range, Result, Scope, Tables } from "./tables.ts";
import { namesValidBatch } from "./valid-batch.ts";

export interface ResultSearch {
  result?: "failed";
  l2TransactionHash?: Hex;
}

/** Spelt as in the index of failures, which a parameter would keep a query from using. */
const HAS_FAILED = sql<boolean>`status = 'failed'`;

export const isResultSearch = ({ result, l2TransactionHash }: ResultSearch): boolean =>
  result !== undefined || l2TransactionHash !== undefined;

/** Replaces what the batch has for the same indices, which must all differ. */
export async function writeResults(
  { db, chain }: Scope,
  batch: number,
  results: readonly OperationResult[],
): Promise<void> {
  if (results.length === 0) return;
  await db
    .insertInto("results")
    .values(results.map((result) => ({ ...result, chain, batch, transactionHash: result.transactionHash ?? null })))
    .onConflict((conflict) =>
      conflict.columns(["chain", "index", "batch"]).doUpdateSet(({ ref }) => ({
        status: ref("excluded.status"),
        transactionHash: ref("excluded.transactionHash"),
      })),
    )
    .execute();
}

/** Those of an invalid batch are passed over, not deleted: the chain may yet execute it, and make it valid again. */
function selectResults(
  { db, chain }: Scope,
  indices: Range,
  { result, l2TransactionHash }: ResultSearch = {},
): SelectQueryBuilder<Tables, "results", object> {
  let query = db.selectFrom("results").where("chain", "=", chain);
  if (result) query = query.where(HAS_FAILED);
  if (l2TransactionHash) query = query.where("transactionHash", "=", l2TransactionHash);
  return query
    .where("index", ">=", indices.from)
    .where("index", "<", indices.to)
    .where(namesValidBatch(chain, "results.batch"));
}

export function readResults(scope: Scope, indices: Range): Promise<Result[]> {
  return selectResults(scope, indices).select(["index", "batch", "status", "transactionHash"]).execute();
}

export async function countResults(scope: Scope, indices: Range, search: ResultSearch): Promise<number> {
  const { count } = await selectResults(scope, indices, search)
    .select(({ fn }) => fn.countAll<number>().as("count"))
    .executeTakeFirstOrThrow();
  return count;
}

/** The first operations whose results match, each with the end of the run that holds it. */
export function findResults(
  scope: Scope,
  { search, order, limit, ...indices }: Range & { search: ResultSearch; order: Order; limit: number },
): Promise<{ index: number; runEnd: number }[]> {
  const runEnd = sql<number>`(select min("to") from operations where chain = ${scope.chain} and "to" > results."index")`;
  return selectResults(scope, indices, search)
    .select(["index", runEnd.as("runEnd")])
    .orderBy("index", order)
    .limit(limit)
    .execute();
}

export async function deleteResults({ db, chain }: Scope, batches: Range): Promise<void> {
  await db
    .deleteFrom("results")
    .where("chain", "=", chain)
    .where("batch", ">=", batches.from)
    .where("batch", "<", batches.to)
    .execute();
}
