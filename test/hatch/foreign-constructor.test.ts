// Anyone can deploy the hatch's code with a constructor of their own, which may leave any storage behind.
import { expect } from "chai";
import { AbiCoder, keccak256, MaxUint256, toBeHex, toQuantity } from "ethers";
import { expectRevert, startChain } from "../support/contracts/rollup.ts";
import { GRACE, Hatched, QUOTA, START } from "./support.ts";

const [REPORTS, REPORTED] = [1, 2];
const MAX_64 = 2n ** 64n - 1n;
const packed = (...fields) => fields.reduce((word, field, at) => word | (BigInt(field) << BigInt(64 * at)), 0n);
const slotIn = (mapping, key) => keccak256(AbiCoder.defaultAbiCoder().encode(["uint256", "uint256"], [key, mapping]));

describe("a hatch over storage that a foreign constructor wrote", () => {
  let l1, h, hatch, state;
  const plant = (slot, word) => l1.rpc("hardhat_setStorageAt", hatch.target, toQuantity(slot), toBeHex(word, 32));
  const plantCounters = ({ due = 0, reportedBelow = 0, idleSince = 0, rest = 0 }) =>
    plant(0, packed(due, reportedBelow, idleSince, rest));
  const plantReport = (index, time) => plant(slotIn(REPORTS, index), packed(time, 0));
  const plantListing = (index) => plant(slotIn(REPORTED, BigInt(index) / 256n), 1n << (BigInt(index) % 256n));
  const listed = async () => (await hatch.standingReports(0)).page.map(({ index }) => Number(index));

  before(async () => {
    l1 = await startChain();
    h = await Hatched.deploy(l1, { pending: 8 });
    ({ hatch } = h);
    await h.expire();
  });
  beforeEach(async () => (state = await l1.rpc("evm_snapshot")));
  afterEach(() => l1.rpc("evm_revert", state));

  it("refuses the executor's empty batches and keeps its quota, whatever the first slots held", async () => {
    await plantCounters({ reportedBelow: MAX_64, idleSince: MAX_64, rest: MAX_64 });
    for (const slot of [1, 2, 3]) await plant(slot, MaxUint256);
    await h.force(START + 7);
    await expectRevert(h.direct(0), h.inbox, "BatchNotProven", 1);
    await expectRevert(h.through(QUOTA - 1), hatch, "QuotaNotMet", QUOTA, QUOTA - 1);
    await h.through(QUOTA);
  });

  for (const [name, plantIt] of [
    ["dated in the future", (index) => [plantReport(index, MAX_64), plantListing(index)]],
    ["missing from the list", (index) => [plantReport(index, 1)]],
    ["only in the list", (index) => [plantListing(index)]],
    ["past the end of the list", (index) => [plantReport(index, 1), plantListing(index), plantCounters({})]],
  ]) {
    it(`takes a true report in place of one that is ${name}`, async () => {
      const index = START + 2;
      await plantCounters({ reportedBelow: START + 8 });
      await Promise.all(plantIt(index));
      expect([await listed(), await hatch.opensAt(index)]).to.eql([[], 0n]);
      await expectRevert(hatch.open(index), hatch, "NotReported", index);
      await h.report(index);
      expect([await listed(), await hatch.opensAt(index)]).to.eql([[index], BigInt((await h.now()) + GRACE)]);
    });
  }

  it("opens in three graces on a report that passes for true", async () => {
    await plantCounters({ reportedBelow: START + 8 });
    const now = await h.now();
    await Promise.all([plantReport(START, now), plantListing(START)]);
    expect(await hatch.opensAt(START)).to.equal(now + 3 * GRACE);
  });

  it("neither lists nor opens for an operation that does not exist, and ends its list with the queue", async () => {
    await plantCounters({ reportedBelow: MAX_64 });
    await Promise.all([plantReport(START + 8, 1), plantListing(START + 8)]);
    await expectRevert(hatch.open(START + 8), hatch, "NotReported", START + 8);
    const { page, next } = await hatch.standingReports(0);
    expect([page.length, next]).to.eql([0, 0n]);
  });

  it("does not freeze if it is born open, with a clock that has yet to start", async () => {
    await plantCounters({ due: MAX_64, idleSince: MAX_64 });
    expect((await hatch.currentQuota()).map(Number)).to.eql([1, 0]);
    await expectRevert(h.direct(0), h.inbox, "BatchNotProven", 1);
    await h.through(1);
  });
});
