import { rollingHash } from "@priority-tree/tree";
import { expect } from "chai";
import { seal } from "../src/batch.ts";
import { judgeRefusal } from "../src/decisions/agreement.ts";
import { withDefaults } from "../src/options.ts";

const word = (byte) => `0x${byte.repeat(32)}`;

describe("sealing what execute returns", () => {
  const operations = ["0a", "0b"].map((byte, at) => ({ index: 5 + at, hash: word(byte), blockNumber: 40 + at }));
  const sealed = (outcome, executed) => seal(5, { number: 3, operations, executed }, outcome);

  it("takes only the operations that L2 had room for, and hashes in any letter case", () => {
    const results = [{ index: 5, status: "failed", transactionHash: word("CD"), gasUsed: 1n }];
    expect(sealed({ operationCount: 1, commitment: ` ${word("AB")}\n`, results })).to.eql({
      batch: {
        number: 3,
        from: 5,
        operationCount: 1,
        priorityOperationsHash: rollingHash([word("0a")]),
        commitment: word("ab"),
        requestedIn: 40,
      },
      results: [{ index: 5, status: "failed", transactionHash: word("cd") }],
    });
  });

  const failed = { index: 6, status: "failed" };
  for (const [what, outcome, words, executed] of [
    ["a short commitment", { commitment: "0x01" }, "commitment that is not 0x and 64"],
    ["more operations than it was given", { operationCount: 3 }, "must be 0 to 2"],
    ["a part of a batch that has executed", { operationCount: 1 }, "must be 2 to 2", { commitment: word("00") }],
    ["a result by position", { results: [{ ...failed, index: 0 }] }, "index 0"],
    ["a result for an operation that it left", { operationCount: 1, results: [failed] }, "[5, 6)"],
    ["two results for one operation", { results: [failed, failed] }, "one at most"],
    [
      "a receipt's word for a status",
      { results: [{ ...failed, status: "reverted" }] },
      'write "succeeded" or "failed"',
    ],
  ]) {
    it(`refuses ${what}`, () => {
      expect(() => sealed(outcome, executed))
        .to.throw(words)
        .with.property("code", "bad_outcome");
    });
  }
});

describe("a refused put", () => {
  const ours = { from: 5, operationCount: 2, priorityOperationsHash: "a", commitment: "b", requestedIn: 40 };
  const [same, other] = [ours, { ...ours, commitment: "c" }].map((batch) => (status) => ({ ...batch, status }));
  for (const [verdict, when, code, shown, totalOperations = 7, blockNumber = 50] of [
    ["dead", "the prover calls it invalid", "batch_conflict", same("invalid")],
    ["dead", "other operations stand in its place", "hash_mismatch"],
    ["dead", "its block was read and its operations are not there", "not_confirmed", undefined, 6, 40],
    ["unsure", "the prover has not reached its block", "not_confirmed", undefined, 6, 39],
    ["unsure", "its operations only lack confirmations", "not_confirmed"],
    ["unsure", "it is an earlier seal that is invalid", "not_confirmed", other("invalid")],
    ["unsure", "its number has executed meanwhile", "batch_conflict", other("executed")],
    ["taken", "another waits under its number", "batch_conflict", other("queued")],
  ]) {
    it(`is ${verdict} if ${when}`, () => {
      expect(judgeRefusal(ours, code, shown, { totalOperations, blockNumber })).to.equal(verdict);
    });
  }
});

describe("the sequencer's options", () => {
  it("are refused by name before anything starts", () => {
    for (const bad of [
      { chain: Number.NaN },
      { journal: "x.db" },
      { batchSize: 3501 },
      { firstBatch: 0 },
      { interval: -1 },
    ])
      expect(() => withDefaults({ chain: 270, journal: new Map(), ...bad })).to.throw(Object.keys(bad)[0]);
  });
});
