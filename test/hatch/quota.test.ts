import { expect } from "chai";
import { Gateway } from "../support/contracts/gateway.ts";
import { expectRevert, startChain } from "../support/contracts/rollup.ts";
import { GRACE, Hatched, START } from "./support.ts";

describe("the quota of an open hatch", () => {
  const QUOTA = 11;
  let l1, h, hatch, openedAt, state;
  const current = async () => (await hatch.currentQuota()).map(Number);
  const graces = (count) => openedAt + count * GRACE;
  const mineAt = (time) => l1.rpc("evm_mine", time);

  before(async () => {
    l1 = await startChain();
    h = await Hatched.deploy(l1, { pending: 30, quota: QUOTA });
    ({ hatch } = h);
    await h.expire();
    await h.report(START + 29);
    await h.force(START + 24);
    openedAt = await h.now();
  });
  beforeEach(async () => (state = await l1.rpc("evm_snapshot")));
  afterEach(() => l1.rpc("evm_revert", state));

  it("halves in the second that a grace without execution ends, down to 1", async () => {
    await h.at(graces(1) - 1);
    await expectRevert(h.through(10), hatch, "QuotaNotMet", 11, 10);
    expect(await current()).to.eql([11, graces(1)]);
    await h.at(graces(1));
    await expectRevert(h.through(4), hatch, "QuotaNotMet", 5, 4);
    await mineAt(graces(2) + 7);
    expect(await current()).to.eql([2, graces(3)]);
    for (const count of [3, 4, 300]) {
      await mineAt(graces(count));
      expect(await current()).to.eql([1, 0]);
    }
    await expectRevert(h.through(0), hatch, "QuotaNotMet", 1, 0);
    await h.through(1);
    expect(await hatch.quota(), "the setting").to.equal(QUOTA);
  });

  it("stays as low after a call, however large, which only starts the grace anew", async () => {
    await h.at(graces(1) + 900);
    await h.through(12);
    expect(await current()).to.eql([5, graces(2) + 900]);
    await mineAt(graces(2) + 900);
    expect(await current()).to.eql([2, graces(3) + 900]);
  });

  it("is not held up by further openings, reports, or the executor's empty batches", async () => {
    await h.at(graces(1) + 900);
    await hatch.open(START + 24);
    await hatch.open(START + 29);
    await h.report(START + 3);
    await expectRevert(h.direct(0), h.inbox, "BatchNotProven");
    await expectRevert(h.through(0, 0), hatch, "QuotaNotMet", 5, 0);
    expect(await current()).to.eql([5, graces(2)]);
  });

  for (const way of ["through", "direct"]) {
    it(`is whole again once a call ${way === "direct" ? "around" : "through"} the hatch has closed it`, async () => {
      await h.at(graces(2));
      await h.through(2);
      await h[way](23);
      expect(await current()).to.eql([QUOTA, 0]);
      await h.at(graces(9));
      await hatch.open(START + 29);
      expect(await current()).to.eql([QUOTA, graces(10)]);
    });
  }

  it("goes on halving while the chain is away, so a move cannot hold it up", async () => {
    const gateway = await Gateway.deploy(h.rollup, await startChain(505));
    await (await gateway.enter()).deliver();
    await gateway.execute([2]);
    await mineAt(graces(2));
    await (await gateway.leave(1)).deliver();
    await h.inbox.resume();
    expect(await current()).to.eql([2, graces(3)]);
    await h.through(2);
  });

  it("is the one that time has left when a forced resume opens the hatch again", async () => {
    const away = await Hatched.deploy(l1, { layer: "gateway", gatewayChain: await startChain(505), pending: 4 });
    await away.force(START + 3);
    await away.through(4);
    await away.rollup.inbox.announceForcedResume();
    for (const chain of [l1, away.chain]) await chain.rpc("evm_increaseTime", 7 * 86_400);
    await away.rollup.inbox.forceResume(START, 0);
    await (await away.gateway.enter()).deliver();
    await expectRevert(away.through(0), away.hatch, "QuotaNotMet", 1, 0);
    await away.through(1);
  });
});
