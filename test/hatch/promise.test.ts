// Seeded histories of spam, reports, executors and strangers, held against the promise and not against the formula.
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
    this.bounds.set(index, (await h.now()) + GRACE + (index - this.head) * STEP);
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
    async function start(seed) {
      const gatewayChain = layer === "gateway" ? await startChain(505) : undefined;
      const h = await Hatched.deploy(await startChain(), { layer, gatewayChain, pending: 8 });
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

    it("an executor that takes one operation a step is never opened on", async () => {
      const { h, roll, history } = await start("honest");
      let [paidUpTo, attempts] = [await h.now(), 0];
      for (let round = 0; round < ROUNDS; round++) {
        await history.spamAndReport();
        // It executes in bursts, each as late as its rate allows, and all of them less than a grace apart.
        const count = 1 + roll(4);
        paidUpTo += count * STEP;
        const standing = await history.standing();
        await h.at(paidUpTo - 10);
        for (const { opensAt } of standing) expect(opensAt).to.be.above(paidUpTo);
        const [earliest] = standing.toSorted((a, b) => a.opensAt - b.opensAt);
        if (earliest) await expectRevert(h.hatch.open(earliest.index), h.hatch, "TooEarly");
        attempts += Number(earliest !== undefined);
        await h.at(paidUpTo);
        await history.execute("direct", Math.min(history.pending, count));
      }
      expect(attempts).to.be.above(ROUNDS / 4);
    });
  });
}
