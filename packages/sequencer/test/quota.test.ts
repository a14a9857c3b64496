import { expect } from "chai";
import { endsOfEscape, roomUnderHatch } from "../src/quota.ts";

describe("a batch under an escape hatch", () => {
  for (const [name, hatch, from, room] of [
    ["is free while that is closed", { open: false, due: 500 }, 100, undefined],
    ["ends with what is due", { open: true, due: 500 }, 120, 380],
    ["ends where a full transaction does", { open: true, due: 9000 }, 3100, 500],
    ["can fill the next transaction", { open: true, due: 9000 }, 3600, 3500],
    ["ends where a Gateway's smaller one does", { open: true, due: 9000, layer: "gateway" }, 2800, 100],
    ["is free once all that is due is sealed", { open: true, due: 500 }, 500, undefined],
  ]) {
    it(name, () =>
      expect(roomUnderHatch({ hatches: [{ layer: "l1", ...hatch }], firstUnexecuted: 100 }, from)).to.equal(room),
    );
  }
});

describe("a stranger's batch", () => {
  for (const [name, due, reportedBelow, least, wanted] of [
    ["takes what is due, and no more", 103, 103, 103, 103],
    ["takes what a further opening could make due", 103, 107, 103, 107],
    ["stops at the quota, which no opening raises", 103, 900, 103, 110],
    ["must take the quota while more is due", 500, 500, 110, 110],
  ]) {
    it(name, () =>
      expect(endsOfEscape({ layer: "l1", due, reportedBelow, quota: 10 }, 100)).to.deep.equal({ least, wanted }),
    );
  }

  it("is no larger than its layer takes", () => {
    const hatch = { layer: "gateway", due: 103, reportedBelow: 9000, quota: 3500 };
    expect(endsOfEscape(hatch, 100)).to.deep.equal({ least: 103, wanted: 2900 });
  });
});
