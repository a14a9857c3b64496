import { expect } from "chai";
import { linkedRollup, stateOf } from "../support/contracts/gateway.ts";
import { expectRevert, startChain } from "../support/contracts/rollup.ts";

describe("Gateway: resuming by force", () => {
  let chains, rollup, l1, gateway;

  before(async () => {
    chains = [await startChain(1), await startChain(505)];
  });

  beforeEach(async () => {
    ({ rollup, l1, gateway } = await linkedRollup(...chains));
  });

  async function waitOutDelay() {
    await l1.announceForcedResume();
    await chains[0].rpc("evm_mine", Number(await l1.forcedResumeAt()));
  }

  it("resumes at the stated counters once the announced delay has passed, and not a second before", async () => {
    await expectRevert(l1.announceForcedResume(), l1, "NotAway");
    await (await gateway.enter()).deliver();
    await gateway.execute([3]);
    await expectRevert(l1.forceResume(105, 52), l1, "ForcedResumeNotAnnounced");

    const announcement = await l1.announceForcedResume();
    const readyAt = (await announcement.getBlock()).timestamp + 7 * 24 * 3600;
    await expect(announcement).to.emit(l1, "ForcedResumeAnnounced").withArgs(1, readyAt);
    await chains[0].rpc("evm_setNextBlockTimestamp", readyAt - 1);
    await expectRevert(l1.forceResume(105, 52), l1, "ForcedResumeTooEarly", readyAt, readyAt - 1);
    await chains[0].rpc("evm_setNextBlockTimestamp", readyAt);
    await expect(l1.forceResume(105, 52)).to.emit(l1, "ResumeForced").and.to.emit(l1, "CountersSet");
    await rollup.execute(5);
    expect(await stateOf(l1)).to.deep.equal([true, 1, 110, 53]);
  });

  it("refuses counters that the Gateway cannot have reached", async () => {
    await gateway.enter();
    await waitOutDelay();
    await expectRevert(l1.forceResume(101, 51), l1, "ReturnedHeadOutOfRange", 101, 102, 110);
    await expectRevert(l1.forceResume(111, 52), l1, "ReturnedHeadOutOfRange", 111, 102, 110);
    await expectRevert(l1.forceResume(102, 50), l1, "ReturnedBatchTooLow", 50, 51);
    await l1.forceResume(110, 52);
  });

  it("refuses a last batch that would use up the numbers", async () => {
    await gateway.enter();
    await waitOutDelay();
    const highest = 51n + 2n ** 32n;
    for (const batch of [highest + 1n, 2n ** 64n - 1n]) {
      await expectRevert(l1.forceResume(102, batch), l1, "ReturnedBatchTooHigh", batch, highest);
    }
    await l1.forceResume(102, highest);
    await rollup.execute(1);
    expect(await l1.lastBatch()).to.equal(highest + 1n);
  });

  it("ignores the entry of an epoch that was abandoned, once a later one has been left", async () => {
    const abandoned = await gateway.enter();
    await waitOutDelay();
    await l1.forceResume(102, 51);
    await gateway.enter();
    await (await gateway.leave(2)).deliver();
    await l1.resume();
    await expect(abandoned.deliver()).to.emit(gateway.inbox, "MessageIgnored").withArgs(1);
    expect(await stateOf(gateway.inbox)).to.deep.equal([false, 0, 0, 0]);
    const closed = await Promise.all([0, 1, 2, 3].map(async (epoch) => (await gateway.inbox.recordOf(epoch)).closed));
    expect(closed).to.deep.equal([false, true, true, false]);
  });

  it("keeps an abandoned epoch closed when a still earlier one is left afterwards", async () => {
    const entries = [];
    for (const _ of [1, 2]) {
      entries.push(await gateway.enter());
      await waitOutDelay();
      await l1.forceResume(102, 51);
    }
    await gateway.leave(3);
    await gateway.leave(1);
    await expect(entries[1].deliver()).to.emit(gateway.inbox, "MessageIgnored").withArgs(2);
  });

  it("stops a Gateway that still executes an abandoned epoch, when a later one is left", async () => {
    await (await gateway.enter()).deliver();
    await waitOutDelay();
    await l1.forceResume(102, 51);
    await gateway.enter();
    const exit = await gateway.leave(2);
    await expect(exit.receipt).to.emit(gateway.inbox, "EpochClosed").withArgs(1, true, 102, 51);
    await expect(exit.deliver()).to.emit(l1, "RecordReturned").withArgs(2, false, 102, 51);
    expect(await stateOf(gateway.inbox)).to.deep.equal([false, 1, 102, 51]);
  });

  it("forgets an announcement that is cancelled, or outlived by its epoch", async () => {
    await gateway.enter();
    await expectRevert(l1.cancelForcedResume(), l1, "ForcedResumeNotAnnounced");
    await waitOutDelay();
    await expect(l1.cancelForcedResume()).to.emit(l1, "ForcedResumeCancelled").withArgs(1);
    await expectRevert(l1.forceResume(102, 51), l1, "ForcedResumeNotAnnounced");

    await waitOutDelay();
    await (await gateway.leave(1)).deliver();
    await l1.resume();
    await gateway.enter();
    await expectRevert(l1.forceResume(102, 51), l1, "ForcedResumeNotAnnounced");
  });

  it("lets a Gateway that comes back to life take L1's counters in the next epoch", async () => {
    await (await gateway.enter()).deliver();
    await gateway.execute([6]);
    await waitOutDelay();
    await l1.forceResume(104, 52);
    await expect((await gateway.enter()).deliver())
      .to.emit(gateway.inbox, "EpochClosed")
      .withArgs(1, true, 108, 52);
    expect(await stateOf(gateway.inbox)).to.deep.equal([true, 2, 104, 52]);
  });

  it("ignores the entry of an epoch that was abandoned, once a later one has opened", async () => {
    const abandoned = await gateway.enter();
    await waitOutDelay();
    await l1.forceResume(102, 51);
    await (await gateway.enter()).deliver();
    await expect(abandoned.deliver()).to.emit(gateway.inbox, "MessageIgnored").withArgs(1);
    await gateway.leave(1);
    expect(await stateOf(gateway.inbox)).to.deep.equal([true, 2, 102, 51]);
  });
});
