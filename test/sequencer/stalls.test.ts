import { once } from "node:events";
import { createServer } from "node:http";
import { ProverClient } from "@priority-tree/client";
import { runSequencer } from "@priority-tree/sequencer";
import { expect } from "chai";
import { zeroHash } from "viem";
import { executeAsRival, rivalCall } from "../support/rival.ts";
import { cleanUp, executor } from "../support/rollup.ts";
import { listen } from "../support/servers.ts";
import { until } from "../support/until.ts";
import { CHAIN, start, THEIRS } from "./world.ts";

describe("what would stall a sequencer", () => {
  afterEach(cleanUp);

  it("seals again another executor's batch that a reorg dropped, if it is too large to send", async () => {
    const world = await start({ finality: 64 });
    await world.rollup.request(3600);
    const fork = await world.node.rpc("evm_snapshot");
    await world.node.send({
      ...(await rivalCall(world.rollup, 3600, THEIRS)),
      from: executor.address,
      gas: 16_000_000,
    });
    await world.prover.inStep();
    const execute = (batch) => ({ ...world.execute(batch), results: [] });
    const sequencer = world.run({ batchSize: 3500, execute });
    await until(async () => (await world.prover.batch(1)).putAt);
    await world.node.rpc("evm_revert", fork);
    await world.node.mine(2);
    await world.prover.batchBecomes(2, { status: "queued", from: 3500, operationCount: 100 });
    await sequencer.end();
    expect(world.l2.map(({ hashes }) => hashes.length)).to.eql([3500, 100]);
  }).timeout(240_000);

  it("keeps to the chain's limit on a batch, and seals anew what a lower limit leaves too large", async () => {
    const world = await start();
    const { client } = world.prover;
    const chain = client.chain.bind(client);
    let maxBatchOperations = 3;
    client.chain = async (...args) => ({ ...(await chain(...args)), maxBatchOperations });
    await world.rollup.request(5);
    await executeAsRival(world.rollup, 0, THEIRS);
    await world.prover.inStep();
    const sequencer = world.run();
    const sizes = () => world.l2.map(({ hashes }) => hashes.length);
    await sequencer.settled();
    expect(sizes()).to.eql([0, 3, 2]);
    maxBatchOperations = 2;
    await sequencer.settled();
    expect(sizes()).to.eql([0, 2, 2, 1]);
    await world.executeWaiting();
    await world.equalsChain();
  });

  it("names an operation that L2 has no room for, and seals no empty batch unless one is due", async () => {
    const world = await start();
    await world.rollup.request(2);
    let room = 1;
    const problems = [];
    const options = {
      execute(batch) {
        const operations = batch.operations.filter(({ index }) => index < room);
        return { ...world.execute({ ...batch, operations }), operationCount: operations.length };
      },
      onProblem: ({ code, message }) => problems.push(`${code}: ${message}`),
    };
    const first = world.run(options);
    await until(() => world.undone.length >= 3);
    await first.end();
    expect(problems).to.have.length(1);
    expect(problems[0]).to.match(/^no_room: L2 has no room for operation 1:/);
    expect([world.l2.length, (await world.prover.status()).nextBatch]).to.eql([1, 2]);

    world.run({ ...options, emptyBatchAfter: 0 });
    await world.prover.batchBecomes(3, { from: 1, operationCount: 0 });
    room = 2;
    await world.prover.statusBecomes({ nextOperation: 2 });
    expect(problems).to.have.length(2);
  });

  it("seals a batch with no operations each time that L2 has work of its own, and at no other", async () => {
    const world = await start();
    let [work, asked] = [2, 0];
    const hasWork = async () => ++asked && work > 0;
    const execute = (batch) => work-- && world.execute(batch);
    world.run({ hasWork, execute });
    await world.prover.batchBecomes(2, { from: 0, operationCount: 0 });
    const before = asked;
    await until(() => asked > before + 2);
    expect(world.l2).to.have.length(2);
    work = 1;
    await world.prover.batchBecomes(3, { from: 0, operationCount: 0 });
  });

  it("never takes a missing commitment for zero after one that was not", async () => {
    const world = await start();
    await world.rollup.request(2);
    await executeAsRival(world.rollup, 1, THEIRS);
    const giving = (commitment) => ({ execute: (batch) => ({ ...world.execute(batch), commitment }) });
    const failure = await world.runOnce(giving(undefined));
    expect(failure).to.include({ code: "bad_outcome" });
    expect(failure.message).to.include("no commitment").and.include(THEIRS);
    expect(await world.prover.status()).to.include({ nextBatch: 2 });
    await world.runOnce(giving(zeroHash));
    expect(await world.prover.batch(2)).to.include({ commitment: zeroHash, status: "queued" });
    expect(world.operationsOnL2()).to.have.length(2);
  });

  it("reports the prover's refusal of a missing commitment where only the contract knows the last, and gives that batch up", async () => {
    const world = await start();
    await world.rollup.request(1);
    await executeAsRival(world.rollup, 1, THEIRS);
    await world.runOnce();
    await world.node.finalize();
    await world.rollup.request(1);
    world.journal = new Map();
    await world.replaceProver();
    const failure = await world.runOnce({ firstBatch: 2, execute: (batch) => void world.execute(batch) });
    expect(failure).to.include({ code: "bad_outcome" });
    expect(failure.message).to.include("the prover refuses that").and.include(THEIRS);
    expect(world.undone).to.eql([2]);
    await world.runOnce();
    await world.executeWaiting();
    await world.equalsChain();
  });

  it("ends at its signal, and hangs up, while the prover does not answer", async () => {
    const server = createServer();
    const { port } = await listen(server);
    const stop = new AbortController();
    const prover = new ProverClient({ url: `http://127.0.0.1:${port}`, timeout: 2 ** 30 });
    const running = runSequencer({
      prover,
      chain: CHAIN,
      journal: new Map(),
      signal: stop.signal,
      onProblem: expect.fail,
    });
    const [, response] = await once(server, "request");
    stop.abort();
    await Promise.all([running, once(response, "close")]);
  });
});
