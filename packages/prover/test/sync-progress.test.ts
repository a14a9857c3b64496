import { expect } from "chai";
import { SyncProgress } from "../src/watcher/sync-progress.ts";

describe("SyncProgress", () => {
  it("tells the time left from the pace so far, every few seconds", () => {
    const progress = new SyncProgress();
    expect(progress.note(0, 10_000, 0, 0)).to.equal("Catching up: block 0 of 10000, 0 operations.");
    expect(progress.note(50, 10_000, 5, 1000)).to.equal(undefined);
    expect(progress.note(100, 10_000, 9, 6000)).to.include("9 operations, about 10 min left");
    expect(progress.note(5000, 10_000, 9, 20_000)).to.include("about 20 s left");
    expect(progress.note(10_000, 10_000, 9, 40_000)).to.equal(undefined);
  });
});
