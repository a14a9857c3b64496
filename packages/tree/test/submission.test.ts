import { expect } from "chai";
import { chooseTreeSize, InvalidArgumentError, OutOfRangeError, shortenProof } from "../src/index.ts";
import { keccak, naivePeaks, ZERO } from "./naive-tree.ts";
import { EMPTY_PROOF, expectError, leaves, ranges, treeOf } from "./support.ts";

/** The contract's climb, written plainly. It checks the peaks that it meets, and returns the entries that it read. */
function climb(proof, from, peaks) {
  const read = { leftPath: [], rightPath: [] };
  const take = (path, level) => {
    while (read[path].length < level) read[path].push(ZERO);
    read[path].push(proof[path][level]);
    return proof[path][level];
  };
  const lowestFirst = peaks.toReversed();
  let row = [...proof.itemHashes];
  for (let level = 0; row.length > 0; level++) {
    const first = from >> level;
    const full = proof.treeSize >> level;
    if (full % 2 === 1) {
      const peak = lowestFirst.shift();
      if (first + row.length === full) expect(row.pop()).to.equal(peak);
    }
    if (row.length > 0 && first % 2 === 1) row.unshift(take("leftPath", level));
    if (row.length % 2 === 1) row.push(take("rightPath", level));
    row = row.flatMap((node, i, below) => (i % 2 === 0 ? [keccak(node, below[i + 1])] : []));
  }
  return read;
}

describe("shortenProof", () => {
  it("keeps exactly what the contract reads, for every range of every size up to 40", () => {
    const tree = treeOf(leaves(40), 7);
    for (let size = 1; size <= 40; size++) {
      const peaks = naivePeaks(leaves(size));
      for (const [from, to] of ranges(size)) {
        const full = tree.prove(7 + from, 7 + to, size);
        const short = shortenProof(full, 7 + from, 7);
        expect(short).to.deep.equal({ ...full, ...climb(full, from, peaks) });
        expect(shortenProof(short, 7 + from, 7)).to.deep.equal(short);
      }
    }
  });

  it("leaves the empty proof empty, and its argument unchanged", () => {
    expect(shortenProof(EMPTY_PROOF, 3, 10)).to.deep.equal(EMPTY_PROOF);
    const tree = treeOf(leaves(7));
    const proof = tree.prove(3, 5);
    shortenProof(proof, 3);
    expect(proof).to.deep.equal(tree.prove(3, 5));
  });

  it("refuses a range outside the proof's tree, and a path that stops too early", () => {
    const proof = treeOf(leaves(7), 10).prove(13, 15);
    expectError(() => shortenProof(proof, 13), OutOfRangeError, { argument: "from", max: 5 });
    expectError(() => shortenProof(proof, 9, 10), OutOfRangeError, { argument: "from", min: 10 });
    expectError(() => shortenProof({ ...proof, leftPath: [] }, 13, 10), InvalidArgumentError);
  });
});

describe("chooseTreeSize", () => {
  it("takes the end of the range while it is known, else the next size that stays known", () => {
    for (const window of [1, 2, 4, 8]) {
      for (let size = 0; size <= 26; size++) {
        const sizes = Array.from({ length: size + 1 }, (_, m) => m);
        const known = sizes.filter((m) => m % window === 0 || size - m < window);
        for (const importedSize of sizes) {
          for (const end of sizes) {
            const smallest = Math.max(end, importedSize);
            const expected = known.includes(smallest) ? smallest : known.find((m) => m > smallest && m % window === 0);
            const query = { to: 50 + end, totalOperations: 50 + size, startIndex: 50, importedSize, window };
            expect(chooseTreeSize(query)).to.equal(expected);
          }
        }
      }
    }
  });

  it("has a window of 128 by default, also above 2^32", () => {
    expect(chooseTreeSize({ to: 10, totalOperations: 137 })).to.equal(10);
    expect(chooseTreeSize({ to: 10, totalOperations: 138 })).to.equal(128);
    expect(chooseTreeSize({ to: 2n ** 40n + 1n, totalOperations: 2n ** 41n })).to.equal(2 ** 40 + 128);
  });

  it("needs no leaves for a range that ends in the legacy queue", () => {
    expect(chooseTreeSize({ to: 3, totalOperations: 900, startIndex: 10 })).to.equal(0);
  });

  it("refuses a range past the tail", () => {
    expectError(() => chooseTreeSize({ to: 11, totalOperations: 10 }), OutOfRangeError, { argument: "to" });
  });
});
