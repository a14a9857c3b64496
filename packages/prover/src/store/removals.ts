// That an index lacks a hash proves no reorg: the prover may be behind, or the hash mistyped. These rows do.
import type { Hex } from "viem";
import { readHashes } from "./operations.ts";
import type { Range, Scope } from "./tables.ts";

const ROWS_PER_QUERY = 1000;

/** Call it before the operations are deleted. */
export async function noteRemovals(scope: Scope, { from, to }: Range): Promise<void> {
  const { db, chain } = scope;
  for (let first = from; first < to; first += ROWS_PER_QUERY) {
    const hashes = await readHashes(scope, { from: first, to: Math.min(to, first + ROWS_PER_QUERY) });
    await db
      .insertInto("removals")
      .values(hashes.map((hash, at) => ({ chain, hash, index: first + at })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export async function wasRemoved({ db, chain }: Scope, hash: Hex): Promise<boolean> {
  const row = await db
    .selectFrom("removals")
    .select("index")
    .where("chain", "=", chain)
    .where("hash", "=", hash)
    .executeTakeFirst();
  return row !== undefined;
}

export async function deleteRemovals({ db, chain }: Scope, below: number): Promise<void> {
  await db.deleteFrom("removals").where("chain", "=", chain).where("index", "<", below).execute();
}
