import { PriorityTree } from "@priority-tree/tree";
import { expect } from "chai";
import { compare } from "../src/demo/measure.ts";

describe("the demo's final comparison", () => {
  const hashes = ["01", "02", "03"].map((byte) => `0x${byte.repeat(32)}`);
  const tree = new PriorityTree();
  for (const hash of hashes) tree.append(hash);
  const prover = { root: tree.root(), totalOperations: 3, firstUnexecuted: 3, lastBatch: 2 };
  const contract = { root: tree.root(), totalOperations: 3n, firstUnexecuted: 3n, lastBatch: 2n };
  const seen = {
    hashes,
    ranges: [
      [2, 3],
      [0, 2],
    ],
  };
  const differing = (...sides) => compare(...sides).flatMap(({ name, same }) => (same ? [] : name));

  it("passes when all three sides agree", () => expect(differing(contract, prover, seen)).to.eql([]));

  it("fails when any one side differs", () => {
    expect(differing({ ...contract, firstUnexecuted: 2n }, prover, seen)).to.eql(["firstUnexecuted"]);
    expect(differing(contract, { ...prover, root: hashes[0] }, seen)).to.eql(["root"]);
    expect(differing(contract, prover, { ...seen, hashes: hashes.toReversed() })).to.eql(["root"]);
    expect(
      differing(contract, prover, {
        hashes,
        ranges: [
          [0, 2],
          [1, 3],
        ],
      }),
    ).to.eql(["firstUnexecuted"]);
  });
});
