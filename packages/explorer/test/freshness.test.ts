import { expect } from "chai";
import { freshnessOf } from "../src/model/freshness.ts";
import { historyIdOf, intactBelow } from "../src/model/history.ts";

describe("explorer: how far a page can be believed", () => {
  it("is as old as its oldest fact, and tells a lost prover from a lost node", () => {
    for (const [sources, seconds, stale, doubtful] of [
      [[{}], undefined, false, false],
      [[{ asOf: 99_000 }, {}], 1, false, false],
      [[{ asOf: 99_000 }, { asOf: 92_000 }], 8, true, true],
      [[{ asOf: 99_000 }, { failed: true }], 1, true, true],
      [[{ asOf: 99_000 }, { lag: 30 }], 31, false, true],
      [[{ asOf: 160_000 }], 60, true, true],
    ]) {
      expect(freshnessOf(sources, 100_000), JSON.stringify(sources)).to.deep.equal({ seconds, stale, doubtful });
    }
  });

  it("trusts what it read only below the deepest reorg since, and nothing where it cannot tell", () => {
    const historyOf = (totals, more = false, storeId = "a") => ({
      status: { storeId },
      reorgs: totals.map((totalOperations, at) => ({ id: `${9 + at}`, totalOperations })).reverse(),
      more,
    });
    const earlier = historyIdOf(historyOf([2]));
    expect(intactBelow(historyOf([2]), earlier)).to.equal(Infinity);
    expect(intactBelow(historyOf([2, 5, 8], true), earlier)).to.equal(5);
    expect(intactBelow(historyOf([2, 5, 8], true), historyIdOf(historyOf([])))).to.equal(undefined);
    expect(intactBelow(historyOf([2], false, "b"), earlier)).to.equal(undefined);
  });
});
