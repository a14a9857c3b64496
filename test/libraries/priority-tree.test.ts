import { expect } from "chai";
import { leaf, naivePeaks, naiveProof, naiveRoot, ZERO } from "../../packages/tree/test/naive-tree.ts";
import { commitmentOf, deployTree, ethers, leaves } from "./support.ts";

const blank = await ethers.deployContract("TreeHarness");
const EMPTY_PROOF = naiveProof([], 0, 0);
const prove = (from, to, treeSize) => naiveProof(leaves(0, treeSize), from, to);
const peaksOf = (treeSize) => naivePeaks(leaves(0, treeSize));

describe("PriorityTree", () => {
  const refuses = (call, error, ...values) =>
    expect(call)
      .to.be.revertedWithCustomError(blank, error)
      .withArgs(...values);

  describe("init", () => {
    it("starts from a commitment, and gives the same one back", async () => {
      const tree = await deployTree({ startIndex: 100, treeSize: 11, firstUnexecuted: 104 });
      expect((await tree.commitment()).toArray(true)).to.deep.equal([100n, 11n, 104n, peaksOf(11)]);
      expect(await tree.root()).to.equal(naiveRoot(leaves(0, 11)));
      expect(await tree.append.staticCall(leaf(11))).to.equal(111);
      await tree.append(leaf(11));
      const views = [tree.startIndex(), tree.importedSize(), tree.size(), tree.totalOperations()];
      expect(await Promise.all(views)).to.deep.equal([100n, 11n, 12n, 112n]);
    });

    it("refuses to wipe a tree, even an empty one", async () => {
      for (const size of [0, 3]) {
        await refuses((await deployTree({ size })).init(commitmentOf()), "TreeAlreadyInitialized");
      }
    });

    it("takes only a power of two up to 2^32 as the window", async () => {
      for (const window of [0n, 3n, 12n, 2n ** 33n, 2n ** 64n]) {
        await refuses(blank.initWithWindow(commitmentOf(), window), "InvalidWindow", window);
      }
      expect(await (await deployTree({ window: 2 ** 32, size: 3 })).isKnownSize(1)).to.equal(true);
    });

    it("refuses too few peaks, too many, and a zero one", async () => {
      const init = (peaks) => blank.init({ ...commitmentOf({ treeSize: 6 }), peaks });
      await refuses(init(leaves(0, 1)), "WrongPeakCount", 6, 2, 1);
      await refuses(init(leaves(0, 3)), "WrongPeakCount", 6, 2, 3);
      await refuses(init([leaf(0), ZERO]), "ZeroPeak", 1);
    });

    it("refuses a head beyond the tail", async () => {
      const start = commitmentOf({ startIndex: 10, treeSize: 3, firstUnexecuted: 14 });
      await refuses(blank.init(start), "HeadBeyondTail", 14, 13);
    });

    it("leaves room for the indices to grow", async () => {
      const limit = 2n ** 63n;
      const start = commitmentOf({ startIndex: limit, treeSize: 1 });
      await refuses(blank.init(start), "TooManyOperations", limit + 1n, limit);
      expect(await (await deployTree({ startIndex: limit, size: 1 })).totalOperations()).to.equal(limit + 1n);
    });
  });

  describe("append", () => {
    it("refuses a zero leaf", async () => refuses((await deployTree()).append(ZERO), "ZeroLeaf"));

    it("refuses a tree that was not started", () => refuses(blank.append(leaf(0)), "TreeNotInitialized"));
  });

  describe("known sizes", () => {
    it("are the newest 128 and every 128th", async () => {
      const tree = await deployTree({ size: 400 });
      for (const size of [0, 128, 256, 273, 384, 400]) {
        expect(await tree.rootAt(size), `size ${size}`).to.equal(naiveRoot(leaves(0, size)));
      }
      for (const size of [1, 64, 129, 272, 401, 512, ethers.MaxUint256]) {
        expect(await tree.isKnownSize(size), `size ${size}`).to.equal(false);
        await refuses(tree.rootAt(size), "UnknownTreeSize", size, 400);
        await refuses(tree.peaksAt(size), "UnknownTreeSize", size, 400);
      }
    });

    it("leave out a size whose peaks were not imported", async () => {
      const tree = await deployTree({ treeSize: 6 });
      expect(await tree.rootAt(4)).to.equal(naiveRoot(leaves(0, 4)));
      await refuses(tree.rootAt(5), "UnknownTreeSize", 5, 6);
      await refuses(tree.consumeFrom(4, { ...prove(4, 5, 5), itemHashes: [ZERO] }), "UnknownTreeSize", 5, 6);
    });
  });

  describe("consume", () => {
    it("takes a proof that was made before later appends", async () => {
      const tree = await deployTree({ size: 5 });
      await tree.appendAll(leaves(5, 100));
      await tree.consume(prove(0, 3, 5));
      expect(await tree.firstUnexecuted()).to.equal(3);
    });

    it("refuses skipped, repeated, reordered and altered operations", async () => {
      const tree = await deployTree({ size: 8 });
      await tree.consume(prove(0, 2, 8));
      const withItems = (...items) => ({ ...prove(2, 4, 8), itemHashes: items.map(leaf) });
      for (const proof of [prove(4, 6, 8), prove(0, 2, 8), withItems(3, 2), withItems(2, 2), withItems(2, 99)]) {
        await expect(tree.consume(proof)).to.be.revertedWithCustomError(tree, "PeakMismatch");
      }
    });

    it("names the peak that differs", async () => {
      const tree = await deployTree({ size: 2 });
      const proof = { ...prove(0, 2, 2), itemHashes: leaves(1, 3) };
      await refuses(tree.consume(proof), "PeakMismatch", 1, naiveRoot(leaves(0, 2)), naiveRoot(leaves(1, 3)));
    });

    it("refuses padding with its true path", async () => {
      const tree = await deployTree({ size: 5 });
      const proof = naiveProof([...leaves(0, 5), ethers.id("")], 5, 6);
      await refuses(tree.consumeFrom(5, { ...proof, treeSize: 5 }), "RangeBeyondTreeSize", 5, 1, 5);
      await refuses(tree.consumeFrom(5, proof), "UnknownTreeSize", 6, 5);
    });

    it("refuses the node that has taken an older or a future node's slot", async () => {
      const tree = await deployTree({ window: 2, size: 6 });
      await refuses(tree.consume({ ...prove(0, 1, 1), itemHashes: [leaf(4)] }), "UnknownTreeSize", 1, 6);
      await refuses(tree.consumeFrom(6, { ...prove(6, 7, 7), itemHashes: [leaf(2)] }), "UnknownTreeSize", 7, 6);
    });

    it("refuses a future size, even where the range ends under a peak that is stored", async () => {
      const tree = await deployTree({ window: 2, size: 4 });
      await refuses(tree.consume(prove(0, 4, 6)), "UnknownTreeSize", 6, 4);
    });

    it("names the level that a path lacks", async () => {
      const tree = await deployTree({ size: 8 });
      const proof = prove(2, 3, 8);
      await refuses(tree.consumeFrom(2, { ...proof, leftPath: [ZERO] }), "PathTooShort", 1, 1);
      await refuses(tree.consumeFrom(2, { ...proof, rightPath: [] }), "PathTooShort", 0, 0);
    });

    it("takes the empty proof, and no other without items", async () => {
      const tree = await deployTree({ size: 2 });
      await tree.consume(EMPTY_PROOF);
      expect(await tree.firstUnexecuted()).to.equal(0);
      await refuses(tree.consume({ ...EMPTY_PROOF, treeSize: 2 }), "ProofNotEmpty", 2, 0, 0);
      await refuses(tree.consume({ ...EMPTY_PROOF, leftPath: [ZERO] }), "ProofNotEmpty", 0, 1, 0);
      await refuses(tree.consume({ ...EMPTY_PROOF, rightPath: [ZERO] }), "ProofNotEmpty", 0, 0, 1);
    });

    it("starts at startIndex while the head is in a legacy queue", async () => {
      const tree = await deployTree({ startIndex: 10, firstUnexecuted: 7, size: 4 });
      await tree.consume(EMPTY_PROOF);
      expect(await tree.firstUnexecuted()).to.equal(7);
      await tree.consume(prove(0, 3, 4));
      expect(await tree.firstUnexecuted()).to.equal(13);
    });
  });

  describe("the head", () => {
    it("advances up to the tail, and never back", async () => {
      const tree = await deployTree({ startIndex: 10, firstUnexecuted: 7, size: 4 });
      await refuses(tree.advanceHead(6), "HeadMovesBack", 6, 7);
      await refuses(tree.advanceHead(15), "HeadBeyondTail", 15, 14);
      for (const head of [7, 9, 14]) {
        await tree.advanceHead(head);
        expect(await tree.firstUnexecuted()).to.equal(head);
      }
    });

    it("can be reset to an earlier operation", async () => {
      const tree = await deployTree({ treeSize: 4, firstUnexecuted: 4 });
      await tree.resetHead(1);
      await tree.consume(prove(1, 2, 4));
      expect(await tree.firstUnexecuted()).to.equal(2);
    });
  });

  describe("merge", () => {
    it("keeps every size that arrives, in any order and repeated", async () => {
      const tree = await deployTree({ window: 1, treeSize: 5 });
      for (const size of [300, 21, 300, 5, 23]) await tree.merge(size, peaksOf(size));
      expect(await tree.size()).to.equal(300);
      expect(await tree.isKnownSize(299)).to.equal(false);
      for (const size of [5, 21, 23, 300]) {
        await tree.consume(prove(Number(await tree.firstUnexecuted()), size, size));
        expect(await tree.rootAt(size)).to.equal(naiveRoot(leaves(0, size)));
      }
      expect(await tree.firstUnexecuted()).to.equal(300);
    });

    it("refuses a peak that contradicts a stored one", async () => {
      const tree = await deployTree({ window: 1, treeSize: 5 });
      await refuses(tree.merge(6, [leaf(0), leaf(1)]), "ConflictingPeak", 0, peaksOf(4)[0], leaf(0));
    });

    it("refuses a tree with a ring, or one that was not started", async () => {
      await refuses((await deployTree()).merge(1, peaksOf(1)), "MergeNeedsWindowOfOne", 128);
      await refuses(blank.merge(1, peaksOf(1)), "MergeNeedsWindowOfOne", 0);
    });
  });
});
