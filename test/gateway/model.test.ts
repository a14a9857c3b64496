import { rollingHash } from "@priority-tree/tree";
import { expect } from "chai";
import * as fc from "fast-check";
import { Gateway, RELAYED } from "../support/contracts/gateway.ts";
import { PROVEN } from "../support/contracts/proven.ts";
import { EMPTY_PROOF, eventsOf, expectRevert, mined, Rollup, startChain } from "../support/contracts/rollup.ts";

/** Two real layers and a network that does as it likes, beside a model: a plain queue with a head. */
class World {
  head = 0;
  lastBatch = 0;
  /** Every message ever sent. Any of them may be delivered at any time, again, or never. */
  sent = [];
  seen = { executedOnL1: 0, executedOnGateway: 0, returns: 0, undone: 0, ignored: 0 };

  constructor(rollup, gateway) {
    Object.assign(this, { rollup, gateway, l1: rollup.inbox });
  }

  async request(n) {
    await this.rollup.request(1 + (n % 3));
  }

  /** Offers a batch to both layers, whichever settles. What is executed must be next in the model's queue. */
  async execute(n) {
    for (const layer of [this.l1, this.gateway.inbox]) {
      const { settling, firstUnexecuted, totalOperations } = await layer.status();
      const executor = layer.connect((layer === this.l1 ? this.rollup : this.gateway).chain.executor);
      if (!settling) {
        await expectRevert(executor.executeBatches([], EMPTY_PROOF), layer, "NotSettling");
        continue;
      }
      const count = Math.min(n % 5, Number(totalOperations - firstUnexecuted));
      const plan = await this.rollup.plan([count], layer, totalOperations);
      const [batch] = eventsOf(await mined(executor.executeBatches(...plan)), layer, "BatchExecuted");
      const next = this.rollup.hashesOf(this.head, this.head + count);
      expect(batch.toArray().slice(0, 4)).to.deep.equal([
        ++this.lastBatch,
        this.head,
        this.head + count,
        rollingHash(next),
      ]);
      this.head += count;
      this.seen[layer === this.l1 ? "executedOnL1" : "executedOnGateway"] += count;
    }
  }

  /** The admin takes the next step of a move, without waiting for any message. */
  async move() {
    const { settling, returned, epoch } = await this.l1.status();
    if (settling) {
      this.sent.push(await this.gateway.enter());
    } else if (returned) {
      this.seen[(await this.l1.returnedRecord()).arrived ? "returns" : "undone"]++;
      await this.l1.resume();
    } else {
      await expectRevert(this.l1.resume(), this.l1, "NoRecord");
      await this.sendRecord(epoch);
    }
  }

  async checkpoint() {
    if (!(await this.l1.status()).settling) this.sent.push(await this.gateway.checkpoint());
  }

  /** Closes or resends any epoch: an old one, or by mistake the one still to come. */
  async closeAnyEpoch(n) {
    await this.sendRecord(1 + (n % (Number((await this.l1.status()).epoch) + 1)));
  }

  async sendRecord(epoch) {
    const { closed } = await this.gateway.inbox.recordOf(epoch);
    this.sent.push(await (closed ? this.gateway.resend(epoch) : this.gateway.leave(epoch)));
  }

  async deliverRecent(n) {
    await this.deliver(this.sent.at(-1 - (n % 2)));
  }

  async deliverAny(n) {
    await this.deliver(this.sent[n % this.sent.length]);
  }

  async deliver(message) {
    if (!message) return;
    const receipt = await mined(message.deliver());
    const { topicHash } = this.l1.interface.getEvent("MessageIgnored");
    if (receipt.logs.some((log) => log.topics[0] === topicHash)) this.seen.ignored++;
  }

  async checkInvariants() {
    const statuses = [await this.l1.status(), await this.gateway.inbox.status()];
    const settling = statuses.filter((status) => status.settling);
    expect(settling.length, "at most one layer executes").to.be.at.most(1);
    for (const { firstUnexecuted, lastBatch } of settling) {
      expect([firstUnexecuted, lastBatch], "it goes on where the other stopped").to.deep.equal([
        this.head,
        this.lastBatch,
      ]);
    }
  }

  /** With messages flowing again, a new request and all before it are executed. */
  async recover() {
    await this.request(0);
    const { settling, epoch } = await this.l1.status();
    if (!settling && (await this.gateway.inbox.recordOf(epoch)).closed) {
      await this.deliver(await this.gateway.resend(epoch));
      await this.move();
    } else if (!settling) {
      await this.deliver(await this.gateway.checkpoint());
    }
    for (let left = this.rollup.tree.size - this.head; left > 0; left -= 4) await this.execute(4);
    expect(this.head, "the chain makes progress").to.equal(this.rollup.tree.size);
  }
}

const WEIGHTS = { request: 3, execute: 5, move: 4, checkpoint: 2, closeAnyEpoch: 1, deliverRecent: 6, deliverAny: 3 };
const step = fc.tuple(
  fc.constantFrom(...Object.entries(WEIGHTS).flatMap(([action, weight]) => Array(weight).fill(action))),
  fc.nat(999),
);

describe("Gateway: against a model, with messages lost, repeated, reordered and replayed", () => {
  for (const [kind, messengers, seed] of [
    ["relayed", RELAYED, 1],
    ["relayed", RELAYED, 2],
    ["relayed", RELAYED, 3],
    ["proven", PROVEN, 4],
  ]) {
    it(`executes each operation once, in order, on one layer at a time, and recovers (${kind}, seed ${seed})`, async () => {
      const rollup = await Rollup.deploy(await startChain(1));
      const world = new World(rollup, await Gateway.deploy(rollup, await startChain(505), { messengers }));
      const steps = await fc.sample(fc.noBias(step), { seed, numRuns: 200 });
      for (const [position, [action, n]] of steps.entries()) {
        await world[action](n);
        await world.checkInvariants();
        if (position % 25 === 24) await world.recover();
      }
      for (const [what, count] of Object.entries(world.seen)) expect(count, `the run holds: ${what}`).to.be.above(0);
    });
  }
});
