import { IMT } from "@zk-kit/imt";
import { startStopwatch } from "../../support/stopwatch.ts";
import { leafArray } from "../leaves.ts";
import { hex, keccak } from "./hash-wasm.ts";
import type { Build } from "./ours.ts";

/** It takes nodes of any type but no bytes as the padding leaf, so this text stands in for it. */
const PADDING = "padding";
const EMPTY_HASH = keccak();

function hashPair([left, right]: (Uint8Array | typeof PADDING)[]): Uint8Array {
  return keccak(left === PADDING ? EMPTY_HASH : left, right === PADDING ? EMPTY_HASH : right);
}

/** Gives it all leaves at once, its fastest way, and as bytes, so that it converts nothing. */
export default function build({ count }: { count: number }): Build {
  const leaves = leafArray(count);
  const elapsed = startStopwatch();
  const tree = new IMT(hashPair, Math.ceil(Math.log2(count)), PADDING, 2, leaves);
  return { seconds: elapsed(), root: hex(tree.root) };
}
