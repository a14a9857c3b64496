export type Hex = `0x${string}`;

/** A hash as callers may give it: 32 bytes, or 0x and 64 hex digits. */
export type HashLike = string | Uint8Array;

/** A whole number as callers may give it. Contract reads return bigints. */
export type Integer = number | bigint;

/** Shows that `itemHashes` are consecutive leaves of the tree of `treeSize` leaves. */
export interface Proof {
  treeSize: number;
  /** By level, from the leaves up: the left sibling on the first item's path, or zero where there is none. */
  leftPath: Hex[];
  /** By level, from the leaves up: the right sibling on the last item's path, or zero where there is none. */
  rightPath: Hex[];
  itemHashes: Hex[];
}

/** A `Proof` as it may come from JSON or from decoded calldata. */
export interface ProofLike {
  treeSize: Integer;
  leftPath: readonly HashLike[];
  rightPath: readonly HashLike[];
  itemHashes: readonly HashLike[];
}

/** All that a tree needs to go on appending. */
export interface Commitment {
  startIndex: number;
  treeSize: number;
  firstUnexecuted: number;
  /** Roots of the full subtrees that make up `treeSize`, highest first. */
  peaks: Hex[];
}
