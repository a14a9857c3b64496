import { isDeepStrictEqual } from "node:util";
import { expect } from "chai";
import { toHex } from "viem";
import { start } from "../sequencer/world.ts";
import { executeAsRival, executionsOf, leavesOf } from "../support/rival.ts";
import { diceOf } from "./dice.ts";

const FINALITY = 16;
/** `--prune` deletes operations 256 at a time. */
const PRUNABLE = 260;

const sharedLength = (a, b) => {
  const at = a.findIndex((batch, index) => !isDeepStrictEqual(batch, b[index]));
  return at < 0 ? a.length : at;
};

/**
 * Takes a chain through `turns` turns. In each, the sequencer works, all is stopped and backed up, and the chain moves
 * on. Then the journal, the prover's database and L2 are each kept, lost, or restored from any earlier backup.
 * The sequencer must bring L2 to the chain's operations, or stop with nothing changed and name a way on that works.
 * An L2 without `head` cannot show that it was replaced, so it is lost only with its journal, and a journal is restored
 * only if L2 still has its batches. One thing happens at a time, so the seed fixes the whole run.
 */
export async function runRestores({ seed, turns, withHead, prune }) {
  const dice = diceOf(seed, `restores ${withHead} ${prune}`);
  const world = await start({ withHead, finality: FINALITY });
  const { node, rollup } = world;
  const counts = { turns: 0, journals: 0, databases: 0, l2s: 0, reorgs: 0, shortHistories: 0, stops: 0 };
  const backups = [];
  const story = [];
  let rivalCalls = 0;
  /** Snapshots of the node since its last final block. */
  let forks = [];

  const request = (count) => rollup.request(count, { data: toHex(dice.below(2 ** 32), { size: 4 }) });
  const mark = async () => forks.push({ id: await node.rpc("evm_snapshot"), block: await node.head() });

  async function finalize() {
    await node.finalize();
    forks = [];
  }

  async function reorg() {
    const head = await node.head();
    const near = forks.filter(({ block }) => head - block < FINALITY);
    forks = [];
    if (near.length === 0) return;
    const { id, block } = dice.pick(near);
    await node.rpc("evm_revert", id);
    await request(1 + dice.below(4));
    await node.mine(head - block + 1);
    counts.reorgs++;
  }

  const rival = () => executeAsRival(rollup, dice.below(5), `0xff${toHex(rivalCalls++, { size: 31 }).slice(2)}`);

  /** Runs the sequencer until it is idle. If it stops, nothing has changed, and one of the ways on is taken. */
  async function run({ firstBatch, isCured } = {}) {
    await world.proverHasRead();
    const { totalOperations } = await world.prover.status();
    const batchSize = totalOperations - world.operationsOnL2().length > 20 ? 200 : dice.pick([2, 3, 5]);
    const state = async () => [structuredClone(world.l2), (await world.prover.status()).nextBatch];
    const before = await state();
    const failure = await world.runOnce({ batchSize, firstBatch });
    if (!failure) return;
    story.push(`stop: ${failure.message}`);
    if (failure.code !== "history_gone" || isCured) throw failure;
    expect(await state(), "L2 and the prover's queue, after a stop").to.eql(before);
    counts.stops++;
    if (!firstBatch && dice.oneIn(2)) {
      const shared = sharedLength(world.l2, await executionsOf(rollup));
      story.push(`a new journal, after batch ${shared}`);
      world.journal = new Map();
      return run({ firstBatch: shared + 1 });
    }
    story.push("a new database, with the full history");
    await world.replaceProver({ fullHistory: true });
    return run({ isCured: true });
  }

  /** Batches that no journal has are followed only once they execute. */
  async function recover() {
    await run();
    if ((await world.prover.status()).nextBatch > world.l2.length + 1 || world.problems.includes("foreign_batch")) {
      await world.executeWaiting();
      await run();
    }
    world.problems = [];
    expect(world.operationsOnL2(), "the operations that L2 ran").to.eql(await leavesOf(rollup));
    const { lastBatch, nextBatch } = await world.prover.status();
    expect(nextBatch, "the prover's next batch").to.equal(world.l2.length + 1);
    for (let number = lastBatch + 1; number < nextBatch; number++) {
      const { hashes, commitment } = world.l2[number - 1];
      expect(await world.prover.batch(number)).to.include({ operationCount: hashes.length, commitment });
    }
  }

  async function work() {
    if (prune && counts.turns % 4 === 1) {
      await request(PRUNABLE);
      await recover();
      await world.executeWaiting();
      await finalize();
    }
    await mark();
    await request(1 + dice.below(7));
    await recover();
    await mark();
    await world.executeWaiting(dice.pick([0, 1, 2, Infinity, Infinity]));
    if (dice.oneIn(3)) await finalize();
    if (dice.oneIn(2)) await recover();
  }

  async function moveOnUnseen() {
    if (dice.oneIn(3)) await reorg();
    for (let left = dice.pick([0, 0, 1, 2]); left > 0; left--) await rival();
    if (dice.oneIn(2)) await request(1 + dice.below(3));
    if (dice.oneIn(2)) await finalize();
  }

  /** Each of the three is `kept`, `lost`, or the index of a backup. */
  async function strike() {
    const fate = () => dice.pick(["kept", "kept", "lost", dice.below(backups.length), dice.below(backups.length)]);
    const fates = { journal: fate(), database: fate(), l2: fate() };
    if (!withHead) {
      const then = backups[fates.journal]?.l2 ?? [];
      if (sharedLength(then, world.l2) < then.length) fates.journal = "lost";
      if (fates.journal !== "lost") fates.l2 = "kept";
    }
    story.push(`turn ${counts.turns}: ${JSON.stringify(fates)}`);
    const of = (part) => (fates[part] === "kept" ? backups.at(-1) : backups[fates[part]])?.[part];
    world.journal = new Map(of("journal"));
    world.l2 = structuredClone(of("l2") ?? []);
    await world.replaceProver({ backup: of("database"), prune });
    if (fates.journal !== "kept") counts.journals++;
    if (fates.database !== "kept") counts.databases++;
    if (fates.l2 !== "kept") counts.l2s++;
    await world.proverHasRead();
    if ((await world.prover.status()).firstStoredOperation > 0) counts.shortHistories++;
  }

  try {
    await world.replaceProver({ prune });
    for (; counts.turns < turns; counts.turns++) {
      await work();
      const database = await world.backUpDatabase();
      backups.push({ database, journal: new Map(world.journal), l2: structuredClone(world.l2) });
      await moveOnUnseen();
      await strike();
      await recover();
    }
    await world.executeWaiting();
    const executed = (await executionsOf(rollup)).flatMap(({ hashes }) => hashes);
    expect(world.operationsOnL2(), "the operations that L2 ran, in the end").to.eql(executed);
    return counts;
  } catch (cause) {
    const name = `seed ${seed}, ${withHead ? "with" : "without"} head and ${prune ? "with" : "without"} pruning`;
    throw new Error(`The restores of ${name} fail: ${cause.message}\n${story.slice(-8).join("\n")}`, { cause });
  }
}
