import { InvalidCommitmentError } from "./errors.ts";
import { HASH_BYTES, parseHashes, toHex } from "./hash.ts";
import { heightOf, parseInteger, peakLevels } from "./integers.ts";
import { PriorityTree } from "./priority-tree.ts";
import type { Commitment, HashLike, Integer } from "./types.ts";

/** zkSync Era's `PriorityTreeCommitment`. Its two leaf indices count from `startIndex`. */
export interface EraCommitment {
  nextLeafIndex: Integer;
  startIndex: Integer;
  unprocessedIndex: Integer;
  /** By level: the latest full left-hand node. The last entry is the root. */
  sides: readonly HashLike[];
}

/** Converts Era's commitment to ours, and checks that the peaks taken from `sides` give the root that ends it. */
export function commitmentFromEra(era: EraCommitment): Commitment {
  const startIndex = parseInteger("startIndex", era?.startIndex);
  const treeSize = parseInteger("nextLeafIndex", era.nextLeafIndex);
  const executed = parseInteger("unprocessedIndex", era.unprocessedIndex, 0, treeSize);
  const sides = parseHashes("sides", era.sides);
  const height = heightOf(treeSize);
  if (era.sides.length !== height + 1) {
    throw new InvalidCommitmentError(treeSize, `it has ${era.sides.length} sides instead of ${height + 1}`);
  }

  // Sides at the other levels are stale. A full tree's one peak is the last side, its root.
  const peaks = peakLevels(treeSize).map((level) => toHex(sides, level * HASH_BYTES));
  const root = PriorityTree.fromPeaks({ startIndex, treeSize, peaks }).root();
  const stated = toHex(sides, height * HASH_BYTES);
  if (root !== stated) throw new InvalidCommitmentError(treeSize, `its sides give the root ${root}, not ${stated}`);
  return { startIndex, treeSize, firstUnexecuted: startIndex + executed, peaks };
}
