import { isBytes } from "@noble/hashes/utils.js";
import { InvalidArgumentError, InvalidCommitmentError, ZeroLeafError } from "./errors.ts";
import { findZeroHash, HASH_BYTES, parseHash, parseHashes } from "./hash.ts";
import { parseInteger, peakLevels } from "./integers.ts";
import { Nodes } from "./nodes.ts";
import { decodeSnapshot, encodeSnapshot } from "./snapshot.ts";
import type { HashLike, Hex, Integer, Proof } from "./types.ts";

const MAX_INDEX = Number.MAX_SAFE_INTEGER;
const RETAINED = "the operations that the tree retains";

/** Spares `append` an allocation. */
const parsedLeaf = new Uint8Array(HASH_BYTES);

/**
 * The append-only Merkle tree of a rollup's priority operations, with the same roots as the contract's.
 *
 * Indices are absolute and ranges are half-open; only a `treeSize` counts from `startIndex`. Always:
 * `startIndex ≤ firstRetained ≤ totalOperations`. A call that throws changes nothing, and no buffer is shared with
 * the caller. Memory is O(retained + height), and a proof costs O(items + height).
 *
 * @example
 * const tree = new PriorityTree();
 * for (const hash of hashes) tree.append(hash);
 * const proof = tree.prove(0, 7);
 * tree.trim(7); // once that batch is final
 */
export class PriorityTree {
  readonly #startIndex: number;
  #nodes = new Nodes(0, new Uint8Array());

  /** An empty tree, whose first leaf will be operation `startIndex`. */
  constructor(options: { startIndex?: Integer } = {}) {
    // `new PriorityTree(5)` must not quietly start at 0.
    if (typeof options !== "object" || options === null || Array.isArray(options)) {
      throw new InvalidArgumentError("options", options, "an object such as { startIndex: 0 }");
    }
    this.#startIndex = parseInteger("startIndex", options.startIndex ?? 0);
  }

  /** A tree that goes on from a commitment. Its first `treeSize` leaves count as trimmed. */
  static fromPeaks(commitment: { startIndex?: Integer; treeSize: Integer; peaks: readonly HashLike[] }): PriorityTree {
    const tree = new PriorityTree(commitment);
    const treeSize = parseInteger("treeSize", commitment?.treeSize, 0, MAX_INDEX - tree.#startIndex);
    const peaks = parseHashes("peaks", commitment.peaks);
    const expected = peakLevels(treeSize).length;
    if (commitment.peaks.length !== expected) {
      throw new InvalidCommitmentError(treeSize, `it has ${commitment.peaks.length} peaks instead of ${expected}`);
    }
    const zero = findZeroHash(peaks);
    if (zero >= 0) throw new InvalidCommitmentError(treeSize, `peak ${zero} is zero`);
    tree.#nodes = new Nodes(treeSize, peaks);
    return tree;
  }

  /** The tree that `snapshot()` saved. Damaged bytes are refused. */
  static restore(snapshot: Uint8Array): PriorityTree {
    const { startIndex, nodes } = decodeSnapshot(snapshot);
    const tree = new PriorityTree({ startIndex });
    tree.#nodes = nodes;
    return tree;
  }

  /** The index of the first leaf. */
  get startIndex(): number {
    return this.#startIndex;
  }

  /** The number of leaves, trimmed ones included. */
  get size(): number {
    return this.#nodes.size;
  }

  /** The index that the next leaf will get. */
  get totalOperations(): number {
    return this.#startIndex + this.#nodes.size;
  }

  /** The index of the first leaf that is not trimmed. */
  get firstRetained(): number {
    return this.#startIndex + this.#nodes.trimmed;
  }

  /** About how much memory the tree holds, for sizing a cache. Never zero. */
  get byteLength(): number {
    return this.#nodes.byteLength;
  }

  /** Appends one operation's hash and returns its index. */
  append(hash: HashLike): number {
    const index = this.totalOperations;
    this.#appendLeaves(parseHash("hash", hash, parsedLeaf));
    return index;
  }

  /** Appends hashes that are packed into one buffer, 32 bytes each. Several times faster than one by one. */
  appendMany(packedLeaves: Uint8Array): void {
    if (!isBytes(packedLeaves) || packedLeaves.length % HASH_BYTES !== 0) {
      throw new InvalidArgumentError("packedLeaves", packedLeaves, "a Uint8Array with 32 bytes for each leaf");
    }
    this.#appendLeaves(packedLeaves);
  }

  /** The root over all leaves. The empty tree's is zero. */
  root(): Hex {
    return this.#nodes.rootAt(this.size);
  }

  /** The root that the tree had with `treeSize` leaves: any size from the trimmed one up. */
  rootAt(treeSize: Integer): Hex {
    return this.#nodes.rootAt(this.#parseSize(treeSize));
  }

  /** The peaks that the tree had with `treeSize` leaves, highest first: any size from the trimmed one up. */
  peaksAt(treeSize: Integer): Hex[] {
    return this.#nodes.peaksAt(this.#parseSize(treeSize));
  }

  /**
   * Proves the operations `[from, to)` against the root at `treeSize`, with full paths as Era writes them.
   * An empty range has the empty proof, also where it lies before the retained leaves.
   */
  prove(from: Integer, to: Integer, treeSize: Integer = this.size): Proof {
    const end = parseInteger("to", to, 0, this.totalOperations, "the operations appended so far");
    if (parseInteger("from", from, 0, end, "a range is [from, to)") === end) {
      return { treeSize: 0, leftPath: [], rightPath: [], itemHashes: [] };
    }
    const first = this.#parseRetained("from", from);
    const last = end - this.#startIndex;
    const size = parseInteger("treeSize", treeSize, last, this.size, "the sizes that cover the range");
    return this.#nodes.prove(first, last, size);
  }

  /** Folds the operations before `to` into their peaks and frees them, for good. Those gone already stay gone. */
  trim(to: Integer): void {
    const end = parseInteger("to", to, 0, this.totalOperations, "the operations appended so far");
    if (end > this.firstRetained) this.#nodes.trim(end - this.#startIndex);
  }

  /** Removes the operations from `to` on, as after a reorg. Trimmed operations cannot be removed. */
  truncate(to: Integer): void {
    this.#nodes.truncate(this.#parseRetained("to", to));
  }

  /** The whole state as versioned bytes with a checksum: 32 bytes for each retained leaf, and the peaks. */
  snapshot(): Uint8Array {
    return encodeSnapshot(this.#startIndex, this.#nodes);
  }

  #appendLeaves(leaves: Uint8Array): void {
    parseInteger("totalOperations", this.totalOperations + leaves.length / HASH_BYTES);
    const zero = findZeroHash(leaves);
    if (zero >= 0) throw new ZeroLeafError(this.totalOperations + zero);
    this.#nodes.append(leaves);
  }

  /** The leaf position of an index from `firstRetained` to `totalOperations`. */
  #parseRetained(argument: string, index: Integer): number {
    return parseInteger(argument, index, this.firstRetained, this.totalOperations, RETAINED) - this.#startIndex;
  }

  #parseSize(treeSize: Integer): number {
    return parseInteger("treeSize", treeSize, this.#nodes.trimmed, this.size, "the trimmed size to the current one");
  }
}
