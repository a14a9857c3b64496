import { expect } from "chai";
import { counting, withRanges } from "../src/decisions/ranges.ts";

const logs = [5, 6, 7].map((number) => ({ number, commitment: `0x0${number}` }));
const before = { lastBatch: 4, firstUnexecuted: 10 };
const after = { lastBatch: 7, firstUnexecuted: 20 };
const put = (number, from, to, commitment = `0x0${number}`) => ({ number, from, to, commitment });
const ranges = (evidence, given = logs) =>
  withRanges(given, { before, after, put: [], ...evidence }).map(({ number, from, to }) => `${number}: ${from}-${to}`);

describe("the range of an execution whose log has none", () => {
  it("comes from the counters alone for one batch, and for batches that took nothing", () => {
    expect(ranges({ after: { lastBatch: 5, firstUnexecuted: 13 } }, logs.slice(0, 1))).to.eql(["5: 10-13"]);
    expect(ranges({ after: { lastBatch: 7, firstUnexecuted: 10 } })).to.eql(["5: 10-10", "6: 10-10", "7: 10-10"]);
  });

  it("is bounded by a neighbour that was put with the commitment that executed", () => {
    expect(ranges({ put: [put(6, 12, 15)] })).to.eql(["5: 10-12", "6: 12-15", "7: 15-20"]);
  });

  it("is never guessed", () => {
    expect(ranges({})).to.eql([]);
    expect(ranges({ put: [put(5, 10, 12), put(6, 12, 15, "0xff")] })).to.eql(["5: 10-12"]);
    expect(ranges({ after: undefined }, logs.slice(0, 1))).to.eql([]);
  });

  it("follows the counters where a batch was put with other bounds", () => {
    expect(ranges({ put: [put(7, 15, 19)] })).to.eql(["7: 15-20"]);
    expect(ranges({ put: [put(7, 21, 22)] })).to.eql([]);
  });

  it("does not start at a head that was read ahead of the logs", () => {
    expect(ranges({ before: { lastBatch: 6, firstUnexecuted: 11 } })).to.eql([]);
  });

  it("counts in every mark from its block on", () => {
    const executions = [{ number: 5, to: 12, blockNumber: 100 }];
    const at = (blockNumber, counters = before) => counting({ blockNumber, ...counters }, executions);
    expect(at(99)).to.include(before);
    for (const block of [100, 101]) expect(at(block)).to.include({ lastBatch: 5, firstUnexecuted: 12 });
    expect(at(101, after)).to.include(after);
  });
});
