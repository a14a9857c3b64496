import { payloadRoom } from "@priority-tree/client";
import { expect } from "chai";
import { toHex, zeroHash } from "viem";
import { covers } from "../prover/payloads/support.ts";
import { executeAsRival } from "../support/rival.ts";
import { cleanUp } from "../support/rollup.ts";
import { deploySignatureVerifier, signBatches } from "../support/signatures.ts";
import { until } from "../support/until.ts";
import { start, THEIRS } from "./world.ts";

/** A chain that demands signatures, with `count` requests, and a `prove` whose calls the test answers. */
async function startProven(count, options) {
  const world = await start(options);
  await world.rollup.write("setLastBatchCommitment", [0, zeroHash]);
  await world.rollup.write("setVerifier", [(await deploySignatureVerifier(world.node)).address]);
  await world.rollup.request(count);
  const calls = [];
  function prove(batch, { signal }) {
    const { promise, resolve, reject } = Promise.withResolvers();
    calls.push({ ...batch, signal, resolve, reject });
    return promise;
  }
  /** The call for this batch that follows so many others for it. */
  const callFor = (number, earlier = 0) => until(() => calls.filter((call) => call.number === number)[earlier]);
  /** Answers the last of these calls with a proof of them all. */
  async function answer(...covered) {
    const [{ number, parentCommitment }] = covered;
    covered.at(-1).resolve({ data: await signBatches(covered, parentCommitment), firstBatch: number });
  }
  return { world, calls, callFor, answer, run: (more) => world.run({ batchSize: 1, prove, ...more }) };
}

