// An inbox's state, beside what it should stand for, and the rules for which proofs it should take.
import type { Word } from "./evm/terms.ts";
import type { World } from "./evm/transaction.ts";
import { type Peak, peaksOf, type TrueTree } from "./true-tree.ts";

export interface Queue {
  world: World;
  tree: TrueTree;
  window: bigint;
  size: bigint;
  /** The position of the first operation that is pending. */
  head: bigint;
  /** Each subtree that was appended or imported, by where it ends. */
  subtreeEnds: ReadonlySet<bigint>;
  lastBatch: bigint;
  /** The last batch's commitment, if it is known. */
  parent: Word | undefined;
  hasVerifier: boolean;
}

/** The lengths in a `Proof`, which with its size are all that is not unknown. */
export interface ProofShape {
  treeSize: bigint;
  left: bigint;
  right: bigint;
  items: bigint;
}

/** Whether the inbox should have these peaks of `treeSize`: by default all, which makes the size known. */
export function hasPeaks(queue: Queue, treeSize: bigint, peaks: Peak[] = peaksOf(treeSize)): boolean {
  const { size, window, subtreeEnds } = queue;
  const isInWindow = treeSize <= size && (size - treeSize < window || treeSize % window === 0n);
  return isInWindow && peaks.every(({ to }) => subtreeEnds.has(to));
}

/** The shape with the shortest paths for `items` leaves from `from` on, unless the size does not hold them. */
export function shortestProof(from: bigint, items: bigint, treeSize: bigint): ProofShape | undefined {
  if (items === 0n) return { treeSize: 0n, left: 0n, right: 0n, items };
  const peaks = peaksOver(from, items, treeSize);
  const [first, last] = [peaks[0], peaks.at(-1)];
  if (!first || !last || from + items > treeSize) return undefined;
  // A path must reach the level of the largest subtree that lies between the range and the edge of its peak.
  const reach = (leaves: bigint): bigint => (peaksOf(leaves)[0]?.level ?? -1n) + 1n;
  return { treeSize, left: reach(from - first.from), right: reach(last.to - from - items), items };
}

/** Whether a true proof of this shape, for the leaves from `from` on, should pass. */
export function isValidProof(queue: Queue, from: bigint, { treeSize, left, right, items }: ProofShape): boolean {
  if (items === 0n) return treeSize === 0n && left === 0n && right === 0n;
  const shortest = shortestProof(from, items, treeSize);
  if (!shortest || left < shortest.left || right < shortest.right) return false;
  return hasPeaks(queue, treeSize, peaksOver(from, items, treeSize));
}

function peaksOver(from: bigint, items: bigint, treeSize: bigint): Peak[] {
  return peaksOf(treeSize).filter((peak) => peak.from < from + items && from < peak.to);
}
