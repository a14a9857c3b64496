// How each queue is started, and what its `execute` takes.
import { type Hex, PriorityTree, type Proof, rollingHash, shortenProof } from "@priority-tree/tree";
import { keccak256, toHex, zeroHash } from "viem";

export interface Contender {
  name: string;
  contract: string;
  /** The constructor's argument, for a queue that has taken and executed `size` operations. */
  start(size: number): unknown;
  /** The arguments of `execute`. `history` is every hash appended since the start, up to the batch's end. */
  execution(proof: Proof, from: number, history: Hex[]): unknown[];
}

/** Stands for the hash of operation `index`. */
export function hashOf(index: number): Hex {
  return keccak256(toHex(index, { size: 32 }));
}

/** The commitment of a tree whose `size` operations are all executed. Gas does not depend on the peaks' values. */
export function commitmentAt(size: number): { startIndex: 0; treeSize: number; firstUnexecuted: number; peaks: Hex[] } {
  const peaks = bitsOf(size).flatMap((bit, level) => (bit ? [hashOf(level)] : []));
  return { startIndex: 0, treeSize: size, firstUnexecuted: size, peaks: peaks.reverse() };
}

/** Lowest first. */
function bitsOf(size: number): boolean[] {
  return [...size.toString(2)].reverse().map((digit) => digit === "1");
}

export const ours: Contender = {
  name: "Ours",
  contract: "OurTree",
  start: commitmentAt,
  execution: (proof, from) => [shortenProof(proof, from), rollingHash(proof.itemHashes)],
};

export const eraTree: Contender = {
  name: "Era's tree",
  contract: "EraTree",
  // For a size that is no power of two. A level without a peak holds a stale node, as in a tree that grew.
  start(size) {
    const sides = [...bitsOf(size).map((_, level) => hashOf(level)), PriorityTree.fromPeaks(commitmentAt(size)).root()];
    return { nextLeafIndex: size, startIndex: 0, unprocessedIndex: size, sides };
  },
  // Era's server sends zero for the entries that are not read, which is cheaper.
  execution({ leftPath, rightPath, itemHashes }, from) {
    const [first, last] = [bitsOf(from), bitsOf(from + itemHashes.length - 1)];
    const proof = {
      leftPath: leftPath.map((node, level) => (first[level] ? node : zeroHash)),
      rightPath: rightPath.map((node, level) => (last[level] ? zeroHash : node)),
      itemHashes,
    };
    return [proof, rollingHash(itemHashes)];
  },
};

const eraQueue: Contender = {
  name: "Era's queue",
  contract: "EraQueue",
  start: (size) => size,
  execution: ({ itemHashes }) => [itemHashes.length, rollingHash(itemHashes)],
};

const rollingQueue: Contender = {
  name: "Rolling hash",
  contract: "RollingQueue",
  start: (size) => size,
  execution: ({ itemHashes }, _, history) => [itemHashes.length, rollingHash(history)],
};

export const contenders = [ours, eraTree, eraQueue, rollingQueue];
