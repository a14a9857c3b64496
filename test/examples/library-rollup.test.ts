import { PriorityTree, rollingHash } from "@priority-tree/tree";
import { expect } from "chai";
import { AbiCoder, id, keccak256 } from "ethers";
import { network } from "hardhat";
import { expectRevert, leastGas } from "../support/contracts/rollup.ts";

describe("Example: a rollup on the library alone", () => {
  let rollup;
  let stranger;
  const tree = new PriorityTree();

  before(async () => {
    const { ethers } = await network.create();
    const [operator, other] = await ethers.getSigners();
    stranger = other;
    rollup = await ethers.deployContract("LibraryRollup", [operator]);
    for (let index = 0; index < 5; index++) {
      await rollup.force("0xabcd");
      tree.append(keccak256(AbiCoder.defaultAbiCoder().encode(["uint256", "bytes"], [index, "0xabcd"])));
    }
  });

  it("refuses a stranger, and items that no batch takes", async () => {
    const proof = tree.prove(0, 3);
    await expect(rollup.connect(stranger).settle([3], [id("a")], proof)).to.be.revertedWithCustomError(
      rollup,
      "NotOperator",
    );
    await expect(rollup.settle([2], [id("a")], proof))
      .to.be.revertedWithCustomError(rollup, "UnusedItems")
      .withArgs(2, 3);
  });

  it("settles two batches under one proof", async () => {
    const proof = tree.prove(0, 3);
    await expect(rollup.settle([1, 2], [id("a"), id("b")], proof))
      .to.emit(rollup, "Settled")
      .withArgs(2, 1, 3, rollingHash(proof.itemHashes.slice(1)), id("b"));
    expect(await rollup.queue()).to.deep.equal([5, 3, tree.root()]);
  });

  it("refuses a message with too little gas for the dearest append", async () => {
    await expectRevert(rollup.force("0xabcd", { gasLimit: 300_000 }), rollup, "InsufficientGas", 300_024, () => true);
  });

  it("takes a message at any position with the gas of one estimate [gas]", async () => {
    await rollup.force("0xabcd");
    const gasLimit = await leastGas(rollup.force, ["0xabcd"]);
    for (let index = 6; index < 16; index++) await rollup.force("0xabcd", { gasLimit });
    expect((await rollup.queue()).total).to.equal(16);
  });
});
