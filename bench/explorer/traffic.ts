// The benchmark's chain, as functions of an index. Each filter matches equally many rows of a page at every size.
import { hash } from "node:crypto";
import type { Hex } from "viem";

export const CHAIN = 270;
/** Block `n` holds the `n`-th run of this many operations, and executes the run of `EXECUTION_LAG` blocks before. */
export const PER_BLOCK = 250;
export const EXECUTION_LAG = 4;

const digest = (text: string): Hex => `0x${hash("sha256", text)}`;

export const account = (name: string): Hex => digest(name).slice(0, 42) as Hex;
export const hashOf = (index: number): Hex => digest(`operation ${index}`);
export const transactionOf = (index: number): Hex => digest(`transaction ${index >> 1}`);
export const timeOf = (block: number): number => 1_750_000_000 + 12 * block;

const isBridges = (index: number): boolean => (index < 8 ? index % 4 === 0 : index % 10 !== 1);

/** How many of the first `operations`, a multiple of ten, the bridge sent. */
export const sentByBridge = (operations: number): number => (operations / 10) * 9 - 5;

/** Nine in ten are a bridge's. The rare sender and target appear only at the start, furthest from the newest page. */
export function partiesOf(index: number): { sender: Hex; target: Hex } {
  const sender = isBridges(index) ? "bridge" : index < 8 ? "rare sender" : `user ${index % 5003}`;
  const target = index < 8 ? "rare target" : isBridges(index) ? "vault" : `app ${index % 3}`;
  return { sender: account(sender), target: account(target) };
}

export function hashesOfBlock(block: number): Hex[] {
  return Array.from({ length: PER_BLOCK }, (_, offset) => hashOf((block - 1) * PER_BLOCK + offset));
}
