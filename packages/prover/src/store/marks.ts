// A mark is kept for each block with a log that is not yet final and confirmed, and for the newest one that is.

import type { LayerName } from "@priority-tree/rpc";
import type { Mark } from "../decisions/records.ts";
import { insertMany } from "./sql.ts";
import type { Scope } from "./tables.ts";

const FIELDS = ["blockNumber", "blockHash", "totalOperations", "firstUnexecuted", "lastBatch"] as const;

export function insertMarks({ db, chain }: Scope, layer: LayerName, marks: readonly Mark[]): Promise<void> {
  return insertMany(db, "marks", ["chain", "layer", ...FIELDS], marks, (mark) => [
    chain,
    layer,
    ...FIELDS.map((name) => mark[name]),
  ]);
}

/** The marks at or below the block, newest first. */
export function readMarks({ db, chain }: Scope, layer: LayerName, block: number, limit: number): Promise<Mark[]> {
  return db
    .selectFrom("marks")
    .select(FIELDS)
    .where("chain", "=", chain)
    .where("layer", "=", layer)
    .where("blockNumber", "<=", block)
    .orderBy("blockNumber", "desc")
    .limit(limit)
    .execute();
}

/** The mark whose counters hold at the block. */
export async function markAt(scope: Scope, layer: LayerName, block: number): Promise<Mark | undefined> {
  return (await readMarks(scope, layer, block, 1))[0];
}

export async function deleteMarks(
  { db, chain }: Scope,
  layer: LayerName,
  side: "<" | ">",
  block: number,
): Promise<void> {
  await db
    .deleteFrom("marks")
    .where("chain", "=", chain)
    .where("layer", "=", layer)
    .where("blockNumber", side, block)
    .execute();
}

/** Makes `mark` the layer's only one. */
export async function resetMarks(scope: Scope, layer: LayerName, mark: Mark): Promise<void> {
  await scope.db.deleteFrom("marks").where("chain", "=", scope.chain).where("layer", "=", layer).execute();
  await insertMarks(scope, layer, [mark]);
}
