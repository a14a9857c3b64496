// The naive twin: keeps every leaf and rehashes everything. It shares no code with the real trees.
import { keccak_256 } from "@noble/hashes/sha3.js";
import { LRUCache } from "lru-cache";

type Hex = `0x${string}`;

export const ZERO: Hex = `0x${"0".repeat(64)}`;

/** The exhaustive tests ask for the same few hashes a million times. */
const hashes = new LRUCache<string, Hex>({
  max: 50_000,
  memoMethod: (digits) => `0x${Buffer.from(keccak_256(Buffer.from(digits, "hex"))).toString("hex")}`,
});

/** keccak256 of the given hex values, joined. */
export function keccak(...parts: Hex[]): Hex {
  return hashes.memo(parts.map((part) => part.slice(2)).join(""));
}

/** keccak256(uint256(i)), the leaves of Era's own tests. */
export function leaf(i: number): Hex {
  return keccak(`0x${i.toString(16).padStart(64, "0")}`);
}

/** Every row of the tree, from the padded leaves up to the root. */
function rowsOf(leaves: Hex[]): Hex[][] {
  let width = 1;
  while (width < leaves.length) width *= 2;
  let row = [...leaves, ...Array(width - leaves.length).fill(keccak())];
  const rows = [row];
  while (row.length > 1) {
    const below = row;
    row = Array.from({ length: below.length / 2 }, (_, i) => keccak(below[2 * i], below[2 * i + 1]));
    rows.push(row);
  }
  return rows;
}

export function naiveRoot(leaves: Hex[]): Hex {
  return leaves.length === 0 ? ZERO : rowsOf(leaves).at(-1)[0];
}

/** Roots of the full subtrees that make up the leaves, highest first. */
export function naivePeaks(leaves: Hex[]): Hex[] {
  if (leaves.length === 0) return [];
  let width = 1;
  while (width * 2 <= leaves.length) width *= 2;
  return [naiveRoot(leaves.slice(0, width)), ...naivePeaks(leaves.slice(width))];
}

/** The proof of the leaf positions `[from, to)`, with full paths and zero in unused entries, as Era writes it. */
export function naiveProof(leaves: Hex[], from: number, to: number) {
  if (from === to) return { treeSize: 0, leftPath: [], rightPath: [], itemHashes: [] };
  const rows = rowsOf(leaves).slice(0, -1);
  return {
    treeSize: leaves.length,
    leftPath: rows.map((row, level) => ((from >> level) % 2 === 1 ? row[(from >> level) - 1] : ZERO)),
    rightPath: rows.map((row, level) => (((to - 1) >> level) % 2 === 0 ? row[((to - 1) >> level) + 1] : ZERO)),
    itemHashes: leaves.slice(from, to),
  };
}
