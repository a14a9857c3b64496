import { expect } from "chai";
import * as fc from "fast-check";
import { verifyRangeProof } from "../src/index.ts";
import { keccak, leaf, ZERO } from "./naive-tree.ts";
import { EMPTY_PROOF, leaves, ranges, SEED, treeOf, trusted } from "./support.ts";

const flip = (hash) => `0x${(BigInt(hash) ^ 1n).toString(16).padStart(64, "0")}`;

describe("verifyRangeProof", () => {
  const tree = treeOf(leaves(13), 100);
  const anchor = trusted(tree);
  const proof = tree.prove(103, 109);

  it("takes bigints, and hex in any letter case", () => {
    const loose = { ...proof, treeSize: 13n, itemHashes: proof.itemHashes.map((hash) => hash.toUpperCase()) };
    const root = ` ${anchor.root.toUpperCase()}`;
    expect(verifyRangeProof(loose, 103n, { root, treeSize: 13n, startIndex: 100n })).to.equal(true);
  });

  it("takes ranges longer than one call of the kernel", () => {
    const large = treeOf(leaves(3100));
    expect(verifyRangeProof(large.prove(33, 3099), 33, trusted(large))).to.equal(true);
  });

  it("refuses a flipped bit in any entry in use, and any other position, for every range", () => {
    for (const [from, to] of ranges(13)) {
      const honest = tree.prove(100 + from, 100 + to);
      for (const field of ["leftPath", "rightPath", "itemHashes"]) {
        for (const [i, hash] of honest[field].entries()) {
          const forged = { ...honest, [field]: honest[field].with(i, flip(hash)) };
          expect(verifyRangeProof(forged, 100 + from, anchor)).to.equal(hash === ZERO);
        }
      }
      for (let claimed = 80; claimed < 140; claimed++) {
        expect(verifyRangeProof(honest, claimed, anchor)).to.equal(claimed === 100 + from);
      }
    }
  });

  const items = proof.itemHashes;
  const forgeries = {
    "a skipped item": { itemHashes: items.toSpliced(2, 1) },
    "a repeated item": { itemHashes: items.with(2, items[1]) },
    "reordered items": { itemHashes: items.toReversed() },
    "no items": { itemHashes: [] },
    "another size": { treeSize: 14 },
    "a short path": { rightPath: proof.rightPath.slice(0, -1) },
    "a long path": { rightPath: [...proof.rightPath, ZERO] },
  };
  for (const [name, change] of Object.entries(forgeries)) {
    it(`refuses ${name}`, () => expect(verifyRangeProof({ ...proof, ...change }, 103, anchor)).to.equal(false));
  }

  it("refuses padding as an item, though it folds to the root", () => {
    const padded = treeOf([...leaves(13), keccak()], 100);
    expect(padded.root()).to.equal(anchor.root);
    for (const treeSize of [13, 14]) {
      expect(verifyRangeProof({ ...padded.prove(112, 114), treeSize }, 112, anchor)).to.equal(false);
    }
  });

  it("refuses inner nodes as items, though they fold to the root", () => {
    const four = treeOf(leaves(4));
    const inner = treeOf([keccak(leaf(0), leaf(1)), keccak(leaf(2), leaf(3))]);
    expect(inner.root()).to.equal(four.root());
    for (const treeSize of [2, 4]) {
      expect(verifyRangeProof({ ...inner.prove(0, 2), treeSize }, 0, trusted(four))).to.equal(false);
    }
  });

  it("passes the empty proof up to the tail, and nothing else without items", () => {
    expect(verifyRangeProof(EMPTY_PROOF, 113, anchor)).to.equal(true);
    expect(verifyRangeProof(EMPTY_PROOF, 114, anchor)).to.equal(false);
    expect(verifyRangeProof({ ...EMPTY_PROOF, treeSize: 13 }, 113, anchor)).to.equal(false);
    expect(verifyRangeProof({ ...EMPTY_PROOF, leftPath: [ZERO], rightPath: [ZERO] }, 113, anchor)).to.equal(false);
  });

  it("answers false, and never throws, for junk in any place", async () => {
    const junk = fc.anything({
      withBigInt: true,
      withTypedArray: true,
      withNullPrototype: true,
      withSparseArray: true,
    });
    const property = fc.property(junk, (value) => {
      fc.pre(![13, 100, 103].some((right) => value === right || value === BigInt(right)));
      const calls = [
        [value, 103, anchor],
        [proof, value, anchor],
        [proof, 103, value],
        ...Object.keys(proof).map((field) => [{ ...proof, [field]: value }, 103, anchor]),
        ...Object.keys(anchor).map((field) => [proof, 103, { ...anchor, [field]: value }]),
      ];
      for (const call of calls) expect(verifyRangeProof(...call)).to.equal(false);
    });
    await fc.assert(property, { seed: SEED, numRuns: 500, examples: [[null], [undefined], [new Array(2 ** 32 - 1)]] });
  });
});
