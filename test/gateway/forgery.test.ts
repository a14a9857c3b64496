import { expect } from "chai";
import { id } from "ethers";
import { forgeEntry, forgeExit, forgeRoute } from "../support/contracts/forge-message.ts";
import { linkedRollup, stateOf } from "../support/contracts/gateway.ts";
import { expectRevert, startChain, TARGET } from "../support/contracts/rollup.ts";

describe("Gateway: forged messages", () => {
  let chains, rollup, l1, gateway;

  before(async () => {
    chains = [await startChain(1), await startChain(505)];
  });

  beforeEach(async () => {
    ({ rollup, l1, gateway } = await linkedRollup(...chains));
  });

  it("takes a message only from the relayer, through the messenger, sent by the linked inbox", async () => {
    const entry = await gateway.enter();
    const { inbox, messenger } = gateway;
    await expectRevert(messenger.relay(1, l1, inbox, entry.payload), messenger, "AccessControlUnauthorizedAccount");
    await expectRevert(inbox.receiveMessage(1, l1, entry.payload), inbox, "NotMessenger", chains[1].admin);
    await expectRevert(entry.deliver({ chainId: 2 }), inbox, "WrongSender", 2, l1);
    await expectRevert(entry.deliver({ sender: TARGET }), inbox, "WrongSender", 1, TARGET);
    await expect(entry.deliver()).to.emit(messenger, "MessageRelayed");
  });

  it("refuses a message written for another rollup, source or destination", async () => {
    const entry = await gateway.enter();
    const others = { l2ChainId: 9, sourceChainId: 9, source: TARGET, destinationChainId: 9, destination: TARGET };
    for (const [field, value] of Object.entries(others)) {
      await expectRevert(forgeRoute(entry, { [field]: value }), gateway.inbox, "WrongRoute");
    }
  });

  it("refuses value that the relayed messenger could never pay out", async () => {
    await expectRevert(l1.enter("0x", { value: 5 }), gateway.l1Messenger, "UnexpectedValue", 5);
  });

  it("refuses an entry of epoch zero, or of another tree", async () => {
    const entry = await gateway.enter();
    await expectRevert(forgeEntry(entry, { epoch: 0 }), gateway.inbox, "ZeroEpoch");
    await entry.deliver();
    const commitment = { startIndex: 100, treeSize: 10, firstUnexecuted: 102, peaks: rollup.tree.peaksAt(10) };
    const forge = (fields) => forgeEntry(entry, { commitment: { ...commitment, ...fields } });
    await expectRevert(forge({ startIndex: 99 }), gateway.inbox, "WrongStartIndex", 100, 99);
    await expectRevert(forge({ peaks: [id("a"), id("b")] }), gateway.inbox, "ConflictingPeak");
  });

  it("refuses a return that claims too much or too little", async () => {
    await (await gateway.enter()).deliver();
    // These are in L1's tree, but were never sent.
    await rollup.request(2);
    const exit = await gateway.leave(1);
    await expectRevert(forgeExit(exit, { firstUnexecuted: 111 }), l1, "ReturnedHeadOutOfRange", 111, 102, 110);
    await expectRevert(forgeExit(exit, { firstUnexecuted: 101 }), l1, "ReturnedHeadOutOfRange", 101, 102, 110);
    await expectRevert(forgeExit(exit, { lastBatch: 50 }), l1, "ReturnedBatchTooLow", 50, 51);
    await expect(forgeExit(exit, { epoch: 2 }))
      .to.emit(l1, "MessageIgnored")
      .withArgs(2);
    await expectRevert(l1.resume(), l1, "NoRecord", 1);
  });

  it("shows the admin a plausible forgery, which can be discarded for the true record", async () => {
    await (await gateway.enter()).deliver();
    await gateway.execute([3]);
    const exit = await gateway.leave(1);
    await expectRevert(l1.discardRecord(), l1, "NoRecord", 1);
    await forgeExit(exit, { firstUnexecuted: 110 });
    await exit.deliver();
    expect([...(await l1.returnedRecord())]).to.deep.equal([1, true, 110, 52]);

    await expect(l1.discardRecord()).to.emit(l1, "RecordDiscarded").withArgs(1);
    await exit.deliver();
    await forgeExit(exit, { firstUnexecuted: 110 });
    await l1.resume();
    expect(await stateOf(l1)).to.deep.equal([true, 1, 105, 52]);
  });
});
