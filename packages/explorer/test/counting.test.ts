import { expect } from "chai";
import * as fc from "fast-check";
import { countAll } from "../src/model/counting.ts";

const STATUSES = ["seen", "confirmed", "batched", "executed", "finalized"];
const CAP = 10_000;

/** A prover where every other index is the sender's. `ends` are those of the statuses, in their order. */
function proverWith(ends, asked = []) {
  const countIn = (from, to) => Math.max(0, Math.ceil(to / 2) - Math.ceil(from / 2));
  const within = (from, to) =>
    STATUSES.map((status, at) => ({ status, from: Math.max(from, ends[at + 1] ?? 0), to: Math.min(to, ends[at]) }));
  const countsOf = (from, to) => ({
    count: countIn(from, to),
    byStatus: Object.fromEntries(within(from, to).map((part) => [part.status, countIn(part.from, part.to)])),
  });
  return {
    truth: { ...countsOf(0, ends[0]), capped: false },
    async summarise({ from = 0, to = ends[0] }) {
      asked.push({ from, to });
      const reached = Math.max(from, to - 2 * CAP);
      const uncounted = within(from, reached).filter((part) => part.from < part.to);
      return { ...countsOf(reached, to), ...(reached > from ? { capped: true, uncounted } : { capped: false }) };
    },
  };
}

describe("explorer: counting a busy sender", () => {
  it("ends at the true counts wherever the statuses have moved since the last count, and only rises on the way", () => {
    const ends = fc.array(fc.nat(300_000), { minLength: 5, maxLength: 5 }).map((all) => all.sort((a, b) => b - a));
    const follow = async (states) => {
      let known = [];
      for (const state of states) {
        const { summarise, truth } = proverWith(state);
        const shown = [];
        const { summary, stretches } = await countAll(summarise, {}, known, ({ count }) => shown.push(count));
        expect(summary).to.deep.equal(truth);
        expect([...shown, truth.count]).to.deep.equal([...shown, truth.count].sort((a, b) => a - b));
        known = stretches;
      }
    };
    return fc.assert(fc.asyncProperty(fc.array(ends, { maxLength: 6 }), follow), { seed: 18, numRuns: 100 });
  });

  it("asks little and keeps little under traffic, even when a million are pending", async () => {
    let known = [];
    for (let step = 0; step < 400; step++) {
      const asked = [];
      const ends = [2_000_000, 1_999_000, 900_000, 500_000, 1000].map((end) => end + 250 * step);
      const { summarise, truth } = proverWith(ends, asked);
      const { summary, stretches } = await countAll(summarise, {}, known, () => {});
      expect(summary).to.deep.equal(truth);
      if (step > 0) expect(asked.length).to.be.at.most(12);
      expect(stretches.length).to.be.below(130);
      known = stretches;
    }
  });
});
