import { expect } from "chai";
import { id, ZeroHash } from "ethers";
import { bodyOf, withCommitment } from "../support/contracts/forge-message.ts";
import { Gateway, linkedRollup, stateOf } from "../support/contracts/gateway.ts";
import { expectRevert, lastCommitmentOf, Rollup, startChain } from "../support/contracts/rollup.ts";

const UNKNOWN = [false, ZeroHash];
const known = (text) => [true, id(text)];

describe("Gateway: the last batch's commitment", () => {
  let chains, rollup, l1, gateway;

  before(async () => {
    chains = [await startChain(1), await startChain(505)];
  });

  beforeEach(async () => {
    ({ rollup, l1, gateway } = await linkedRollup(...chains));
    await rollup.commit([id("home")]);
  });

  const returned = async () => [...(await l1.returnedCommitment())];
  const keptFor = async (epoch) => [...(await gateway.inbox.commitmentOf(epoch))];

  async function forceResume(head, batch) {
    await l1.announceForcedResume();
    await chains[0].rpc("evm_mine", Number(await l1.forcedResumeAt()));
    await l1.forceResume(head, batch);
  }

  for (const away of [id("away"), ZeroHash]) {
    it(`travels in the entry, and back in the record as ${away.slice(0, 6)}…`, async () => {
      const entry = await gateway.enter();
      expect(bodyOf(entry, "entry")[1]).to.equal(id("home"));
      await entry.deliver();
      expect(await lastCommitmentOf(gateway.inbox)).to.deep.equal(known("home"));
      await rollup.commit([id("between"), away], gateway);
      await (await gateway.checkpoint()).deliver();

      const exit = await gateway.leave(1);
      expect(bodyOf(exit, "exit")[1]).to.equal(away);
      await exit.deliver();
      expect([await keptFor(1), await returned()]).to.deep.equal([
        [true, away],
        [true, away],
      ]);
      expect(await lastCommitmentOf(l1)).to.deep.equal(known("home"));
      await expect(l1.resume()).to.emit(l1, "LastBatchCommitmentSet").withArgs(54, away);
      expect([await lastCommitmentOf(l1), await returned()]).to.deep.equal([[true, away], UNKNOWN]);
    });
  }

  it("stays with its epoch's record through later epochs", async () => {
    for (const epoch of [1, 2]) {
      await (await gateway.enter()).deliver();
      await rollup.commit([id(`epoch ${epoch}`)], gateway);
      await (await gateway.leave(epoch)).deliver();
      await l1.resume();
    }
    expect(await keptFor(1)).to.deep.equal(known("epoch 1"));
    expect(bodyOf(await gateway.resend(1), "exit")[1]).to.equal(id("epoch 1"));
  });

  for (const arrives of [false, true]) {
    it(`stays L1's own, whatever the record says, if ${arrives ? "no batch executed" : "the entry never arrived"}`, async () => {
      const entry = await gateway.enter();
      if (arrives) await entry.deliver();
      const exit = await gateway.leave(1);
      await exit.deliver({ payload: withCommitment(exit.payload, id("forged")) });
      expect(await returned()).to.deep.equal(arrives ? known("forged") : UNKNOWN);
      await l1.resume();
      expect(await lastCommitmentOf(l1)).to.deep.equal(known("home"));
    });
  }

  it("goes with a forged record that is discarded", async () => {
    await (await gateway.enter()).deliver();
    await rollup.commit([id("away")], gateway);
    const exit = await gateway.leave(1);
    await exit.deliver({ payload: withCommitment(exit.payload, id("forged")) });
    await exit.deliver();
    expect(await returned()).to.deep.equal(known("forged"));
    await l1.discardRecord();
    expect(await returned()).to.deep.equal(UNKNOWN);
    await exit.deliver();
    await l1.resume();
    expect(await lastCommitmentOf(l1)).to.deep.equal(known("away"));
  });

  it("is unknown after a forced resume, on both layers, until the admin of the one that settles states it", async () => {
    await (await gateway.enter()).deliver();
    await rollup.commit([id("away"), id("lost")], gateway);
    await (await gateway.leave(1)).deliver();
    await forceResume(104, 53);
    expect(await lastCommitmentOf(l1)).to.deep.equal(UNKNOWN);

    await (await gateway.enter()).deliver();
    expect(await lastCommitmentOf(gateway.inbox)).to.deep.equal(UNKNOWN);
    await expectRevert(l1.setLastBatchCommitment(53, id("away")), l1, "NotSettling");
    await gateway.inbox.setLastBatchCommitment(53, id("away"));
    await (await gateway.leave(2)).deliver();
    await l1.resume();
    expect(await lastCommitmentOf(l1)).to.deep.equal(known("away"));
  });

  it("stays L1's own after a forced resume at L1's own last batch", async () => {
    await gateway.enter();
    await forceResume(103, 52);
    expect(await lastCommitmentOf(l1)).to.deep.equal(known("home"));
  });
});

describe("Gateway: old and new inboxes", () => {
  const nameOf = (release) => (release ? `release ${release}` : "today's");

  for (const [l1Release, gatewayRelease] of [[1, 1], [1], [undefined, 1], []]) {
    it(`make a round trip, with ${nameOf(l1Release)} on L1 and ${nameOf(gatewayRelease)} on the Gateway`, async () => {
      const rollup = await Rollup.deploy(await startChain(1), {}, l1Release);
      const gateway = await Gateway.deploy(rollup, await startChain(505), {}, gatewayRelease);
      await rollup.request(2);
      await rollup.commit([id("home")]);
      await (await gateway.enter()).deliver();
      if (!gatewayRelease) {
        expect(await lastCommitmentOf(gateway.inbox)).to.deep.equal(l1Release ? UNKNOWN : known("home"));
      }
      await rollup.request(2);
      await (await gateway.checkpoint()).deliver();
      await rollup.commit([id("between"), id("away")], gateway);
      await (await gateway.leave(1)).deliver();
      await rollup.inbox.resume();
      if (!l1Release) {
        expect(await lastCommitmentOf(rollup.inbox)).to.deep.equal(gatewayRelease ? UNKNOWN : known("away"));
      }
      await rollup.execute(1);
      expect(await stateOf(rollup.inbox)).to.deep.equal([true, 1, 4, 4]);
    });
  }
});
