import { HASH_BYTES, hashAt, parseHash, parseHashes, toHex } from "./hash.ts";
import { half, heightOf, isOdd, parseInteger } from "./integers.ts";
import { MAX_PAIRS, PAIR_BYTES } from "./keccak/hasher.ts";
import { hasher } from "./keccak/index.ts";
import type { HashLike, Integer, ProofLike } from "./types.ts";

/** A root does not bind its size: padding or inner nodes could pass as leaves. So both must come from the chain. */
export interface TrustedRoot {
  root: HashLike;
  treeSize: Integer;
  startIndex?: Integer;
}

const CALL_BYTES = MAX_PAIRS * PAIR_BYTES;

/** Climbs from the items, the first at leaf position `first`, to the root that they and the paths imply. */
function foldRange(items: Uint8Array, first: number, leftPath: Uint8Array, rightPath: Uint8Array): Uint8Array {
  // One buffer serves every level: the row sits after a free slot for its left sibling, and before one for its right.
  const row = new Uint8Array(items.length + 2 * HASH_BYTES);
  row.set(items, HASH_BYTES);
  let length = items.length;
  for (let level = 0, position = first; level * HASH_BYTES < leftPath.length; level++, position = half(position)) {
    row.set(hashAt(leftPath, level));
    row.set(hashAt(rightPath, level), HASH_BYTES + length);
    const start = isOdd(position) ? 0 : HASH_BYTES;
    const pairs = row.slice(start, start + Math.ceil((HASH_BYTES + length - start) / PAIR_BYTES) * PAIR_BYTES);
    for (let done = 0; done < pairs.length; done += CALL_BYTES) {
      row.set(hasher.hashRow(pairs.subarray(done, done + CALL_BYTES)), HASH_BYTES + done / 2);
    }
    length = pairs.length / 2;
  }
  return hashAt(row, 1);
}

function holds(proof: ProofLike, from: Integer, trusted: TrustedRoot): boolean {
  const root = toHex(parseHash("root", trusted?.root));
  const treeSize = parseInteger("treeSize", trusted.treeSize);
  const first = parseInteger("from", from) - parseInteger("startIndex", trusted.startIndex ?? 0);
  const claimedSize = parseInteger("proof.treeSize", proof?.treeSize);
  const leftPath = parseHashes("leftPath", proof.leftPath);
  const rightPath = parseHashes("rightPath", proof.rightPath);
  const items = parseHashes("itemHashes", proof.itemHashes);

  if (first + proof.itemHashes.length > treeSize || leftPath.length !== rightPath.length) return false;
  if (items.length === 0) return claimedSize === 0 && leftPath.length === 0;
  if (first < 0 || claimedSize !== treeSize || proof.leftPath.length !== heightOf(treeSize)) return false;
  return toHex(foldRange(items, first, leftPath, rightPath)) === root;
}

/**
 * Whether `proof.itemHashes` are the operations from index `from` on, in the tree with the trusted root and size.
 * It needs full paths, so not the result of `shortenProof`. Malformed input gives `false`, never an error.
 * The empty proof claims nothing, and passes as it does on chain: compare the number of items with the one expected.
 *
 * @example
 * verifyRangeProof(tree.prove(3, 5), 3, { root: tree.root(), treeSize: tree.size }); // true
 */
export function verifyRangeProof(proof: ProofLike, from: Integer, trusted: TrustedRoot): boolean {
  try {
    return holds(proof, from, trusted);
  } catch {
    // A proof comes from anyone. Whatever cannot be parsed, or is too large to hold, proves nothing.
    return false;
  }
}
