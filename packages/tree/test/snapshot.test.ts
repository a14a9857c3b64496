import { readFileSync } from "node:fs";
import { expect } from "chai";
import { InvalidArgumentError, InvalidSnapshotError, PriorityTree } from "../src/index.ts";
import { naiveProof, naiveRoot } from "./naive-tree.ts";
import { expectError, leaves } from "./support.ts";

// Format version 1: leaf(0) to leaf(20) from index 1000, trimmed to 1011. Users keep such files: never rewrite it.
const VERSION_1 = readFileSync(new URL("fixtures/snapshot-v1.bin", import.meta.url));

describe("snapshots", () => {
  it("opens format version 1, and writes it again byte for byte", () => {
    const tree = PriorityTree.restore(VERSION_1);
    expect(tree).to.include({ startIndex: 1000, firstRetained: 1011, size: 21 });
    expect(tree.root()).to.equal(naiveRoot(leaves(21)));
    expect(tree.prove(1011, 1021)).to.deep.equal(naiveProof(leaves(21), 11, 21));
    expect(Buffer.from(tree.snapshot())).to.deep.equal(VERSION_1);
  });

  it("opens one at an odd offset of a larger buffer", () => {
    const shifted = Buffer.concat([Buffer.alloc(3), VERSION_1]).subarray(3);
    expect(PriorityTree.restore(shifted).size).to.equal(21);
  });

  it("keeps the start index of an empty tree", () => {
    const tree = PriorityTree.restore(new PriorityTree({ startIndex: 2 ** 40 }).snapshot());
    expect(tree).to.include({ startIndex: 2 ** 40, size: 0 });
  });

  it("refuses every flipped bit", () => {
    for (let bit = 0; bit < VERSION_1.length * 8; bit++) {
      const damaged = Buffer.from(VERSION_1);
      damaged[bit >> 3] ^= 1 << (bit % 8);
      expectError(() => PriorityTree.restore(damaged), InvalidSnapshotError);
    }
  });

  it("refuses every other length", () => {
    for (let length = 0; length < VERSION_1.length + 40; length++) {
      if (length === VERSION_1.length) continue;
      const resized = Buffer.concat([VERSION_1], length);
      expectError(() => PriorityTree.restore(resized), InvalidSnapshotError, { fault: "length" });
    }
  });

  it("tells a newer format from damage and from another kind of file", () => {
    const restore = (bytes) => () => PriorityTree.restore(bytes);
    const newer = expectError(restore(VERSION_1.with(7, 2)), InvalidSnapshotError, { fault: "version" });
    expect(newer.message).to.include("version 2").and.include("Upgrade");
    expectError(restore(VERSION_1.with(15, 0)), InvalidSnapshotError, { fault: "checksum" });
    expectError(restore(Buffer.from(VERSION_1).fill(0, 32, 64)), InvalidSnapshotError, { fault: "format" });
    expectError(restore(Buffer.alloc(100, "{}")), InvalidSnapshotError, { fault: "format" });
    expectError(restore("snapshot.bin"), InvalidArgumentError);
  });
});
