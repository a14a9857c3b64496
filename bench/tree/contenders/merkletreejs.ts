import { MerkleTree } from "merkletreejs";
import { startStopwatch } from "../../support/stopwatch.ts";
import { leafArray } from "../leaves.ts";
import { hex, keccak } from "./hash-wasm.ts";
import type { Build } from "./ours.ts";

/** It has no padding, so it reaches Era's root only if `count` is a power of two. */
export default function build({ count }: { count: number }): Build {
  const leaves = leafArray(count);
  const elapsed = startStopwatch();
  const tree = new MerkleTree(leaves, (pair: Buffer) => Buffer.from(keccak(pair)));
  return { seconds: elapsed(), root: hex(tree.getRoot()) };
}
