import { expect } from "chai";
import * as fc from "fast-check";
import { MerkleTree } from "merkletreejs";
import { PriorityTree, verifyRangeProof } from "../src/index.ts";
import { keccak, leaf, naivePeaks, naiveProof, naiveRoot, ZERO } from "./naive-tree.ts";
import { EMPTY_PROOF, leaves, pack, ranges, SEED, treeOf, trusted } from "./support.ts";

const ALL = leaves(5000);

describe("PriorityTree", () => {
  it("starts empty, with the zero root", () => {
    const tree = new PriorityTree({ startIndex: 9 });
    expect(tree).to.include({ size: 0, startIndex: 9, totalOperations: 9, firstRetained: 9 });
    expect(tree.root()).to.equal(ZERO);
    expect(tree.peaksAt(0)).to.deep.equal([]);
  });

  it("matches the naive twin at every size up to 600, then and afterwards", () => {
    const growing = new PriorityTree({ startIndex: 1000 });
    const grown = treeOf(ALL.slice(0, 700));
    for (let size = 1; size <= 600; size++) {
      expect(growing.append(ALL[size - 1])).to.equal(999 + size);
      const root = naiveRoot(ALL.slice(0, size));
      expect(growing.root(), `size ${size}`).to.equal(root);
      expect(grown.rootAt(size), `size ${size}`).to.equal(root);
      expect(grown.peaksAt(size), `size ${size}`).to.deep.equal(naivePeaks(ALL.slice(0, size)));
    }
  });

  it("proves every range of every size up to 40, also when trimmed up to it and grown past it", () => {
    for (let size = 1; size <= 40; size++) {
      const exact = treeOf(ALL.slice(0, size));
      const later = treeOf(ALL.slice(0, 70), 500);
      for (const [from, to] of ranges(size)) {
        const expected = naiveProof(ALL.slice(0, size), from, to);
        later.trim(500 + from);
        expect(exact.prove(from, to)).to.deep.equal(expected);
        expect(later.prove(500 + from, 500 + to, size)).to.deep.equal(expected);
        expect(verifyRangeProof(expected, from, trusted(exact))).to.equal(true);
      }
    }
  });

  it("gives the empty proof for an empty range, wherever it lies", () => {
    const tree = treeOf(ALL.slice(0, 9), 10);
    tree.trim(14);
    for (const index of [3, 12, 14, 19]) expect(tree.prove(index, index)).to.deep.equal(EMPTY_PROOF);
  });

  it("goes on from the peaks of every size up to 70", () => {
    const whole = treeOf(ALL.slice(0, 140), 3);
    for (let treeSize = 0; treeSize <= 70; treeSize++) {
      const peaks = naivePeaks(ALL.slice(0, treeSize));
      const tree = PriorityTree.fromPeaks({ startIndex: 3n, treeSize: BigInt(treeSize), firstUnexecuted: 3n, peaks });
      expect(tree.firstRetained).to.equal(3 + treeSize);
      expect(tree.root()).to.equal(whole.rootAt(treeSize));
      tree.appendMany(pack(ALL.slice(treeSize, 140)));
      expect(tree.prove(3 + treeSize, 100)).to.deep.equal(whole.prove(3 + treeSize, 100));
    }
  });

  it("agrees with merkletreejs on padded trees", () => {
    for (const size of [2, 3, 5, 31, 32, 33, 1023, 1024, 1025, 2049, 5000]) {
      const padding = Array(2 ** Math.ceil(Math.log2(size)) - size).fill(keccak());
      const oracle = new MerkleTree([...ALL.slice(0, size), ...padding], (pair) => keccak(`0x${pair.toString("hex")}`));
      const tree = treeOf(ALL.slice(0, size));
      expect(tree.root()).to.equal(oracle.getHexRoot());
      for (const index of [0, size >> 1, size - 1]) {
        const { leftPath, rightPath } = tree.prove(index, index + 1);
        const siblings = leftPath.map((left, level) => (left === ZERO ? rightPath[level] : left));
        expect(siblings).to.deep.equal(oracle.getHexProof(ALL[index], index));
      }
    }
  });

  for (const level of [31, 32, 33, 40, 52]) {
    it(`grows across 2^${level} leaves`, () => {
      // With equal leaves, each level has one full node, so the twin needs no more than a list of them.
      const full = [leaf(0)];
      for (let i = 0; i < level; i++) full.push(keccak(full[i], full[i]));
      const tail = leaves(5, 1);
      let right = naiveRoot(tail);
      let padding = keccak();
      for (let i = 0; i < level; i++, padding = keccak(padding, padding)) if (i >= 3) right = keccak(right, padding);

      const start = 7 + 2 ** level - 4;
      const peaks = full.slice(2, level).reverse();
      const tree = PriorityTree.fromPeaks({ startIndex: 7, treeSize: 2 ** level - 4, peaks });
      expect(tree.append(leaf(0))).to.equal(start);
      tree.appendMany(pack([leaf(0), leaf(0), leaf(0), ...tail, leaf(99)]));
      tree.truncate(start + 9);
      tree.trim(start + 1);

      expect(tree.rootAt(2 ** level)).to.equal(full[level]);
      expect(tree.root()).to.equal(keccak(full[level], right));
      expect(tree.peaksAt(tree.size)).to.deep.equal([full[level], ...naivePeaks(tail)]);
      expect(verifyRangeProof(tree.prove(start + 1, start + 6), start + 1, trusted(tree))).to.equal(true);
      expect(PriorityTree.restore(tree.snapshot()).root()).to.equal(tree.root());
    });
  }

  it("forgets the root of a size that was truncated and reached again", () => {
    const tree = treeOf(ALL.slice(0, 7));
    tree.root();
    tree.truncate(6);
    tree.append(leaf(99));
    expect(tree.root()).to.equal(naiveRoot([...ALL.slice(0, 6), leaf(99)]));
  });

  // Small counts try the shapes of trees, and large ones the borders between chunks of storage.
  for (const { most, numRuns } of [
    { most: 20, numRuns: 200 },
    { most: 2100, numRuns: 12 },
  ]) {
    it(`matches the twin through random histories, with up to ${most} leaves a step`, async () => {
      const kind = fc.constantFrom("append", "appendMany", "appendMany", "trim", "truncate", "snapshot", "import");
      const pick = fc.noBias(fc.nat(1e6));
      const steps = fc.array(fc.tuple(kind, pick, pick, pick), { minLength: 10, maxLength: 14 });
      const between = (low, high, random) => low + (random % (high - low + 1));

      const history = fc.property(fc.nat(1e6), steps, (start, steps) => {
        let tree = new PriorityTree({ startIndex: start });
        const model = [];
        let trimmed = 0;
        for (const [kind, a, b, c] of steps) {
          const fresh = ALL.slice(b % 2000, (b % 2000) + between(0, most, a));
          const position = between(trimmed, model.length, a);
          if (kind === "append") for (const hash of fresh) tree.append(hash);
          if (kind === "appendMany") tree.appendMany(pack(fresh));
          if (kind === "trim") tree.trim(start + position);
          if (kind === "truncate") tree.truncate(start + position);
          if (kind === "snapshot") tree = PriorityTree.restore(tree.snapshot());
          if (kind === "import") {
            tree = PriorityTree.fromPeaks({ startIndex: start, treeSize: position, peaks: tree.peaksAt(position) });
          }
          if (kind.startsWith("append")) model.push(...fresh);
          if (kind === "trim" || kind === "import") trimmed = position;
          if (kind === "truncate" || kind === "import") model.length = position;

          expect(tree).to.include({ size: model.length, firstRetained: start + trimmed });
          const size = between(trimmed, model.length, a + b);
          const to = between(trimmed, size, b);
          const from = between(trimmed, to, c);
          expect(tree.root()).to.equal(naiveRoot(model));
          expect(tree.prove(start + from, start + to, size)).to.deep.equal(naiveProof(model.slice(0, size), from, to));
        }
      });
      await fc.assert(history, { seed: SEED, numRuns });
    });
  }

  describe("memory", () => {
    const many = (count) => Buffer.alloc(32 * count, "leaf");

    it("is a few kB for a small tree", () => {
      expect(new PriorityTree().byteLength).to.be.within(1, 1000);
      expect(treeOf(ALL.slice(0, 10)).byteLength).to.be.within(640, 4000);
    });

    it("is about 64 bytes a retained leaf, and is given back by trim and truncate", () => {
      const tree = new PriorityTree();
      tree.appendMany(many(140_000));
      expect(tree.byteLength / 140_000).to.be.within(64, 67);
      tree.trim(40_000);
      tree.truncate(110_000);
      expect(tree.byteLength / 70_000).to.be.within(64, 72);
      tree.trim(109_990);
      expect(tree.byteLength).to.be.below(12_000);
    });

    it("passes from one tree to another without mixing their nodes", () => {
      const whole = treeOf(ALL);
      const runners = [7, 300, 1100, 2500].map((step) => ({ step, tree: new PriorityTree() }));
      for (let turn = 0; turn < 40; turn++) {
        for (const { step, tree } of runners) {
          tree.appendMany(pack(ALL.slice(tree.size, tree.size + step)));
          tree.truncate(Math.max(tree.firstRetained, tree.size - (step >> 1)));
          tree.trim(Math.max(0, tree.size - 9));
        }
        for (const { tree } of runners) {
          const { firstRetained, size } = tree;
          expect(tree.prove(firstRetained, size)).to.deep.equal(whole.prove(firstRetained, size, size));
        }
      }
    });

    it("does not grow with the number of executed leaves", () => {
      const tree = new PriorityTree();
      for (let batch = 0; batch < 5000; batch++) {
        tree.appendMany(many(7));
        tree.trim(tree.totalOperations);
        expect(tree.byteLength).to.be.below(16_000);
      }
    });
  });
});
