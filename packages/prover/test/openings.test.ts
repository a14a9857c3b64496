import { expect } from "chai";
import { openingFor, standingOpenings, unreadOpening } from "../src/decisions/openings.ts";

const opening = { layer: "l1", hatch: "0xa", index: 6, reportedAt: 100, openedAt: 200, blockNumber: 50 };
const recordOf = (firstUnexecuted, hatch, more) => ({
  firstStoredOperation: 0,
  l1: { address: "0x1", cursor: { firstUnexecuted, lastBatch: 1, totalOperations: 9 } },
  hatches: { l1: hatch && { inbox: "0x1", address: "0xa", due: 7, ...hatch } },
  openings: [opening],
  ...more,
});

describe("a hatch's openings", () => {
  it("cover what was pending up to the reported operation, on their own layer", () => {
    const isForced = (index, blockNumber, layer = "l1") =>
      openingFor(recordOf(8, {}), index, { layer, blockNumber }) !== undefined;
    expect([isForced(3, 51), isForced(6, 50)]).to.eql([true, true]);
    expect([isForced(3, 49), isForced(3, 50), isForced(7, 51), isForced(3, 51, "gateway")]).not.to.include(true);
    expect(openingFor(recordOf(2, {}), 3)).to.eql({ index: 6, reportedAt: 100, openedAt: 200 });
  });

  it("go with a reorg, and with a hatch that is replaced before they are through", () => {
    const stands = (record) => standingOpenings(record, "l1").length === 1;
    expect([recordOf(2, {}), recordOf(7, { address: "0xb", due: 0 }), recordOf(7)].map(stands)).not.to.include(false);
    expect([recordOf(2, { due: 0 }), recordOf(6, { address: "0xb" }), recordOf(6)].map(stands)).not.to.include(true);
  });

  it("are looked for once, and only for an operation that is stored", () => {
    expect(unreadOpening(recordOf(2, { due: 9 }), "l1")).to.eql({ layer: "l1", hatch: "0xa", index: 8 });
    for (const record of [
      recordOf(2, {}),
      recordOf(2, { due: 0 }),
      recordOf(9, { due: 9 }, { firstStoredOperation: 9 }),
    ])
      expect(unreadOpening(record, "l1")).to.equal(undefined);
  });
});
