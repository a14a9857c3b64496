import type { Proof } from "@priority-tree/tree";
import { concat, type Hex, keccak256, zeroHash } from "viem";

/**
 * Cuts a proof with full paths into one for each run of `counts` items, all against the same root. `first` is the leaf
 * position of its first item. As in what Era's server sends, unused entries are zero, and no items have no paths.
 */
export function splitProof(proof: Proof, first: number, counts: number[]): Omit<Proof, "treeSize">[] {
  const rows = rowsOf(proof, first);
  let end = 0;
  return counts.map((count) => {
    const start = end;
    end += count;
    const siblings = (item: number, side: -1 | 1): Hex[] =>
      (count === 0 ? [] : rows).map((row, level) => {
        const position = Math.floor((first + item) / 2 ** level);
        const sibling = position % 2 === 0 ? 1 : -1;
        return sibling === side ? (row.nodes[position + side - row.start] as Hex) : zeroHash;
      });
    const itemHashes = proof.itemHashes.slice(start, end);
    return { leftPath: siblings(start, -1), rightPath: siblings(end - 1, 1), itemHashes };
  });
}

/** At each level below the root, the nodes above the items, with the siblings that make whole pairs of them. */
function rowsOf({ leftPath, rightPath, itemHashes }: Proof, first: number): { start: number; nodes: Hex[] }[] {
  let [position, above] = [first, itemHashes];
  return leftPath.map((left, level) => {
    const start = position - (position % 2);
    const nodes = start < position ? [left, ...above] : [...above];
    if (nodes.length % 2 === 1) nodes.push(rightPath[level] as Hex);
    position = start / 2;
    above = Array.from({ length: nodes.length / 2 }, (_, at) => keccak256(concat(nodes.slice(2 * at, 2 * at + 2))));
    return { start, nodes };
  });
}
