import { MerkleTree } from "merkletreejs";
import { startStopwatch } from "../../support/stopwatch.ts";
import { leafArray } from "../leaves.ts";
import { hex, keccak } from "./hash-wasm.ts";
import type { Build } from "./ours.ts";

/** The root with Era's padding, from the full subtrees of a tree that was built without any. */
function paddedRoot(layers: Buffer[][], count: number): Uint8Array {
  if (Number.isInteger(Math.log2(count))) return layers.at(-1)?.[0] as Buffer;
  let padding = keccak();
  let edge = padding;
  for (const [level, layer] of layers.slice(0, -1).entries()) {
    const full = count >> level;
    edge = full % 2 === 1 ? keccak(layer[full - 1] as Buffer, edge) : keccak(edge, padding);
    padding = keccak(padding, padding);
  }
  return edge;
}

/**
 * It reaches Era's root only if its leaves are `padded` to a power of two, which costs it more hashes than we do.
 * So it is also timed without, and that root is finished here, off the clock.
 */
export default function build({ count, padded }: { count: number; padded: boolean }): Build {
  const padding = new Array(padded ? 2 ** Math.ceil(Math.log2(count)) - count : 0).fill(Buffer.from(keccak()));
  const leaves = leafArray(count).concat(padding);
  const elapsed = startStopwatch();
  const tree = new MerkleTree(leaves, (pair: Buffer) => Buffer.from(keccak(pair)));
  return { seconds: elapsed(), root: hex(paddedRoot(tree.getLayers(), leaves.length)) };
}
