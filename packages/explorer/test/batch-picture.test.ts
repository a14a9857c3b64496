import { PriorityTree, rollingHash } from "@priority-tree/tree";
import { expect } from "chai";
import { checkProof } from "../src/model/proof-check.ts";
import { layOut } from "../src/model/tree-layout.ts";
import { nodesOf, shapeOf } from "../src/model/tree-shape.ts";

const leaf = (n) => `0x${(n + 1).toString(16).padStart(64, "0")}`;

function treeOf(size, startIndex = 0) {
  const tree = new PriorityTree({ startIndex });
  for (let n = 0; n < size; n++) tree.append(leaf(startIndex + n));
  return tree;
}

describe("explorer: the picture of a batch", () => {
  it("marks exactly the path entries that a real proof fills, and one peak for each bit of the size", () => {
    const tree = treeOf(35);
    for (let treeSize = 1; treeSize <= tree.size; treeSize++) {
      for (let from = 0; from < treeSize; from++) {
        for (let to = from + 1; to <= treeSize; to++) {
          const nodes = nodesOf(shapeOf({ from, to, treeSize }));
          const levels = (test) => nodes.filter(test).reduce((bits, node) => bits + 2 ** node.level, 0);
          const filled = (path) => path.reduce((bits, hash, level) => bits + (BigInt(hash) ? 2 ** level : 0), 0);
          const { leftPath, rightPath } = tree.prove(from, to, treeSize);
          expect(
            [levels((node) => node.path === "left"), levels((node) => node.path === "right"), levels((n) => n.peak)],
            `[${from}, ${to}) of ${treeSize}`,
          ).to.deep.equal([filled(leftPath), filled(rightPath), treeSize]);
        }
      }
    }
  });

  it("stays small for any batch in a large tree, and gives each region room for its label", () => {
    for (const [from, treeSize] of [
      [3_200_117, 3_203_456],
      [2 ** 40 - 77, 2 ** 40 + 5000],
    ]) {
      for (const count of [0, 1, 3000]) {
        const root = shapeOf({ from, to: from + count, treeSize });
        const { bands, columns } = layOut(root, 1000);
        const leaves = [from, count, treeSize - from - count, 2 ** root.level - treeSize];
        expect(bands.map((band) => band.leaves)).to.deep.equal(leaves.filter(Boolean));
        expect(columns.size).to.be.at.most(3 * root.level);
        for (const band of bands) expect(band.width).to.be.above(100);
      }
    }
  });
});

describe("explorer: the proof check", () => {
  const tree = treeOf(9, 100);
  function proven(from, to) {
    const hashes = Array.from({ length: to - from }, (_, n) => leaf(from + n));
    const empty = { treeSize: 0, leftPath: [], rightPath: [], itemHashes: [] };
    const paths = to > Math.max(from, 100) ? tree.prove(Math.max(from, 100), to) : empty;
    return {
      batch: { from, to, operationCount: to - from, priorityOperationsHash: rollingHash(hashes) },
      proof: { ...paths, root: tree.root(), legacyHashes: hashes.slice(0, Math.max(0, 100 - from)) },
    };
  }
  const results = (batch, proof) => checkProof(batch, proof, 100).map((check) => check.passed);

  it("passes a batch in the tree, across its start, before it, and an empty one", () => {
    for (const [from, to] of [
      [103, 106],
      [98, 102],
      [95, 98],
      [104, 104],
    ]) {
      const { batch, proof } = proven(from, to);
      expect(results(batch, proof), `[${from}, ${to})`).to.deep.equal([true, true, true]);
    }
  });

  it("fails the check that a change breaks", () => {
    const { batch, proof } = proven(103, 106);
    const changed = (fields) => results(batch, { ...proof, ...fields });
    expect(changed({ root: leaf(0) })).to.deep.equal([true, true, false]);
    expect(changed({ leftPath: proof.leftPath.with(0, leaf(0)) })).to.deep.equal([true, true, false]);
    expect(changed({ itemHashes: proof.itemHashes.with(1, "junk") })).to.deep.equal([true, false, false]);
    expect(changed(proven(103, 105).proof)).to.deep.equal([false, false, true]);
    expect(results({ ...batch, priorityOperationsHash: leaf(0) }, proof)).to.deep.equal([true, false, true]);
  });
});
