import assert from "node:assert/strict";
import { network } from "hardhat";
import { PriorityTree } from "priority-tree";

const { ethers } = await network.create();
const queue = await ethers.deployContract("Queue");
const tree = new PriorityTree();
for (let index = 0; index < 11; index++) {
  await queue.add(ethers.id(`operation ${index}`));
  tree.append(ethers.id(`operation ${index}`));
}
await assert.rejects(queue.execute(tree.prove(1, 4)), /PeakMismatch/);
await queue.execute(tree.prove(0, 7));
const { root, commitment } = await queue.state();
assert.equal(root, tree.root());
console.log(`Executed ${commitment.firstUnexecuted}`);