describe("runSequencer with prove", () => {
  afterEach(cleanUp);

  it("seals on while a bounded number of proofs run, and takes them out of order, aggregated, failed or wrong", async () => {
    const { world, calls, callFor, answer, run } = await startProven(5, { signs: true });
    const sequencer = run({ proofConcurrency: 2 });
    await world.prover.statusBecomes({ nextBatch: 6 });
    await callFor(2);
    await sequencer.settled();
    expect(calls.map(({ number }) => number)).to.have.members([1, 2]);

    const second = await callFor(2);
    expect(second).to.include({
      from: 1,
      commitment: world.l2[1].commitment,
      parentCommitment: world.l2[0].commitment,
    });
    expect(second.operations.map(({ hash }) => hash)).to.eql(world.l2[1].hashes);
    await answer(second);
    (await callFor(3)).resolve();
    expect(await callFor(4)).to.include({ firstUnproven: 3 });
    await answer(await callFor(3), await callFor(4));
    (await callFor(1)).reject(new Error("out of memory"));
    await answer(await callFor(1, 1));
    await world.prover.statusBecomes({ lastBatch: 4 });

    await answer({ ...(await callFor(5)), parentCommitment: THEIRS });
    expect(await callFor(5, 1)).to.include({ refused: true });
    await answer(await callFor(5, 1));
    await world.prover.statusBecomes({ lastBatch: 5 });
    expect(calls.map(({ number }) => number)).to.have.members([1, 1, 2, 3, 4, 5, 5]);
    expect(world.problems).to.eql(["proof_failed", "proof_refused"]);
    await world.node.finalize();
    await until(() => expect([...world.journal.keys()].filter((key) => /^proof/.test(key))).to.eql(["proof/5"]));
  });

  it("keeps a proof that ends while the prover is away, and gives it to each new database", async () => {
    const { world, calls, callFor, answer, run } = await startProven(1);
    const first = run();
    const call = await callFor(1);
    await world.prover.stop();
    await answer(call);
    await until(() => world.journal.has("proof/1"));
    await first.end();

    await world.replaceProver();
    run();
    await until(async () => (await world.prover.batch(1)).payload);
    const port = Number(new URL(world.prover.url).port);
    await world.replaceProver({ port, chain: {} });
    await world.prover.statusBecomes({ lastBatch: 1 });
    expect(calls).to.have.length(1);
  });

  it("aborts a proof before its batch is rolled back, and never puts it for the batch that takes its place", async () => {
    const { world, callFor, answer, run } = await startProven(3);
    const abortedAtRollback = [];
    let late;
    const rollback = (number) => world.l2.splice(number - 1).length > 0 && abortedAtRollback.push(late.signal.aborted);
    const sequencer = run({ rollback });
    await answer(await callFor(3));
    late = await callFor(2);
    await until(async () => (await world.prover.batch(3)).payload);
    await executeAsRival(world.rollup, 1, THEIRS, signBatches);

    // L2 gives the new batches 2 and 3 the commitments of the old, so the prover could not tell their proofs apart.
    const again = await callFor(2, 1);
    expect(again).to.include({ commitment: late.commitment, parentCommitment: THEIRS });
    await callFor(3, 1);
    await answer(late);
    await sequencer.settled();
    expect(abortedAtRollback).to.eql([true]);
    for (const number of [2, 3]) expect(await world.prover.batch(number)).not.to.have.property("payload");
    await sequencer.end();
    expect(again.signal.aborted, "at the end of the run").to.equal(true);
  });

  it("asks again if another executor breaks up an aggregate, a proof leaves a batch out, or one is too large", async () => {
    const { world, callFor, answer, run } = await startProven(3);
    run();
    const all = [await callFor(1), await callFor(2), await callFor(3)];
    all[1].resolve();
    await answer(...all);
    await until(async () => (await world.prover.batch(2)).payload);
    await executeAsRival(world.rollup, 1, all[0].commitment, signBatches);
    await until(() => all[0].signal.aborted);

    expect(await callFor(3, 1)).to.include({ firstUnproven: 2 });
    await answer(await callFor(3, 1));
    (await callFor(2, 1)).resolve({ data: toHex(new Uint8Array(131_072)) });
    await answer(await callFor(2, 2));
    await until(async () => (await world.prover.batch(2)).payload?.lastBatch === 2);
    expect(world.problems).to.eql(["proof_refused"]);
    expect(world.undone).to.eql([]);
  });

  /** A proof that leaves room on L1 for so many batches of so many operations in all, and no more. */
  const filling = (batches, operations) => toHex(new Uint8Array(payloadRoom("l1", batches, operations)));

  it("seals a batch again with fewer operations if its proof does not fit beside them", async () => {
    const { world, run } = await startProven(5);
    await world.prover.statusBecomes({ confirmedOperations: 5 });
    run({ batchSize: undefined, prove: () => ({ data: filling(1, 2) }) });
    await until(async () => (await world.prover.batch(3)).payload);
    expect(world.l2.map(({ hashes }) => hashes.length)).to.eql([2, 2, 1]);
    expect(world.undone).to.eql([1]);
  });

  it("offers an aggregate no more batches than fit beside it, and says which batch that leaves out", async () => {
    const { world, run } = await startProven(5);
    const data = filling(2, 2);
    run({
      prove: ({ number, leftOut, firstUnproven }) =>
        number === 5 || leftOut ? { data, firstBatch: firstUnproven } : null,
    });
    await until(async () => (await world.prover.batch(1)).payload);
    await until(async () => expect(await covers(world.prover)).to.eql(["1-1", "2-3", "2-3", "4-5", "4-5"]));
    expect(world.undone).to.eql([]);
  });

  it("ends a proof that takes too long, and ends the run if the journal cannot keep one", async () => {
    const { world, run } = await startProven(1);
    const hasty = run({ proofTimeout: 1 });
    await until(() => world.problems.includes("proof_failed"));
    await hasty.end();

    const full = new Error("The disk is full.");
    const { journal } = world;
    const set = journal.set.bind(journal);
    journal.set = (key, text) => (key.startsWith("proof/") ? Promise.reject(full) : set(key, text));
    expect(await run({ prove: () => ({ data: "0x01" }) }).ended).to.equal(full);
  });
});
