import { keccak_256 } from "@noble/hashes/sha3.js";
import { HASH_BYTES } from "../hash.ts";
import { PAIR_BYTES, type PairHasher } from "./hasher.ts";

/** The fallback, in plain JavaScript. */
export const plainHasher: PairHasher = {
  hashPair(left, right): Uint8Array {
    return keccak_256.create().update(left).update(right).digest();
  },

  hashRow(row): Uint8Array {
    const parents = new Uint8Array(row.length / 2);
    for (let pair = 0; pair * PAIR_BYTES < row.length; pair++) {
      parents.set(keccak_256(row.subarray(pair * PAIR_BYTES, (pair + 1) * PAIR_BYTES)), pair * HASH_BYTES);
    }
    return parents;
  },
};
