import { runInNewContext } from "node:vm";
import { expect } from "chai";
import {
  InvalidArgumentError,
  InvalidCommitmentError,
  InvalidHashError,
  OutOfRangeError,
  PriorityTree,
  rollingHash,
  ZeroLeafError,
} from "../src/index.ts";
import { keccak, leaf, naiveRoot, ZERO } from "./naive-tree.ts";
import { expectError, leaves, pack, treeOf } from "./support.ts";

const HASH = leaf(1);

describe("hashes as text or bytes", () => {
  const accepted = {
    "upper-case digits": `0x${HASH.slice(2).toUpperCase()}`,
    "an upper-case prefix": HASH.toUpperCase(),
    "stray spaces": ` \t${HASH}\r\n`,
    "a Buffer": pack([HASH]),
    "a view into a larger buffer": new Uint8Array(pack([leaf(0), HASH, leaf(2)])).subarray(32, 64),
    "bytes from another realm": runInNewContext("Uint8Array.from(bytes)", { bytes: pack([HASH]) }),
  };
  for (const [form, value] of Object.entries(accepted)) {
    it(`takes ${form}`, () => {
      const tree = new PriorityTree();
      tree.append(value);
      expect(tree.root()).to.equal(HASH);
      expect(rollingHash([value])).to.equal(keccak(keccak(), HASH));
    });
  }

  const refused = {
    "bare hex": HASH.slice(2),
    "66 bare digits": `00${HASH.slice(2)}`,
    "63 digits": HASH.slice(0, -1),
    "65 digits": `${HASH}0`,
    "a bad last digit": `${HASH.slice(0, -1)}g`,
    "a bad first digit": `0x-${HASH.slice(3)}`,
    "a space inside": `${HASH.slice(0, 20)} ${HASH.slice(21)}`,
    "a letter whose low byte is a digit": `${HASH.slice(0, -1)}\u0131`,
    "text of 32 characters": "thirty-two characters of text...",
    "31 bytes": new Uint8Array(31).fill(1),
    "33 bytes": new Uint8Array(33).fill(1),
    "an array of numbers": Array(32).fill(1),
    "32 wider numbers": new Uint16Array(32).fill(1),
    "a bigint": BigInt(HASH),
    "an object that cannot be printed": Object.create(null),
    nothing: undefined,
  };
  for (const [form, value] of Object.entries(refused)) {
    it(`refuses ${form}`, () => {
      expectError(() => new PriorityTree().append(value), InvalidHashError, { argument: "hash", value });
      expectError(() => rollingHash([HASH, value]), InvalidHashError, { argument: "hashes[1]" });
    });
  }

  it("quotes only the start of a huge value", () => {
    const { message } = expectError(() => new PriorityTree().append("f".repeat(1e6)), InvalidHashError);
    expect(message).to.include("1000000 characters").and.have.length.below(200);
  });

  it("takes a leaf that is zero but for one byte", () => {
    const hashes = [`0x${"0".repeat(63)}1`, `0x1${"0".repeat(63)}`];
    expect(treeOf(hashes).root()).to.equal(naiveRoot(hashes));
  });
});

describe("a refused call", () => {
  // Operations 100 to 119, retained from 105.
  const cases = [
    ["a zero leaf", (tree) => tree.append(ZERO), ZeroLeafError, { index: 120 }],
    ["a zero leaf among others", (tree) => tree.appendMany(pack([HASH, HASH, ZERO])), ZeroLeafError, { index: 122 }],
    ["a part of a leaf", (tree) => tree.appendMany(new Uint8Array(65).fill(1)), InvalidArgumentError],
    ["leaves that are not packed", (tree) => tree.appendMany(leaves(32)), InvalidArgumentError],
    ["a proof of trimmed leaves", (tree) => tree.prove(104, 110), OutOfRangeError, { argument: "from", min: 105 }],
    ["a proof past the end", (tree) => tree.prove(110, 121), OutOfRangeError, { argument: "to", max: 120 }],
    ["a reversed range", (tree) => tree.prove(111, 110), OutOfRangeError, { argument: "from", value: 111 }],
    ["a size short of the range", (tree) => tree.prove(105, 110, 9), OutOfRangeError, { min: 10, max: 20 }],
    ["an index given as a size", (tree) => tree.prove(105, 110, 110), OutOfRangeError, { argument: "treeSize" }],
    ["a trimmed root", (tree) => tree.rootAt(4), OutOfRangeError, { min: 5 }],
    ["future peaks", (tree) => tree.peaksAt(21), OutOfRangeError, { max: 20 }],
    ["a trim past the end", (tree) => tree.trim(121), OutOfRangeError],
    ["a truncate into trimmed leaves", (tree) => tree.truncate(104), OutOfRangeError],
    ["a truncate past the end", (tree) => tree.truncate(121), OutOfRangeError],
    ...[110.5, Number.NaN, -1, "110", null, 2n ** 64n].map((value) => [
      `the ${typeof value} ${value} as an index`,
      (tree) => tree.trim(value),
      OutOfRangeError,
    ]),
  ];
  for (const [name, call, type, fields] of cases) {
    it(`changes nothing: ${name}`, () => {
      const tree = treeOf(leaves(20), 100);
      tree.trim(105);
      const before = tree.snapshot();
      expectError(() => call(tree), type, fields);
      expect(tree.snapshot()).to.deep.equal(before);
    });
  }
});

describe("other input", () => {
  it("ignores a trim of what is gone already, or still in a legacy queue", () => {
    const tree = treeOf(leaves(20), 100);
    for (const to of [105, 103, 50]) tree.trim(to);
    expect(tree.firstRetained).to.equal(105);
  });

  it("refuses a start index that is not named", () => {
    expectError(() => new PriorityTree(5), InvalidArgumentError, { argument: "options" });
  });

  it("refuses an index that a number cannot hold", () => {
    const tree = treeOf([HASH], Number.MAX_SAFE_INTEGER - 1);
    expectError(() => tree.append(HASH), OutOfRangeError, { argument: "totalOperations" });
  });

  it("refuses peaks that do not fit the size", () => {
    for (const peaks of [[HASH], [HASH, HASH, HASH], [HASH, ZERO]]) {
      expectError(() => PriorityTree.fromPeaks({ treeSize: 5, peaks }), InvalidCommitmentError, { treeSize: 5 });
    }
    expectError(() => PriorityTree.fromPeaks({ treeSize: 1, peaks: HASH }), InvalidArgumentError);
    expectError(() => PriorityTree.fromPeaks(), OutOfRangeError, { argument: "treeSize" });
  });

  it("shares no buffer with its caller", () => {
    const hashes = leaves(1026);
    const buffers = [pack(hashes.slice(0, 1)), pack(hashes.slice(1, 2)), pack(hashes.slice(2))];
    const tree = PriorityTree.fromPeaks({ treeSize: 1, peaks: [buffers[0]] });
    tree.append(buffers[1]);
    tree.appendMany(buffers[2]);
    const snapshot = tree.snapshot();
    const restored = PriorityTree.restore(snapshot);
    for (const buffer of [...buffers, snapshot]) buffer.fill(7);
    for (const copy of [tree, restored]) {
      expect(copy.rootAt(1)).to.equal(hashes[0]);
      expect(copy.prove(1, 1026).itemHashes).to.deep.equal(hashes.slice(1));
    }
  });
});
