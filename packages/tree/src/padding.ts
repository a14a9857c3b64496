import { parseHash } from "./hash.ts";
import { hasher } from "./keccak/index.ts";

/** keccak256(""): the padding leaf, and the start of a rolling hash. */
export const EMPTY_HASH = parseHash("hash", "0xc5d2460186f7233c927e7db2dcc703c0e500b653ca82273b7bfad8045d85a470");

const paddings = [EMPTY_HASH];

/** The root of a subtree of this height that holds padding only. May overwrite the hasher's last result. */
export function paddingAt(level: number): Uint8Array {
  while (paddings.length <= level) {
    const below = paddings.at(-1) as Uint8Array;
    paddings.push(hasher.hashPair(below, below).slice());
  }
  return paddings[level] as Uint8Array;
}
