import { expect } from "chai";
import { network } from "hardhat";
import { decodeFunctionResult, encodeFunctionData } from "viem";
import { leaf, naivePeaks } from "../../packages/tree/test/naive-tree.ts";

export const { ethers } = await network.create();

export const leaves = (from, to) => Array.from({ length: to - from }, (_, i) => leaf(from + i));

/** The commitment to the first `treeSize` test leaves. */
export function commitmentOf({ treeSize = 0, startIndex = 0, firstUnexecuted = startIndex } = {}) {
  return { startIndex, treeSize, firstUnexecuted, peaks: naivePeaks(leaves(0, treeSize)) };
}

/** A tree that imported `treeSize` test leaves, and then appended more up to `size`. */
export async function deployTree({ window = undefined, size = 0, ...start } = {}) {
  const tree = await ethers.deployContract("TreeHarness");
  const commitment = commitmentOf(start);
  await (window === undefined ? tree.init(commitment) : tree.initWithWindow(commitment, window));
  await append(tree, leaves(commitment.treeSize, Math.max(size, commitment.treeSize)));
  return tree;
}

/**
 * Gives a function that calls the contract without a transaction. It goes round ethers, which is slow to encode
 * long arrays of hashes.
 */
export function callerOf(contract) {
  const abi = JSON.parse(contract.interface.formatJson());
  return async (functionName, ...args) => {
    const call = { to: contract.target, data: encodeFunctionData({ abi, functionName, args }) };
    return decodeFunctionResult({ abi, functionName, data: await contract.runner.provider.send("eth_call", [call]) });
  };
}

/** Appends to our harness or Era's, and returns the root after each hash. */
export async function append(tree, hashes) {
  const roots = [];
  for (let i = 0; i < hashes.length; i += 100) {
    const chunk = hashes.slice(i, i + 100);
    roots.push(...(await tree.appendAll.staticCall(chunk)));
    await tree.appendAll(chunk);
  }
  return roots;
}

/** Every non-empty `[from, to)` within `[first, end)`. */
export function allRanges(first, end) {
  const ranges = [];
  for (let from = first; from < end; from++) for (let to = from + 1; to <= end; to++) ranges.push([from, to]);
  return ranges;
}

/** Expects our harness or Era's to accept `prove(from, to)` for each range, and to move its head to `to`. */
export async function expectAccepted(tree, ranges, prove) {
  const call = callerOf(tree);
  for (let i = 0; i < ranges.length; i += 100) {
    const chunk = ranges.slice(i, i + 100);
    const heads = chunk.map(([from]) => from);
    const proofs = chunk.map(([from, to]) => prove(from, to));
    const ends = await call("consumeEach", heads, proofs);
    expect(ends.map(Number)).to.eql(chunk.map(([, to]) => to));
  }
}
