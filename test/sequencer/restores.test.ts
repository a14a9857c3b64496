import { expect } from "chai";
import { toHex, zeroHash } from "viem";
import { executeAsRival } from "../support/rival.ts";
import { cleanUp } from "../support/rollup.ts";
import { until } from "../support/until.ts";
import { CHAIN, start, THEIRS } from "./world.ts";

/** Requests operations, and has the sequencer seal them in twos. */
async function seal(world, count) {
  await world.rollup.request(count);
  expect(await world.runOnce({ batchSize: 2 })).to.equal(undefined);
}

async function finalize(world) {
  await world.executeWaiting();
  await world.node.finalize();
}

/** The run must stop for want of history, and leave L2 as it was. */
async function expectRefusal(world, options) {
  const [l2, undone] = structuredClone([world.l2, world.undone]);
  const failure = await world.runOnce(options);
  expect(failure).to.include({ code: "history_gone" });
  expect(failure.message).to.include("full history").and.include("firstBatch");
  expect([world.l2, world.undone]).to.eql([l2, undone]);
}

for (const withHead of [false, true])
  describe(`losses and restores, with an L2 that ${withHead ? "says" : "does not say"} where it stands`, () => {
    afterEach(cleanUp);

    it("runs no operation twice after the journal is restored from a backup", async () => {
      const world = await start({ withHead });
      await seal(world, 6);
      const backup = new Map(world.journal);
      await seal(world, 6);
      await finalize(world);
      world.journal = backup;
      expect(await world.runOnce()).to.equal(undefined);
      await world.equalsChain();
      expect(world.operationsOnL2()).to.have.length(12);
      expect(world.undone).to.eql(withHead ? [] : [4]);
    });

    it("runs no operation twice after the journal and the database are lost while batches wait", async () => {
      const world = await start({ withHead });
      await seal(world, 8);
      await world.executeWaiting(2);
      for (const firstBatch of [undefined, "next"]) {
        world.journal = new Map();
        await world.replaceProver();
        expect(await world.runOnce({ firstBatch })).to.equal(undefined);
        expect(world.operationsOnL2()).to.have.length(8);
      }
      await world.executeWaiting();
      await world.equalsChain();
      expect(world.undone).to.eql([withHead ? 3 : 1, 3]);
    });

    it("refuses to start a new L2 behind finalized batches that a new database lacks, and runs all once it has them", async () => {
      const world = await start({ withHead });
      await seal(world, 4);
      await finalize(world);
      await world.rollup.request(2);
      Object.assign(world, { journal: new Map(), l2: [] });
      await world.replaceProver();
      await expectRefusal(world);
      expect(world.journal.size, "firstBatch is still read").to.equal(0);
      await world.replaceProver({ fullHistory: true });
      await world.runOnce();
      await world.executeWaiting();
      await world.equalsChain();
      expect(world.operationsOnL2()).to.have.length(6);
    });

    it("undoes nothing that a pruning prover could not give again", async () => {
      const world = await start({ withHead, prune: true });
      await seal(world, 2);
      const backup = new Map(world.journal);
      await world.rollup.request(300);
      await world.runOnce({ batchSize: 300 });
      await finalize(world);
      await until(async () => (await world.prover.status()).firstStoredOperation > 2);
      for (const journal of [new Map(), backup]) {
        world.journal = journal;
        if (withHead) expect(await world.runOnce()).to.equal(undefined);
        else await expectRefusal(world);
      }
      world.journal = new Map();
      await world.rollup.request(1);
      await world.runOnce({ firstBatch: 3 });
      expect([world.ran, world.undone]).to.eql([[1, 2, 3], []]);
    });

    it("puts the right batch again when a restored database brings back a withdrawn one", async () => {
      const world = await start({ withHead });
      await world.replaceProver();
      await seal(world, 4);
      const backup = await world.backUpDatabase();
      await world.replaceProver({ backup });
      await world.prover.client.withdrawBatch(CHAIN, 2);
      world.journal = new Map();
      const execute = (batch) => {
        const outcome = world.execute(batch);
        world.l2.at(-1).commitment = THEIRS;
        return { ...outcome, commitment: THEIRS };
      };
      const sequencer = world.run({ firstBatch: 2, execute });
      await world.prover.batchBecomes(2, { commitment: THEIRS });
      const port = Number(new URL(world.prover.url).port);
      await world.replaceProver({ backup, port });
      await world.prover.batchBecomes(2, { commitment: THEIRS, status: "queued" });
      await sequencer.end();
      expect(world.ran, "this run knows what L2 holds").to.eql([1, 2, 2]);

      await world.replaceProver({ backup });
      await world.runOnce({ execute });
      await world.executeWaiting();
      await world.equalsChain();
      expect(world.l2[1].commitment).to.equal(THEIRS);
      expect(world.ran).to.eql(withHead ? [1, 2, 2] : [1, 2, 2, 2]);
    });

    it("stops if a new database hides that the chain executed other operations, and rolls back once it shows them", async () => {
      const world = await start({ withHead });
      const fork = await world.node.rpc("evm_snapshot");
      await seal(world, 2);
      await world.prover.stop();
      await world.node.rpc("evm_revert", fork);
      await world.rollup.request(2, { data: "0x99" });
      await executeAsRival(world.rollup, 2, THEIRS);
      await world.node.finalize();
      await world.replaceProver();
      await expectRefusal(world);
      await world.rollup.request(1);
      await expectRefusal(world);
      await world.replaceProver({ fullHistory: true });
      await world.runOnce();
      await world.executeWaiting();
      await world.equalsChain();
    });

    it("goes on with a new database that starts after batches which became final unseen", async () => {
      const world = await start({ withHead });
      for (const waiting of [0, 3]) {
        await seal(world, 5);
        await finalize(world);
        await world.rollup.request(waiting);
        await world.replaceProver();
        expect(await world.runOnce()).to.equal(undefined);
      }
      await world.executeWaiting();
      await world.equalsChain();
      expect(world.undone).to.eql([]);
    });
  });

