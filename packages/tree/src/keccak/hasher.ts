/** keccak256 of 64-byte inputs, the only kind that a tree hashes. Results are valid until the hasher's next call. */
export interface PairHasher {
  /** Hashes `left ‖ right`. */
  hashPair(left: Uint8Array, right: Uint8Array): Uint8Array;
  /** Hashes a row of at most `MAX_PAIRS` pairs of nodes into the row of their parents. */
  hashRow(row: Uint8Array): Uint8Array;
}

export const PAIR_BYTES = 64;

/** V8 does not optimise a WebAssembly call that is already running, so long rows are hashed in short calls. */
export const MAX_PAIRS = 512;
