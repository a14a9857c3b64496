import { expect } from "chai";
import { proofFrom } from "../src/batch.ts";
import { coverBatches, isProofDue } from "../src/decisions/proofs.ts";
import { serialJournal } from "../src/journal.ts";

describe("covering the waiting batches 3 to 7 with proofs", () => {
  /** A proof is written as its first and last batch, and an unproven batch as its number and `firstUnproven`. */
  function cover(proofs) {
    const ranges = proofs.map(([firstBatch, number]) => ({ firstBatch: Number(firstBatch), number: Number(number) }));
    const { chosen, unproven } = coverBatches({ first: 3, last: 7 }, ranges);
    return [
      chosen.map(({ firstBatch, number }) => `${firstBatch}${number}`).join(" "),
      unproven.map(({ number, firstUnproven, next }) => `${number}/${firstUnproven} ${next}`).join(", "),
    ];
  }

  for (const [what, proofs, chosen, unproven] of [
    ["leaves gaps between proofs that came out of order", ["56", "33"], "33 56", "4/4 proof, 7/7 none"],
    ["takes the longest of those that start together", ["35", "33", "44", "67"], "35 67", ""],
    ["passes over one that starts inside another", ["34", "46"], "34", "5/5 unproven, 6/5 unproven, 7/5 none"],
    ["passes over one whose first batch has executed", ["24", "57"], "57", "3/3 unproven, 4/3 proof"],
  ])
    it(what, () => expect(cover(proofs)).to.eql([chosen, unproven]));
});

describe("asking for a batch's proof again", () => {
  const firstDue = (next, count, isDeferred) =>
    [99, 100, 399, 400, 6399, 6400, 29_999, 30_000, 1e9].find((now) =>
      isProofDue({ next }, { count, endedAt: 0, isDeferred }, now, 100),
    );

  it("waits twice as long after each failure, up to 64 intervals", () => {
    expect([1, 3, 2000].map((count) => firstDue("unproven", count, false))).to.eql([100, 400, 6400]);
  });

  it("leaves a deferred batch to later ones, unless their proof left it out or none comes", () => {
    expect(["unproven", "proof", "none"].map((next) => firstDue(next, 1, true))).to.eql([undefined, 100, 30_000]);
  });
});

describe("what prove returns", () => {
  it("may be in any letter case, and covers its own batch by default", () => {
    expect(proofFrom(4, { data: " 0xAB01\n" })).to.eql({ data: "0xab01", firstBatch: 4 });
  });

  it("is refused if the prover would refuse it", () => {
    for (const answer of ["0xab", { proof: "0xab" }, { data: "0x" }, { data: "0xabc" }, { data: [1] }])
      expect(() => proofFrom(4, answer)).to.throw("pairs of hex digits");
    for (const firstBatch of [0, 5, 1.5, "3"])
      expect(() => proofFrom(4, { data: "0xab", firstBatch })).to.throw("must be 1 to 4");
  });
});

describe("a journal of the rollup's own", () => {
  it("gets one call at a time, in order, also after one that failed", async () => {
    const [calls, write] = [[], Promise.withResolvers()];
    const journal = serialJournal({
      set: (key) => calls.push(`set ${key}`) && write.promise,
      delete: (key) => calls.push(`delete ${key}`),
    });
    const ended = Promise.allSettled([journal.set("a", "1"), journal.delete("a")]);
    await new Promise(setImmediate);
    expect(calls).to.eql(["set a"]);
    write.reject(new Error("full"));
    expect((await ended).map(({ status }) => status)).to.eql(["rejected", "fulfilled"]);
    expect(calls).to.eql(["set a", "delete a"]);
  });
});
