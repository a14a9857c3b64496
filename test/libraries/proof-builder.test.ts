import { PriorityTree, rollingHash } from "@priority-tree/tree";
import { expect } from "chai";
import { leaf } from "../../packages/tree/test/naive-tree.ts";
import { artifact } from "../support/anvil.ts";
import { cleanUp, startNode } from "../support/rollup.ts";

describe("ProofBuilder", () => {
  let harness;
  before(async () => (harness = await (await startNode()).deploy(artifact("test/support/ProofBuilderHarness"))));
  after(cleanUp);

  async function expectSame(size, cases) {
    const leaves = Array.from({ length: size }, (_, i) => leaf(i));
    const tree = new PriorityTree();
    for (const hash of leaves) tree.append(hash);
    const [proofs, hashes, root] = await harness.read("build", leaves, cases);
    expect(proofs.map((proof) => ({ ...proof, treeSize: Number(proof.treeSize) }))).to.eql(
      cases.map((it) => tree.prove(...it)),
    );
    expect(hashes).to.eql(cases.map(([from, to]) => rollingHash(leaves.slice(from, to))));
    expect(root).to.equal(tree.root());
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
    const refusal = (range) =>
      harness.read("build", [leaf(0), leaf(1)], [range]).then(expect.fail, ({ message }) => message);
    expect(await refusal([2, 1, 2])).to.include("BadRange");
    expect(await refusal([0, 2, 1])).to.include("BadRange");
    expect(await refusal([0, 1, 3])).to.include("TooFewLeaves");
  });
});
