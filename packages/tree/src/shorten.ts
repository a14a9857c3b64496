import { InvalidArgumentError } from "./errors.ts";
import { HASH_BYTES, parseHashes, toHex, ZERO_HASH } from "./hash.ts";
import { half, isOdd, parseInteger } from "./integers.ts";
import type { Hex, Integer, Proof, ProofLike } from "./types.ts";

/** The levels at which the contract reads each path for the leaves `[from, to)`. It stops at the stored peaks. */
function levelsRead(from: number, to: number, treeSize: number): { left: number[]; right: number[] } {
  const left: number[] = [];
  const right: number[] = [];
  for (let level = 0, start = from, end = to, full = treeSize; ; level++) {
    const endsAtPeak = isOdd(full) && end === full;
    if (endsAtPeak) end--;
    if (start >= end) return { left, right };
    if (isOdd(start)) left.push(level);
    if (isOdd(end)) right.push(level);
    start = half(start);
    end = half(end + 1);
    full = half(full);
  }
}

function keepLevels(argument: string, path: unknown, levels: number[]): Hex[] {
  const packed = parseHashes(argument, path);
  const length = (levels.at(-1) ?? -1) + 1;
  if (packed.length < length * HASH_BYTES) {
    throw new InvalidArgumentError(argument, path, `a path of at least ${length} entries for this range`);
  }
  const kept = new Array<Hex>(length).fill(ZERO_HASH);
  for (const level of levels) kept[level] = toHex(packed, level * HASH_BYTES);
  return kept;
}

/**
 * The cheapest calldata for a proof whose first item is operation `from`: entries that the contract never reads
 * become zero, and each path stops after the last one read. The result is for `PriorityInbox` and our Solidity
 * library; Era's contract and `verifyRangeProof` need the full paths.
 */
export function shortenProof(proof: ProofLike, from: Integer, startIndex: Integer = 0): Proof {
  const items = parseHashes("proof.itemHashes", proof?.itemHashes);
  const itemHashes = proof.itemHashes.map((_, i) => toHex(items, i * HASH_BYTES));
  if (itemHashes.length === 0) return { treeSize: 0, leftPath: [], rightPath: [], itemHashes };

  const start = parseInteger("startIndex", startIndex);
  const treeSize = parseInteger("proof.treeSize", proof.treeSize, itemHashes.length);
  const latest = start + treeSize - itemHashes.length;
  const first = parseInteger("from", from, start, latest, "the items must lie within the proof's treeSize") - start;
  const { left, right } = levelsRead(first, first + itemHashes.length, treeSize);
  return {
    treeSize,
    leftPath: keepLevels("proof.leftPath", proof.leftPath, left),
    rightPath: keepLevels("proof.rightPath", proof.rightPath, right),
    itemHashes,
  };
}
