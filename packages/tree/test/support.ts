import { expect } from "chai";
import { PriorityTree } from "../src/index.ts";
import { leaf } from "./naive-tree.ts";

export const SEED = 324;
export const EMPTY_PROOF = { treeSize: 0, leftPath: [], rightPath: [], itemHashes: [] };

export const leaves = (count, first = 0) => Array.from({ length: count }, (_, i) => leaf(first + i));
export const pack = (hashes) => Buffer.from(hashes.map((hash) => hash.slice(2)).join(""), "hex");
export const trusted = (tree) => ({ root: tree.root(), treeSize: tree.size, startIndex: tree.startIndex });

export function treeOf(hashes, startIndex = 0) {
  const tree = new PriorityTree({ startIndex });
  tree.appendMany(pack(hashes));
  return tree;
}

/** Every non-empty `[from, to)` within `size`. */
export function* ranges(size) {
  for (let from = 0; from < size; from++) {
    for (let to = from + 1; to <= size; to++) yield [from, to];
  }
}

/** Expects an error of this class with these fields, and returns it. */
export function expectError(action, type, fields = {}) {
  try {
    action();
  } catch (error) {
    expect(error).to.be.instanceOf(type);
    expect(error).to.deep.include({ name: type.name, ...fields });
    return error;
  }
  expect.fail(`expected ${type.name}`);
}
