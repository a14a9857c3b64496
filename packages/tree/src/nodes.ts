import { HASH_BYTES, hashAt, toHex, ZERO_HASH } from "./hash.ts";
import { half, heightOf, isOdd, peakLevels } from "./integers.ts";
import { hasher } from "./keccak/index.ts";
import { paddingAt } from "./padding.ts";
import { Row } from "./row.ts";
import type { Hex, Proof } from "./types.ts";

/**
 * The nodes of a tree, addressed by leaf position. Arguments are trusted: `PriorityTree` checks them.
 *
 * Only the roots of full subtrees are stored, since they never change. Each level keeps those from the left sibling
 * of leaf `trimmed`'s ancestor onwards: the peaks of `trimmed`, and all that lies to their right. That is enough for
 * the peaks of any later size and for any path of a retained leaf.
 */
export class Nodes {
  readonly #rows: Row[] = [];
  #trimmed: number;
  /** The right edge last computed. Proofs tend to come in runs against one size, and appends leave it valid. */
  #edge: { size: number; nodes: Uint8Array } | undefined;

  /** Starts from the packed peaks of `size`, highest first. */
  constructor(size: number, peaks: Uint8Array) {
    this.#trimmed = size;
    let unplaced = peaks.length / HASH_BYTES;
    let count = size;
    do {
      const row = new Row(2 * half(count));
      if (isOdd(count)) row.push(hashAt(peaks, --unplaced));
      this.#rows.push(row);
      count = half(count);
    } while (count > 0);
  }

  get size(): number {
    return this.#row(0).end;
  }

  /** The number of leaves that have been folded away. */
  get trimmed(): number {
    return this.#trimmed;
  }

  get byteLength(): number {
    return this.#rows.reduce((sum, row) => sum + row.byteLength, this.#edge?.nodes.length ?? 0);
  }

  /** Appends packed leaves, then hashes level by level each pair that they complete. */
  append(leaves: Uint8Array): void {
    let row = this.#row(0);
    row.push(leaves);
    for (let level = 1; row.end > 1; level++) {
      if (level === this.#rows.length) this.#rows.push(new Row(0));
      const parents = this.#row(level);
      const end = half(row.end);
      if (parents.end === end) return;
      while (parents.end < end) parents.push(hasher.hashRow(row.view(2 * parents.end, 2 * end)));
      row = parents;
    }
  }

  trim(position: number): void {
    let ancestor = position;
    let previous = this.#trimmed;
    // Above the level where the old and the new boundary meet, there is nothing new to drop.
    for (let level = 0; ancestor !== previous; level++) {
      ancestor = half(ancestor);
      previous = half(previous);
      this.#row(level).dropBefore(2 * ancestor);
    }
    this.#trimmed = position;
  }

  truncate(size: number): void {
    let count = size;
    for (const row of this.#rows) {
      row.dropFrom(count);
      count = half(count);
    }
    this.#edge = undefined;
  }

  /** Copies the retained leaves into `target`. */
  copyLeavesTo(target: Uint8Array): void {
    this.#row(0).copyTo(target, this.#trimmed);
  }

  peaksAt(size: number): Hex[] {
    return peakLevels(size).map((level) => this.#row(level).hex(Math.floor(size / 2 ** level) - 1));
  }

  rootAt(size: number): Hex {
    if (size === 0) return ZERO_HASH;
    const height = heightOf(size);
    return size === 2 ** height ? this.#row(height).hex(0) : toHex(this.#edgeAt(size), height * HASH_BYTES);
  }

  /** Proves the leaves `[from, to)`, at least one, in the tree of `size` leaves. */
  prove(from: number, to: number, size: number): Proof {
    const proof: Proof = { treeSize: size, leftPath: [], rightPath: [], itemHashes: [] };
    const leaves = this.#row(0);
    for (let position = from; position < to; position++) proof.itemHashes.push(leaves.hex(position));

    const height = heightOf(size);
    for (let level = 0, first = from, last = to - 1, full = size; level < height; level++) {
      const row = this.#row(level);
      proof.leftPath.push(isOdd(first) ? row.hex(first - 1) : ZERO_HASH);
      if (isOdd(last)) proof.rightPath.push(ZERO_HASH);
      else if (last + 1 < full) proof.rightPath.push(row.hex(last + 1));
      else if (last + 1 === full) proof.rightPath.push(toHex(this.#edgeAt(size), level * HASH_BYTES));
      else proof.rightPath.push(toHex(paddingAt(level)));
      first = half(first);
      last = half(last);
      full = half(full);
    }
    return proof;
  }

  /** Packed by level: the first node that is not full in the tree of `size` leaves, its gap filled with padding. */
  #edgeAt(size: number): Uint8Array {
    if (this.#edge?.size === size) return this.#edge.nodes;
    const height = heightOf(size);
    const nodes = new Uint8Array((height + 1) * HASH_BYTES);
    nodes.set(paddingAt(0));
    for (let level = 0, full = size; level < height; level++, full = half(full)) {
      const below = hashAt(nodes, level);
      const parent = isOdd(full)
        ? hasher.hashPair(this.#row(level).view(full - 1, full), below)
        : hasher.hashPair(below, paddingAt(level));
      nodes.set(parent, (level + 1) * HASH_BYTES);
    }
    this.#edge = { size, nodes };
    return nodes;
  }

  #row(level: number): Row {
    return this.#rows[level] as Row;
  }
}
