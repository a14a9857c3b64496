import { expect } from "chai";
import { ZeroAddress, ZeroHash } from "ethers";
import { deployMessenger, Gateway, linkedRollup, stateOf } from "../support/contracts/gateway.ts";
import { eventsOf, expectRevert, Rollup, startChain } from "../support/contracts/rollup.ts";

describe("Gateway: moving there and back", () => {
  let chains, rollup, l1, gateway;

  before(async () => {
    chains = [await startChain(1), await startChain(505)];
  });

  beforeEach(async () => {
    ({ rollup, l1, gateway } = await linkedRollup(...chains));
  });

  it("makes a round trip, with requests on L1 meanwhile", async () => {
    expect(await stateOf(gateway.inbox)).to.deep.equal([false, 0, 0, 0]);
    const entry = await gateway.enter();
    await expect(entry.receipt).to.emit(l1, "Entered").withArgs(1, 102, 51);
    await expectRevert(rollup.execute(1), l1, "NotSettling");
    const arrival = await entry.deliver();
    await expect(arrival).to.emit(gateway.inbox, "CountersSet").withArgs(1, 102, 51);
    await expect(arrival).to.emit(gateway.inbox, "Arrived").withArgs(1, 10);
    await gateway.execute([3, 0]);

    await rollup.request(4);
    await expectRevert(gateway.execute([7], 14), gateway.inbox, "UnknownTreeSize", 14, 10);
    const checkpoint = await gateway.checkpoint();
    const { sentSize, lastSentBlock } = await l1.status();
    expect([sentSize, lastSentBlock]).to.deep.equal([14, checkpoint.receipt.blockNumber]);
    await expect(checkpoint.deliver()).to.not.emit(gateway.inbox, "CountersSet");
    expect(await gateway.inbox.root()).to.equal(await l1.root());
    await gateway.execute([7]);

    const exit = await gateway.leave(1);
    expect(eventsOf(exit.receipt, gateway.inbox, "EpochClosed")).to.have.length(1);
    expect([...(await gateway.inbox.recordOf(1))]).to.deep.equal([true, true, 112, 54, exit.receipt.blockNumber]);
    await expectRevert(gateway.execute([0]), gateway.inbox, "NotSettling");
    await expectRevert(l1.resume(), l1, "NoRecord", 1);
    await expect(exit.deliver()).to.emit(l1, "RecordReturned").withArgs(1, true, 112, 54);
    expect((await l1.status()).returned).to.equal(true);
    expect(await stateOf(l1)).to.deep.equal([false, 1, 102, 51]);

    await expect(l1.resume()).to.emit(l1, "CountersSet").withArgs(1, 112, 54);
    expect((await l1.status()).returned).to.equal(false);
    await rollup.execute(2);
    expect(await stateOf(l1)).to.deep.equal([true, 1, 114, 55]);
  });

  it("opens an epoch by any of its messages, and outdates no proof by a later one", async () => {
    const entry = await gateway.enter();
    await rollup.request(1);
    await (await gateway.checkpoint()).deliver();
    await gateway.execute([1]);
    await expect(entry.deliver()).to.emit(gateway.inbox, "Arrived").withArgs(1, 10);
    expect((await gateway.inbox.status()).sentSize).to.equal(11);
    await gateway.execute([1], 10);
    expect(await stateOf(gateway.inbox)).to.deep.equal([true, 1, 104, 53]);
  });

  it("undoes an entry that never arrived, and ignores it when it does", async () => {
    const entry = await gateway.enter();
    await expect((await gateway.leave(1)).deliver())
      .to.emit(l1, "RecordReturned")
      .withArgs(1, false, 102, 51);
    await expect(l1.resume()).to.emit(l1, "CountersSet").withArgs(1, 102, 51);
    await expect(entry.deliver()).to.emit(gateway.inbox, "MessageIgnored").withArgs(1);
    expect(await stateOf(gateway.inbox)).to.deep.equal([false, 0, 0, 0]);
  });

  it("ignores a record that is repeated, late, or of an old epoch", async () => {
    await (await gateway.enter()).deliver();
    const exit = await gateway.leave(1);
    await exit.deliver();
    await expect(exit.deliver()).to.emit(l1, "MessageIgnored");
    await l1.resume();
    await expect(exit.deliver()).to.emit(l1, "MessageIgnored");
    await gateway.enter();
    await expect(exit.deliver()).to.emit(l1, "MessageIgnored");
    await expectRevert(l1.resume(), l1, "NoRecord", 2);
  });

  it("lets anyone resend a record, which later epochs leave as it was", async () => {
    await (await gateway.enter()).deliver();
    await expectRevert(gateway.resend(1), gateway.inbox, "EpochNotClosed", 1);
    const lost = await gateway.leave(1);
    await expectRevert(gateway.leave(1), gateway.inbox, "EpochAlreadyClosed", 1);
    await expectRevert(gateway.leave(0), gateway.inbox, "ZeroEpoch");
    const again = await gateway.resend(1);
    expect((await gateway.inbox.recordOf(1)).sentBlock).to.equal(again.receipt.blockNumber);
    await again.deliver();
    await l1.resume();

    await (await gateway.enter()).deliver();
    await gateway.execute([4]);
    expect((await gateway.resend(1)).payload).to.equal(lost.payload);
  });

  it("moves on to a different Gateway, where the first one's messages count for nothing", async () => {
    const entry = await gateway.enter();
    await entry.deliver();
    await gateway.execute([2]);
    await expectRevert(gateway.link(), l1, "NotSettling");
    await (await gateway.leave(1)).deliver();
    await l1.resume();

    const second = await Gateway.deploy(rollup, chains[1]);
    await (await second.enter()).deliver();
    await second.execute([3]);
    // The first Gateway has not seen epoch 2, and would truthfully say that it never arrived.
    const misleading = await gateway.leave(2);
    const relayer = second.l1Messenger.connect(chains[0].relayer);
    await expectRevert(relayer.relay(505, gateway.inbox, l1, misleading.payload), l1, "WrongSender");
    await expectRevert(misleading.deliver(), l1, "NotMessenger");
    await (await second.leave(2)).deliver();
    await l1.resume();

    await gateway.link();
    await (await gateway.enter()).deliver();
    await gateway.execute([3]);
    expect(await stateOf(gateway.inbox)).to.deep.equal([true, 3, 110, 54]);
  });

  it("refuses each step out of turn", async () => {
    await expectRevert(l1.checkpoint("0x"), l1, "NotAway");
    await expectRevert(l1.resume(), l1, "NotAway");
    await gateway.enter();
    await expectRevert(l1.enter("0x"), l1, "NotSettling");
    await expectRevert((await Rollup.deploy(chains[0])).inbox.enter("0x"), l1, "NoLink");
  });

  it("refuses a link with a part missing", async () => {
    const link = { chainId: 505, inbox: gateway.inbox.target, messenger: gateway.l1Messenger };
    await expectRevert(l1.setLink({ ...link, chainId: 0 }), l1, "IncompleteLink", 0, link.inbox);
    await expectRevert(l1.setLink({ ...link, inbox: ZeroAddress }), l1, "IncompleteLink", 505, ZeroAddress);
    await expectRevert(l1.setLink({ ...link, messenger: chains[0].user }), l1, "NotAContract", chains[0].user);
  });

  it("changes the Gateway's messenger between epochs only", async () => {
    const messenger = await deployMessenger(chains[1]);
    await (await gateway.enter()).deliver();
    await expectRevert(gateway.inbox.setMessenger(messenger), gateway.inbox, "EpochOpen", 1);
    await gateway.leave(1);
    await gateway.inbox.setMessenger(messenger);
    expect([...(await gateway.inbox.status()).link]).to.deep.equal([1, l1.target, messenger.target]);
    await expect(gateway.inbox.resend(1, "0x")).to.emit(messenger, "MessageSent");
  });

  it("passes value and bridge options on with every send", async () => {
    const [outbound, inbound] = await Promise.all(chains.map(({ ethers }) => ethers.deployContract("PaidMessenger")));
    await l1.setLink({ chainId: 505, inbox: gateway.inbox, messenger: outbound });
    await gateway.inbox.setMessenger(inbound);
    await expect(l1.enter("0x01", { value: 1 }))
      .to.emit(outbound, "Paid")
      .withArgs(1, "0x01");
    await expect(l1.checkpoint("0x02", { value: 2 }))
      .to.emit(outbound, "Paid")
      .withArgs(2, "0x02");
    await expect(gateway.inbox.leave(1, "0x03", { value: 3 }))
      .to.emit(inbound, "Paid")
      .withArgs(3, "0x03");
    await expect(gateway.inbox.resend(1, "0x04", { value: 4 }))
      .to.emit(inbound, "Paid")
      .withArgs(4, "0x04");
  });

  it("keeps the moves for the admin", async () => {
    const [onL1, onGateway] = [l1.connect(chains[0].executor), gateway.inbox.connect(chains[1].executor)];
    for (const call of [
      () => onL1.setLink([1, l1, l1]),
      () => onL1.enter("0x"),
      () => onL1.resume(),
      () => onL1.discardRecord(),
      () => onL1.announceForcedResume(),
      () => onL1.cancelForcedResume(),
      () => onL1.forceResume(0, 0),
      () => onGateway.leave(1, "0x"),
      () => onGateway.setMessenger(gateway.messenger),
    ]) {
      await expectRevert(call(), l1, "AccessControlUnauthorizedAccount", chains[0].executor, ZeroHash);
    }
  });
});
