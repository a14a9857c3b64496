import { existsSync, readFileSync } from "node:fs";
import { PriorityTree, shortenProof } from "@priority-tree/tree";
import { expect } from "chai";
import * as fc from "fast-check";
import { chooseTreeSize } from "../../packages/tree/src/choose-tree-size.ts";
import { naivePeaks, naiveRoot } from "../../packages/tree/test/naive-tree.ts";
import { allRanges, append, deployTree, ethers, expectAccepted, leaves } from "./support.ts";

const ERA_FORMAT = new URL("../../../shared/era-format.md", import.meta.url);

function treeOf(hashes, startIndex = 0) {
  const tree = new PriorityTree({ startIndex });
  for (const hash of hashes) tree.append(hash);
  return tree;
}

describe("the contract and the TypeScript tree", () => {
  it("agree with the naive twin on the root at every size up to 600", async () => {
    const hashes = leaves(0, 600);
    const [contract, tree] = [await deployTree(), treeOf(hashes)];
    const roots = [await contract.root(), ...(await append(contract, hashes))];
    expect(roots).to.have.length(601);
    for (const [size, root] of roots.entries()) {
      expect(root, `naive, size ${size}`).to.equal(naiveRoot(hashes.slice(0, size)));
      expect(root, `TypeScript, size ${size}`).to.equal(tree.rootAt(size));
    }
    expect([...(await contract.peaksAt(600))]).to.deep.equal(naivePeaks(hashes));
  });

  it("agree on the proof of every range of every size up to 40", async () => {
    const [contract, tree] = [await deployTree({ size: 40 }), treeOf(leaves(0, 40))];
    for (let size = 1; size <= 40; size++) {
      await expectAccepted(contract, allRanges(0, size), (from, to) => tree.prove(from, to, size));
    }
  });

  it("agree on random ranges of 1,500 leaves, with full and shortened paths", async () => {
    const [startIndex, size] = [500, 1500];
    const [contract, tree] = [await deployTree({ startIndex, size }), treeOf(leaves(0, size), startIndex)];
    const totalOperations = startIndex + size;
    const samples = await fc.sample(fc.tuple(fc.nat(size - 1), fc.nat(140)), { seed: 1, numRuns: 150, unbiased: true });
    const ranges = samples.map(([from, extra]) => [
      startIndex + from,
      Math.min(startIndex + from + 1 + extra, totalOperations),
    ]);
    const prove = (from, to) => tree.prove(from, to, chooseTreeSize({ to, totalOperations, startIndex }));
    await expectAccepted(contract, ranges, prove);
    await expectAccepted(contract, ranges, (from, to) => shortenProof(prove(from, to), from, startIndex));
    await expectAccepted(contract, ranges, (from, to) => tree.prove(from, to));
  });

  it("agree across 2^40 leaves, after an import", async () => {
    const treeSize = 2 ** 40 - 3;
    const start = { startIndex: 0, treeSize, firstUnexecuted: treeSize, peaks: leaves(100, 139) };
    const contract = await ethers.deployContract("TreeHarness");
    await contract.init(start);
    const tree = PriorityTree.fromPeaks(start);
    for (const hash of leaves(0, 6)) {
      tree.append(hash);
      expect(await append(contract, [hash])).to.deep.equal([tree.root()]);
      await expectAccepted(contract, allRanges(treeSize, tree.size), (from, to) => tree.prove(from, to));
    }
  });

  it("hold the reference vectors of Era's format", async function () {
    if (!existsSync(ERA_FORMAT)) this.skip();
    const page = readFileSync(ERA_FORMAT, "utf8");
    const roots = [...page.matchAll(/^\| \d \| `(0x\w{64})` \|$/gm)].map(([, root]) => root);
    const contract = await deployTree();
    expect(await append(contract, leaves(0, 8))).to.deep.equal(roots);

    const hashesOf = (name) => page.match(new RegExp(`- \`${name}\` = \\[L.*`))[0].match(/0x\w{64}/g);
    await expectAccepted(contract, [[3, 5]], () => ({
      treeSize: 7,
      leftPath: [...hashesOf("leftPath"), roots[1], ethers.ZeroHash],
      rightPath: [...hashesOf("rightPath"), ethers.ZeroHash],
      itemHashes: leaves(3, 5),
    }));
  });
});