describe("an L2 that says where it stands", () => {
  afterEach(cleanUp);

  it("catches up after it is restored or lost, also under a running sequencer", async () => {
    const world = await start({ withHead: true });
    await seal(world, 6);
    await finalize(world);
    await seal(world, 4);
    const sequencer = world.run();
    for (const kept of [4, 1, 0]) {
      await sequencer.settled();
      world.l2.length = kept;
      expect(await sequencer.settled()).to.equal(undefined);
      expect(world.operationsOnL2()).to.have.length(10);
    }
    await world.executeWaiting();
    await world.equalsChain();
    expect(world.undone).to.eql([]);
  });

  it("undoes just the batches of a backup that the chain never had", async () => {
    const world = await start({ withHead: true });
    await seal(world, 6);
    const backup = structuredClone(world.l2);
    await world.executeWaiting(1);
    for (const number of [2, 3]) await executeAsRival(world.rollup, 2, toHex(number, { size: 32 }));
    await world.node.finalize();
    await world.runOnce();
    Object.assign(world, { l2: backup, undone: [] });
    await world.replaceProver();
    await expectRefusal(world);
    await world.replaceProver({ fullHistory: true });
    await world.runOnce();
    await world.equalsChain();
    expect(world.undone).to.eql([3, 2]);
  });

  it("may name its state otherwise than the chain does", async () => {
    const world = await start({ withHead: true });
    const options = { execute: (batch) => ({ ...world.execute(batch), commitment: zeroHash }) };
    await world.rollup.request(2);
    await world.runOnce(options);
    await finalize(world);
    expect(await world.runOnce(options)).to.equal(undefined);
    expect([world.ran, world.undone]).to.eql([[1], []]);
  });

  it("is refused if its answers cannot be true", async () => {
    const world = await start({ withHead: true });
    await world.rollup.request(1);
    for (const [options, words] of [
      [{ head: () => ({ number: 1n }) }, "a JavaScript number"],
      [{ head: () => ({ number: 1 }) }, "commitment for batch 1"],
      [{ head: () => ({ number: 0 }) }, "batch 0 just after execute ran batch 1"],
      [{ rollback() {} }, "batch 1 just after rollback(1)"],
    ]) {
      const failure = await world.runOnce(options);
      expect(failure).to.include({ code: "bad_outcome" });
      expect(failure.message).to.include(words);
    }
  });
});
