import { HASH_BYTES, hashAt, parseHashes, toHex } from "./hash.ts";
import { hasher } from "./keccak/index.ts";
import { EMPTY_HASH } from "./padding.ts";
import type { HashLike, Hex } from "./types.ts";

/**
 * A batch's `priorityOperationsHash`: starts from `keccak256("")`, then `h = keccak256(h ‖ hash)` for each operation.
 *
 * @example
 * rollingHash(tree.prove(from, to).itemHashes);
 */
export function rollingHash(hashes: readonly HashLike[]): Hex {
  const packed = parseHashes("hashes", hashes);
  let rolling = EMPTY_HASH;
  for (let i = 0; i * HASH_BYTES < packed.length; i++) rolling = hasher.hashPair(rolling, hashAt(packed, i));
  return toHex(rolling);
}
