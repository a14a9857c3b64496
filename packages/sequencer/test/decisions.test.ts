import { PriorityTree } from "@priority-tree/tree";
import { expect } from "chai";
import { ZERO } from "../src/batch.ts";
import { placeL2, startOfJournal } from "../src/decisions/head.ts";
import { canRebuild, peaksAfter, peaksBefore } from "../src/decisions/history.ts";

const word = (number) => `0x${number.toString(16).padStart(64, "0")}`;
const [A, B] = [word(1), word(2)];
const [withA, withB] = [A, B].map((commitment) => ({ commitment, status: "executed" }));

describe("an L2 beside a journal of the batches 3 to 5, and a prover whose next batch is 8", () => {
  const unknown = (undo, floor) => ({ kind: "unknown", undo, floor });
  for (const [name, number, records, expected, needsRollback = false] of [
    ["is in step at the journal's last batch", 5, { ours: withA }, "in_step"],
    ["is known by what it said of itself", 5, { ours: { ...withB, l2Commitment: A }, shown: withB }, "in_step"],
    ["is taken on the journal's word if no commitment tells", 5, { ours: {}, shown: { commitment: ZERO } }, "in_step"],
    ["is behind at an earlier one", 4, { ours: withA, shown: withA }, "behind"],
    ["is the prover's where the journal is older", 7, { shown: withA }, "known_to_prover"],
    ["is the prover's where the journal has another batch", 5, { ours: withB, shown: withA }, "known_to_prover"],
    ["starts anew if it is empty", 0, {}, "known_to_prover"],
    ["is not vouched for by an invalid batch", 7, { shown: { ...withA, status: "invalid" } }, unknown(7, 4)],
    ["undoes at once all that nobody knows", 20, {}, unknown(8, 4)],
    ["undoes only the batch that a crash cut off", 6, {}, unknown(6, 6), true],
    ["may have to start from nothing if it differs where that is final", 2, { shown: withB }, unknown(2, 1)],
  ]) {
    it(name, () => {
      const position = { final: 3, last: 5, needsRollback };
      const place = placeL2({ number, commitment: A }, records, position, { nextBatch: 8 });
      expect(place).to.eql(expected.kind ? expected : { kind: expected });
    });
  }
});

describe("a new journal", () => {
  const head = { number: 4, commitment: A };
  for (const [name, firstBatch, l2, first, isStated] of [
    ["starts at 1 if nothing is known", undefined, {}, 1, false],
    ["takes the operator's word", "next", {}, 8, true],
    ["prefers what L2 and the prover agree on", 1, { head, shown: withA }, 5, false],
    ["takes the word for a batch that the prover lacks", 5, { head }, 5, true],
    ["does not take it for batches that L2 lacks", 6, { head }, 1, false],
  ]) {
    it(name, () => expect(startOfJournal(firstBatch, l2, { nextBatch: 8 })).to.eql({ first, isStated }));
  }
});

describe("the prover's history", () => {
  it("serves for a rebuild only with the first batch's record and its operations", () => {
    const status = { lastBatch: 9, firstStoredOperation: 256, firstUnexecuted: 300 };
    const cases = [[10], [9], [9, { from: 255 }], [9, { from: 256 }]];
    expect(cases.map(([number, shown]) => canRebuild(number, shown, status))).to.eql([true, false, false, true]);
  });

  it("has the peaks that the journal works out, also after a legacy queue", () => {
    const startIndex = 3;
    const hashes = Array.from({ length: 21 }, (_, index) => word(index + 1));
    const tree = new PriorityTree({ startIndex });
    for (const hash of hashes.slice(startIndex)) tree.append(hash);
    for (let from = 0, peaks = []; from < 20; from += 2) {
      peaks = peaksAfter(peaks, from, hashes.slice(from, from + 2), startIndex);
      expect(peaks).to.eql(from + 2 > startIndex ? peaksBefore(tree.prove(from + 2, from + 3)) : []);
    }
  });
});
