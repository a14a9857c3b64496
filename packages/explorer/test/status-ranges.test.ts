import { expect } from "chai";
import { pinFilter, statusRangesOf } from "../src/model/status-ranges.ts";

describe("explorer: the filter of a paused list", () => {
  const counts = { finalizedOperations: 10, firstUnexecuted: 20, nextOperation: 30, confirmedOperations: 40 };
  const ranges = statusRangesOf({ ...counts, totalOperations: 50 });

  for (const [filter, pinned] of [
    [{}, { to: 50 }],
    [{ status: "finalized" }, { from: 5, to: 10 }],
    [{ status: "executed" }, { from: 10, to: 20 }],
    [{ status: "batched" }, { from: 20, to: 30 }],
    [
      { status: "confirmed", to: 35, batch: 3 },
      { from: 30, to: 35, batch: 3 },
    ],
    [{ status: "seen" }, { from: 40, to: 50 }],
    [{ result: "failed" }, { result: "failed", to: 30 }],
  ]) {
    it(`holds the indices that ${JSON.stringify(filter)} had`, () => {
      expect(pinFilter(filter, ranges, 5)).to.deep.equal(pinned);
    });
  }
});
