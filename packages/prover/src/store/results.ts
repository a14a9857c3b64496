// What L2 made of operations, in the sequencer's words. A result lives and dies with the put batch that it belongs to.
import type { OperationResult } from "@priority-tree/client";
import type { Range, Result, Scope } from "./tables.ts";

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
export function readResults({ db, chain }: Scope, indices: Range): Promise<Result[]> {
  return db
    .selectFrom("results")
    .select(["index", "batch", "status", "transactionHash"])
    .where("chain", "=", chain)
    .where("index", ">=", indices.from)
    .where("index", "<", indices.to)
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom("batches")
          .select("number")
          .where("batches.chain", "=", chain)
          .whereRef("batches.number", "=", "results.batch")
          .where("batches.status", "!=", "invalid"),
      ),
    )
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
