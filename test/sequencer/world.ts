import { copyFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { runSequencer } from "@priority-tree/sequencer";
import { expect } from "chai";
import { concat, keccak256, toHex } from "viem";
import { executeAsRival, executionsOf } from "../support/rival.ts";
import { defer, deployRollup, runProver, startNode, tempFolder } from "../support/rollup.ts";
import { until } from "../support/until.ts";

export const CHAIN = 270;
export const THEIRS = toHex(0xff, { size: 32 });
const resultOf = ({ index, hash }) => ({ index, status: "succeeded", transactionHash: keccak256(hash) });

/** Rounds in a row in which nothing is run, undone, put or withdrawn, after which the sequencer counts as idle. */
const IDLE_ROUNDS = 3;

/**
 * A real chain and prover, and an L2 that is a list of batches. The prover has no key unless `signs`, so only the test
 * executes. With `withHead`, L2 says where it stands, and no two runs of a batch give the same commitment.
 * `world.prover`, `world.journal` and `world.l2` may be replaced.
 */
export async function start({ signs = false, withHead = false, finality = 4, ...options } = {}) {
  const node = await startNode({ finality });
  const rollup = await deployRollup(node);
  const folder = tempFolder();
  let files = 0;
  const newFile = () => join(folder, `${files++}.db`);
  const newProver = (more) =>
    runProver(rollup, { confirmations: 0, chain: signs ? {} : { signer: undefined }, ...options, ...more });
  const world = {
    node,
    rollup,
    newProver,
    prover: await newProver(),
    journal: new Map(),
    l2: [],
    /** The number of each batch that was run, and the first of each rollback that undid any. */
    ran: [],
    undone: [],
    problems: [],
  };

  world.execute = ({ number, operations, executed, parentCommitment }) => {
    if (!withHead && parentCommitment) expect(parentCommitment).to.equal(world.l2.at(-1)?.commitment);
    expect(number, "the batch after L2's last").to.equal(world.l2.length + 1);
    const hashes = operations.map(({ hash }) => hash);
    const own = withHead ? keccak256(concat([toHex(world.ran.length), ...hashes])) : toHex(number, { size: 32 });
    const commitment = executed?.commitment ?? own;
    world.l2.push({ hashes, commitment });
    world.ran.push(number);
    return { commitment, results: operations.map(resultOf) };
  };
  world.head = () => ({ number: world.l2.length, commitment: world.l2.at(-1)?.commitment });

  /** `ended` gives the error that ends the run. `settled` gives that too, or nothing once the sequencer is idle. */
  world.run = (more) => {
    const stop = new AbortController();
    let quiet = 0;
    const counting =
      (work, count = () => 0) =>
      (...args) => {
        quiet = count();
        return work(...args);
      };
    const { client } = world.prover;
    const prover = new Proxy(client, {
      get: (_, name) => {
        const call = (...args) => client[name](...args);
        if (name === "chain") return counting(call, () => quiet + 1);
        return /^(put|withdraw)/.test(name) ? counting(call) : call;
      },
    });
    const running = runSequencer({
      prover,
      chain: CHAIN,
      journal: world.journal,
      interval: 15,
      signal: stop.signal,
      execute: counting(world.execute),
      rollback: counting((number) => world.l2.splice(number - 1).length > 0 && world.undone.push(number)),
      head: withHead ? world.head : undefined,
      log: counting(() => {}),
      onProblem: ({ code }) => world.problems.push(code),
      ...more,
    });
    let failure;
    const ended = running.catch((error) => (failure = error));
    const end = () => {
      stop.abort();
      return running;
    };
    const settled = async () => {
      await world.proverHasRead();
      quiet = 0;
      await until(() => failure || quiet > IDLE_ROUNDS, { interval: 10 });
      return failure;
    };
    defer(() => end().catch(() => {}));
    return { end, ended, settled };
  };
  /** Runs the sequencer until it is idle. Gives the error if it stops instead. */
  world.runOnce = async (more) => {
    await world.proverHasRead();
    const sequencer = world.run(more);
    const failure = await sequencer.settled();
    if (!failure) await sequencer.end();
    return failure;
  };

  world.proverHasRead = async () => {
    const finalized = await node.client.getBlock({ blockTag: "finalized" });
    const { abi, address } = rollup;
    const events = await node.client.getContractEvents({ abi, address, eventName: "BatchExecuted", fromBlock: 0n });
    await world.prover.inStep();
    await world.prover.statusBecomes({
      finalizedBatch: events.filter(({ blockNumber }) => blockNumber <= finalized.number).length,
    });
    const last = events.at(-1);
    if (last?.blockNumber > finalized.number)
      await until(async () => {
        const shown = await world.prover.batch(events.length);
        return (shown.executedInstead ?? shown).commitment === last.args.commitment;
      });
  };
  /** Executes the batches that wait at the prover, or the first `most` of them. */
  world.executeWaiting = async (most = Infinity) => {
    await world.proverHasRead();
    const { lastBatch, nextBatch } = await world.prover.status();
    for (let number = lastBatch + 1; number < Math.min(nextBatch, lastBatch + 1 + most); number++) {
      const { operationCount, commitment } = await world.prover.batch(number);
      await executeAsRival(rollup, operationCount, commitment);
    }
  };

  /** Stops the prover, and gives a copy of its database. */
  world.backUpDatabase = async () => {
    await world.prover.stop();
    const copy = newFile();
    copyDatabase(world.db, copy);
    return copy;
  };
  /** Starts a prover on a copy of the backup, or on a new database. */
  world.replaceProver = async ({ backup, ...more } = {}) => {
    await world.prover.stop();
    world.db = newFile();
    if (backup) copyDatabase(backup, world.db);
    world.prover = await newProver({ db: world.db, ...more });
  };

  world.operationsOnL2 = () => world.l2.flatMap(({ hashes }) => hashes);
  world.equalsChain = () => until(async () => expect(world.l2).to.eql(await executionsOf(rollup)));
  world.hasAllResults = () =>
    until(async () => {
      const { operations } = await world.prover.client.operations(CHAIN, { unconfirmed: true });
      return expect(operations.map(({ result }) => result)).to.eql(operations.map(resultOf));
    });
  return world;
}

function copyDatabase(from, to) {
  for (const suffix of ["", "-wal"]) if (existsSync(from + suffix)) copyFileSync(from + suffix, to + suffix);
}
