import { ProverApiError } from "@priority-tree/client";
import { expect } from "chai";
import { keccak256, toHex } from "viem";
import { executeAsRival } from "../support/rival.ts";
import { batchOf, cleanUp, deployRollup, runProver } from "../support/rollup.ts";
import { until } from "../support/until.ts";
import { start, THEIRS } from "./world.ts";

describe("runSequencer", () => {
  afterEach(cleanUp);

  it("follows another executor's batches: with other ranges, other commitments, or none of our confirmations", async () => {
    const world = await start({ confirmations: 3 });
    const { node, rollup, prover } = world;
    await rollup.request(6);
    await node.mine(3);
    const sequencer = world.run({ batchSize: 2 });
    await prover.statusBecomes({ nextBatch: 4 });
    await executeAsRival(rollup, 2, toHex(1, { size: 32 }));
    await executeAsRival(rollup, 2, THEIRS);
    await prover.batchBecomes(2, { status: "executed", commitment: THEIRS });
    await until(() => world.undone.length === 1 && world.l2.length === 3);
    expect(world.undone, "a batch that equals ours costs nothing").to.eql([2]);

    await executeAsRival(rollup, 0, THEIRS);
    await executeAsRival(rollup, 1, THEIRS);
    await rollup.request(3);
    await executeAsRival(rollup, 4, THEIRS);
    await world.equalsChain();
    await world.hasAllResults();
    await sequencer.end();
    expect(world.l2.map(({ hashes }) => hashes.length)).to.eql([2, 2, 0, 1, 4]);
  });

  it("notices that a reorg swapped an execution, also behind one that looks the same", async () => {
    const world = await start();
    await world.rollup.request(2);
    const fork = await world.node.rpc("evm_snapshot");
    await executeAsRival(world.rollup, 1, THEIRS);
    await executeAsRival(world.rollup, 1, THEIRS);
    await world.prover.inStep();
    world.run();
    await world.hasAllResults();
    await world.node.rpc("evm_revert", fork);
    await executeAsRival(world.rollup, 1, toHex(7, { size: 32 }));
    await executeAsRival(world.rollup, 1, THEIRS);
    await world.equalsChain();
    await world.hasAllResults();
  });

  it("withdraws a batch whose parent was overruled while it ran", async () => {
    const world = await start();
    const { rollup, prover } = world;
    await rollup.request(2);
    const putBatch = prover.client.putBatch.bind(prover.client);
    let raced = false;
    prover.client.putBatch = async (chain, number, batch) => {
      if (number === 2 && !raced) {
        raced = true;
        await executeAsRival(rollup, 1, THEIRS);
        await prover.inStep();
      }
      return putBatch(chain, number, batch);
    };
    const onParent = (batch) => ({
      ...world.execute(batch),
      commitment: batch.number === 2 ? keccak256(batch.parentCommitment) : world.l2[0].commitment,
    });
    world.run({ batchSize: 1, execute: onParent });
    await prover.batchBecomes(2, { status: "queued", commitment: keccak256(THEIRS) });
    expect(world.problems).to.eql([]);
  });

  it("rolls back before it runs a batch again, wherever it is cut off", async () => {
    const world = await start({ signs: true });
    const { node, rollup, journal } = world;
    const crash = new Error("cut off");
    let fuse;
    const point = () => {
      if (--fuse === 0) throw crash;
    };
    const cut =
      (work) =>
      (...args) => {
        point();
        const outcome = work(...args);
        point();
        return outcome;
      };
    const options = {
      batchSize: 1,
      execute: cut(world.execute),
      journal: {
        get: (key) => journal.get(key),
        set: cut(journal.set.bind(journal)),
        delete: cut(journal.delete.bind(journal)),
      },
    };
    await rollup.request(14);
    for (let points = 1; points <= 18; points++) {
      fuse = points;
      expect(await world.run(options).ended).to.equal(crash);
      await node.mine();
    }
    world.run();
    await world.prover.statusBecomes({ firstUnexecuted: 14 });
    await world.equalsChain();
    await world.hasAllResults();
    expect(world.undone).to.not.be.empty;

    await node.finalize();
    const last = world.l2.length;
    await until(() => expect([...journal.keys()]).to.have.members(["position", `batch/${last}`, `results/${last}`]));
  });

  it("gives a new database its batches and results, and rolls back those whose operations vanished meanwhile", async () => {
    const world = await start();
    await world.rollup.request(2);
    const fork = await world.node.rpc("evm_snapshot");
    const first = world.run();
    await world.prover.statusBecomes({ nextOperation: 2 });
    await world.rollup.request(3);
    await world.prover.statusBecomes({ nextOperation: 5 });
    await first.end();
    await world.prover.stop();
    await world.node.rpc("evm_revert", fork);
    const [replacement] = await world.rollup.request(1, { data: "0x99" });
    world.prover = await world.newProver();
    world.run();
    await world.prover.batchBecomes(2, { ...batchOf([replacement]), status: "queued" });
    await world.hasAllResults();
    expect(world.undone).to.eql([2]);
  });

  it("reads nothing ahead of a slow L2, and seals empty batches when asked to", async () => {
    const world = await start();
    await world.rollup.request(3);
    const { client } = world.prover;
    let read = 0;
    const operations = client.operations.bind(client);
    client.operations = async (...args) => {
      const page = await operations(...args);
      read += page.operations.length;
      return page;
    };
    const readWhenDone = [];
    const execute = async (batch) => {
      await world.node.mine();
      readWhenDone.push(read);
      return world.execute(batch);
    };
    await world.prover.statusBecomes({ confirmedOperations: 3 });
    world.run({ batchSize: 1, emptyBatchAfter: 0, execute });
    await world.prover.batchBecomes(4, { operationCount: 0, from: 3 });
    expect(readWhenDone.slice(0, 4)).to.eql([1, 2, 3, 3]);
  });

  it("waits for a batch that it did not seal, and reports an L2 that disagrees with the chain", async () => {
    const world = await start();
    const requested = await world.rollup.request(2);
    await world.prover.put(1, requested, { commitment: THEIRS });
    world.run({ execute: (batch) => ({ ...world.execute(batch), commitment: toHex(1, { size: 32 }) }) });
    await until(() => world.problems.length > 0);
    expect(world.l2).to.eql([]);
    await executeAsRival(world.rollup, 2, THEIRS);
    await world.hasAllResults();
    expect(world.problems).to.eql(["foreign_batch", "other_commitment"]);
  });

  it("starts a new journal at batch 1 or at firstBatch, and never skips history that the prover lacks", async () => {
    const world = await start();
    const { rollup, node } = world;
    await rollup.request(3);
    const first = world.run();
    await executeAsRival(rollup, 1, THEIRS);
    await until(() => world.l2[0]?.commitment === THEIRS);
    await first.end();
    await executeAsRival(rollup, 1, THEIRS);
    await executeAsRival(rollup, 1, THEIRS);
    await node.finalize();
    await world.prover.inStep();

    const cold = await world.newProver();
    expect(await world.run({ prover: cold.client }).ended).to.include({ code: "history_gone" });
    for (const firstBatch of [undefined, 3]) {
      const again = world.run({ journal: new Map(), firstBatch });
      await until(() => world.undone.at(-1) === (firstBatch ?? 1));
      await world.equalsChain();
      await again.end();
    }
  });

  it("says so if the prover's replies never add up, as when a proxy hides the route for results", async () => {
    const world = await start();
    const { client } = world.prover;
    const { putResults } = client;
    client.putResults = () => Promise.reject(new ProverApiError(404, "not_found", "No such route."));
    await world.rollup.request(1);
    const problems = [];
    world.run({ interval: 0, onProblem: (problem) => problems.push(problem) });
    await until(() => problems[0]);
    expect(problems[0].code).to.equal("prover_inconsistent");
    expect(problems[0].message).to.include("No such route.");
    client.putResults = putResults;
    await world.hasAllResults();
    expect([problems.length, world.undone]).to.eql([1, []]);
  });

  it("stops at a journal of another chain, or of a chain that was reset", async () => {
    const world = await start();
    const genesis = await world.node.rpc("evm_snapshot");
    await world.rollup.request(1);
    await executeAsRival(world.rollup, 1, THEIRS);
    await world.node.finalize();
    await world.prover.statusBecomes({ finalizedBatch: 1 });
    const first = world.run();
    await until(() => JSON.parse(world.journal.get("position")).final === 1);
    await first.end();
    await world.prover.stop();

    await world.node.rpc("evm_revert", genesis);
    world.prover = await world.newProver();
    const { ended } = world.run();
    await until(() => world.problems.includes("prover_behind"));
    await world.rollup.request(1, { data: "0x99" });
    await executeAsRival(world.rollup, 1, THEIRS);
    expect(await ended).to.include({ code: "diverged" });

    const other = await runProver(await deployRollup(world.node, { l2ChainId: 271 }));
    expect(await world.run({ prover: other.client, chain: 271 }).ended).to.include({ code: "journal_unusable" });
    expect(await world.run({ chain: 271 }).ended).to.include({ code: "not_found" });
  });
});
