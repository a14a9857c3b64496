import { IMT, type IMTNode } from "@zk-kit/imt";
import { startStopwatch } from "../../support/stopwatch.ts";
import { leafArray } from "../leaves.ts";
import { hex, keccak } from "./hash-wasm.ts";
import type { Build } from "./ours.ts";

/** It passes bytes through as nodes, though its types deny it. Only the padding leaf is checked, so text stands in. */
const PADDING = "padding";
const EMPTY_HASH = keccak();

const asNode = (bytes: Uint8Array): IMTNode => bytes as unknown as IMTNode;
const asBytes = (node: unknown): Uint8Array => (node === PADDING ? EMPTY_HASH : (node as Uint8Array));
const hashPair = (pair: IMTNode[]): IMTNode => asNode(keccak(asBytes(pair[0]), asBytes(pair[1])));

/** Gives it all leaves at once, its fastest way, and as bytes, so that it converts nothing. */
export default function build({ count }: { count: number }): Build {
  const leaves = leafArray(count).map(asNode);
  const elapsed = startStopwatch();
  const tree = new IMT(hashPair, Math.ceil(Math.log2(count)), PADDING, 2, leaves);
  return { seconds: elapsed(), root: hex(asBytes(tree.root)) };
}
