// Seeded histories of spam, reports, executors and strangers, compared with the promise and not with the formula.
import { expect } from "chai";
import { id } from "ethers";
import { expectRevert, mined, startChain } from "../support/contracts/rollup.ts";
import { GRACE, Hatched, QUOTA, START, STEP } from "./support.ts";

const ROUNDS = 15;

/** Gives whole numbers below a limit. */
function diceOf(seed) {
  let throws = 0;
  return (limit) => Number(BigInt(id(`${seed} ${throws++}`)) % BigInt(limit));
}

class History {
  head = START;
  /** Each report of a pending operation, with the time that the promise names. */
  bounds = new Map();
  reportedAt = new Map();

  constructor(hatched, roll) {
    Object.assign(this, { h: hatched, roll });
  }

  get pending() {
    return START + this.h.operations.size - this.head;
  }

  async spamAndReport() {
    const { h, roll } = this;
    if (roll(2) === 0 || this.pending < 6) await h.request(1 + roll(4));
    const now = await h.now();
    const late = [...h.operations]
      .filter(([index, { expirationTimestamp }]) => index >= this.head && expirationTimestamp <= now)
      .map(([index]) => index)
      .filter((index) => !this.bounds.has(index));
    if (late.length === 0) return;
    const index = late[roll(late.length)];
    await mined(h.report(index));
    this.reportedAt.set(index, await h.now());
    this.bounds.set(index, this.reportedAt.get(index) + Math.min(GRACE + (index - this.head) * STEP, 3 * GRACE));
  }

  /** Executes `count` operations, split at random into up to three batches. */
  async execute(way, count) {
    const first = this.roll(count + 1);
    await mined(this.h[way](...[[count], [first, count - first], [first, 0, count - first]][this.roll(3)]));
    this.head += count;
    for (const index of this.bounds.keys()) if (index < this.head) this.bounds.delete(index);
  }

  async standing() {
    const { page } = await this.h.hatch.standingReports(0);
    expect(page.map(({ index }) => Number(index))).to.have.members([...this.bounds.keys()]);
    return page.map(({ index, opensAt }) => ({ index: Number(index), opensAt: Number(opensAt) }));
  }
}

for (const layer of ["l1", "gateway", "release 1"]) {
  describe(`the hatch's promise, on ${layer}`, () => {
    async function start(seed, settings = {}) {
      const gatewayChain = layer === "gateway" ? await startChain(505) : undefined;
      const h = await Hatched.deploy(await startChain(), { layer, gatewayChain, pending: 8, ...settings });
      await h.expire();
      const roll = diceOf(`${seed} ${layer}`);
      return { h, roll, history: new History(h, roll) };
    }

    it("an operation executes or can be opened for by its bound, and then takes ⌈(n + 1) / quota⌉ calls", async () => {
      const { h, roll, history } = await start("censor");
      let openings = 0;
      for (let round = 0; round < ROUNDS; round++) {
        if (round % 3 === 0) await h.expire();
        await history.spamAndReport();
        await history.execute("direct", Math.min(history.pending, [0, 0, 1, 2][roll(4)]));
        const standing = await history.standing();
        for (const { index, opensAt } of standing) expect(opensAt).to.be.at.most(history.bounds.get(index));
        if (standing.length === 0 || round % 3 !== 2) continue;

        const { index } = standing[roll(standing.length)];
        await h.at(Math.max(history.bounds.get(index), (await h.now()) + 1));
        await h.hatch.open(index);
        openings++;
        let callsLeft = Math.ceil((index - history.head + 1) / QUOTA);
        while (history.head <= index) {
          const due = index + 1 - history.head;
          const least = Math.min(QUOTA, due);
          // The executor races the strangers with whatever would spoil their proofs and achieve less.
          await expectRevert(h.direct(roll(due)), h.inbox, "BatchNotProven");
          await expectRevert(h.through(roll(least)), h.hatch, "QuotaNotMet");
          await history.execute("through", Math.min(history.pending, least + roll(2)));
          expect(--callsLeft).to.be.at.least(0);
        }
        expect(await h.hatch.isOpen()).to.equal(false);
      }
      expect(openings).to.be.above(1);
    });

    it("no amount of cheap work ahead puts the opening off past three graces", async () => {
      const { h, roll, history } = await start("spam", { pending: 24 });
      const index = START + 20 + roll(4);
      await mined(h.report(index));
      const bound = (await h.now()) + 3 * GRACE;
      while (history.head < index) {
        await history.execute("direct", 1 + roll(index - history.head));
        expect(await h.hatch.opensAt(index)).to.be.at.most(bound);
      }
      await h.at(bound - 1);
      await expectRevert(h.hatch.open(index), h.hatch, "TooEarly");
      await h.at(bound);
      await h.hatch.open(index);
      await history.execute("through", 1);
    });

    it("whoever can execute one operation gets through within ⌊log₂ quota⌋ idle graces, whatever others do", async () => {
      const { h, roll, history } = await start("heavy", { pending: 24, quota: 13 });
      await h.force(START + 20);
      history.bounds.set(START + 20, 0);
      let idleSince = await h.now();
      for (const quota of [13, 6, 3]) {
        await h.at(idleSince + 1 + roll(GRACE - 60));
        await h.hatch.open(START + 20);
        await history.spamAndReport();
        await expectRevert(h.direct(0), h.inbox, "BatchNotProven");
        await expectRevert(h.through(1), h.hatch, "QuotaNotMet", quota, 1);
        // The only way to put a halving off is to do the work.
        if (history.head === START && quota < 13) {
          await history.execute("through", quota);
          idleSince = await h.now();
        }
        idleSince += GRACE;
        await h.chain.rpc("evm_mine", idleSince);
      }
      while (history.head <= START + 20) await history.execute("through", 1);
      expect(await h.hatch.isOpen()).to.equal(false);
    });

    it("an executor that takes one operation a step, and each report within three graces, is never opened on", async () => {
      const { h, roll, history } = await start("honest");
      let [paidUpTo, attempts] = [await h.now(), 0];
      for (let round = 0; round < ROUNDS; round++) {
        await history.spamAndReport();
        // It executes in bursts, each as late as its rate allows, and all of them less than a grace apart.
        const count = 1 + roll(4);
        paidUpTo += count * STEP;
        // It also clears whatever would be three graces old before its next burst.
        const old = [...history.reportedAt].filter(([, time]) => time + 3 * GRACE <= paidUpTo + 4 * STEP);
        const overdue = Math.max(0, ...old.map(([index]) => index + 1 - history.head));
        const standing = await history.standing();
        await h.at(paidUpTo - 10);
        for (const { opensAt } of standing) expect(opensAt).to.be.above(paidUpTo);
        const [earliest] = standing.toSorted((a, b) => a.opensAt - b.opensAt);
        if (earliest) await expectRevert(h.hatch.open(earliest.index), h.hatch, "TooEarly");
        attempts += Number(earliest !== undefined);
        await h.at(paidUpTo);
        await history.execute("direct", Math.min(history.pending, Math.max(count, overdue)));
      }
      expect(attempts).to.be.above(ROUNDS / 4);
    });
  });
}
