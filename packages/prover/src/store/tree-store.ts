// Beside the leaves, the store keeps the tree's peaks at regular sizes. From them, the tree can be
// rebuilt for any range, so trimming loses no proof and a restart reads no executed leaves.
import { setImmediate as nextTurn } from "node:timers/promises";
import { ProverError } from "@priority-tree/rpc";
import { PriorityTree } from "@priority-tree/tree";
import type { Hex } from "viem";
import { readPackedHashes } from "./operations.ts";
import { insertMany } from "./sql.ts";
import type { Scope } from "./tables.ts";

export const PEAKS_INTERVAL = 256;
const LEAVES_PER_READ = 16_384;

export interface StoredPeaks {
  treeSize: number;
  peaks: readonly Hex[];
}

export function insertPeaks({ db, chain }: Scope, list: readonly StoredPeaks[]): Promise<void> {
  return insertMany(db, "peaks", ["chain", "treeSize", "peaks"], list, ({ treeSize, peaks }) => [
    chain,
    treeSize,
    JSON.stringify(peaks),
  ]);
}

/** Stores the peaks that the tree passed since it had `oldSize` leaves. */
export function insertPeaksSince(scope: Scope, tree: PriorityTree, oldSize: number): Promise<void> {
  const list: StoredPeaks[] = [];
  for (
    let treeSize = oldSize - (oldSize % PEAKS_INTERVAL) + PEAKS_INTERVAL;
    treeSize <= tree.size;
    treeSize += PEAKS_INTERVAL
  ) {
    list.push({ treeSize, peaks: tree.peaksAt(treeSize) });
  }
  return insertPeaks(scope, list);
}

export async function deletePeaks({ db, chain }: Scope, side: "<" | ">", treeSize: number): Promise<void> {
  await db.deleteFrom("peaks").where("chain", "=", chain).where("treeSize", side, treeSize).execute();
}

/** The stored peaks of the largest size at or below `treeSize`. */
export async function readPeaks({ db, chain }: Scope, treeSize: number): Promise<StoredPeaks> {
  const row = await db
    .selectFrom("peaks")
    .selectAll()
    .where("chain", "=", chain)
    .where("treeSize", "<=", treeSize)
    .orderBy("treeSize", "desc")
    .limit(1)
    .executeTakeFirst();
  if (!row)
    throw new ProverError(
      `The database lacks chain ${chain}'s peaks for size ${treeSize}. Restore it, or start a new one.`,
    );
  return { treeSize: row.treeSize, peaks: JSON.parse(row.peaks) as Hex[] };
}

/** Appends stored leaves up to index `to`, and folds those below `trimTo` away as they pass. */
export async function extendTree(scope: Scope, tree: PriorityTree, trimTo: number, to: number): Promise<void> {
  for (;;) {
    const from = tree.totalOperations;
    tree.appendMany(await readPackedHashes(scope, { from, to: Math.min(to, from + LEAVES_PER_READ) }));
    tree.trim(Math.max(tree.firstRetained, Math.min(trimTo, tree.totalOperations)));
    if (tree.totalOperations >= to) return;
    await nextTurn();
  }
}

/** A tree that ends at index `to`, and can prove from index `from` on. */
export async function loadTree(scope: Scope, startIndex: number, from: number, to: number): Promise<PriorityTree> {
  const { treeSize, peaks } = await readPeaks(scope, from - startIndex);
  const tree = PriorityTree.fromPeaks({ startIndex, treeSize, peaks: [...peaks] });
  await extendTree(scope, tree, from, to);
  return tree;
}
