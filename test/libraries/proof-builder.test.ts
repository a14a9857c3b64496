import { PriorityTree, rollingHash } from "@priority-tree/tree";
import { expect } from "chai";
import { leaf } from "../../packages/tree/test/naive-tree.ts";
import { expectRevert } from "../support/contracts/rollup.ts";
import { callerOf, ethers } from "./support.ts";

describe("ProofBuilder", () => {
  let harness;
  before(async () => (harness = await ethers.deployContract("ProofBuilderHarness")));

  async function expectSame(size, cases) {
    const leaves = Array.from({ length: size }, (_, i) => leaf(i));
    const call = callerOf(harness);
    const tree = new PriorityTree();
    for (const hash of leaves) tree.append(hash);
    for (const [from, to, at] of cases) {
      const proof = await call("prove", leaves, from, to, at);
      expect({ ...proof, treeSize: Number(proof.treeSize) }).to.eql(tree.prove(from, to, at));
      expect(await call("rollingHash", leaves, from, to)).to.equal(rollingHash(leaves.slice(from, to)));
    }
    expect(await harness.root(leaves)).to.equal(tree.root());
  }

  it("gives the TypeScript tree's proof, rolling hash and root for every range of every size up to 17", async () => {
    for (let size = 0; size <= 17; size++) {
      const ends = [...Array(size + 1).keys()];
      await expectSame(
        size,
        ends.flatMap((to) => ends.slice(0, to + 1).map((from) => [from, to, size])),
      );
    }
  });

  it("does so for earlier sizes, on both sides of a power of two", async () => {
    await expectSame(
      300,
      [255, 256, 257, 300].flatMap((size) => [
        [0, 1, size],
        [127, 130, size],
        [size - 1, size, size],
      ]),
    );
  });

  it("names a range or a size that the leaves do not have", async () => {
    const leaves = [leaf(0), leaf(1)];
    await expectRevert(harness.prove(leaves, 2, 1, 2), harness, "BadRange", 2, 1, 2);
    await expectRevert(harness.prove(leaves, 0, 2, 1), harness, "BadRange", 0, 2, 1);
    await expectRevert(harness.prove(leaves, 0, 1, 3), harness, "TooFewLeaves", 3, 2);
    await expectRevert(harness.rollingHash(leaves, 2, 1), harness, "BadRange", 2, 1, 2);
    await expectRevert(harness.rollingHash(leaves, 0, 3), harness, "BadRange", 0, 3, 2);
  });
});
