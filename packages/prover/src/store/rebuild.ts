import { isDeepStrictEqual } from "node:util";
import { ProverError } from "@priority-tree/rpc";
import { PriorityTree } from "@priority-tree/tree";
import type { Hex } from "viem";
import type { ChainRecord } from "../decisions/records.ts";
import { readPackedHashes } from "./operations.ts";
import type { Scope } from "./tables.ts";
import { extendTree, PEAKS_INTERVAL, readPeaks } from "./tree-store.ts";

const LEAVES_PER_ROUND = 64 * PEAKS_INTERVAL;

/** Hashes every stored leaf, in constant memory. Throws unless they give all stored peaks, and the record's root. */
export async function verifyStoredTree(scope: Scope, record: ChainRecord): Promise<void> {
  if (record.phase === "new") return;
  const { firstStoredOperation, origin, l1 } = record;
  const { startIndex } = origin;
  const corrupt = (what: string): ProverError =>
    new ProverError(`Chain ${scope.chain}'s stored leaves ${what}. Restore the database, or start a new one.`);

  await readPackedHashes(scope, { from: firstStoredOperation, to: startIndex });
  const first = await readPeaks(scope, Math.max(0, firstStoredOperation - startIndex));
  const tree = PriorityTree.fromPeaks({ startIndex, ...first });
  while (tree.totalOperations < l1.cursor.totalOperations) {
    const from = tree.totalOperations;
    await extendTree(scope, tree, from, Math.min(l1.cursor.totalOperations, from + LEAVES_PER_ROUND));
    const stored = await scope.db
      .selectFrom("peaks")
      .select(["treeSize", "peaks"])
      .where("chain", "=", scope.chain)
      .where("treeSize", ">", from - startIndex)
      .where("treeSize", "<=", tree.size)
      .orderBy("treeSize")
      .execute();
    const wrong = stored.find((row) => !isDeepStrictEqual(JSON.parse(row.peaks) as Hex[], tree.peaksAt(row.treeSize)));
    if (wrong) throw corrupt(`do not give the peaks stored for size ${wrong.treeSize}`);
  }
  if (tree.root() !== record.root) throw corrupt(`give the root ${tree.root()}, and its record has ${record.root}`);
}
