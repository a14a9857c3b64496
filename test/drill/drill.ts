import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { ProverClient } from "@priority-tree/client";
import { startProxy } from "../support/fault-proxy.ts";
import { until } from "../support/until.ts";
import { audit } from "./audit.ts";
import { diceOf } from "./dice.ts";
import { startL2 } from "./l2.ts";
import { startLedger } from "./ledger.ts";
import { faultsOf } from "./node-faults.ts";
import { proofsOf } from "./proofs.ts";
import { proversOn } from "./provers.ts";
import { sequencerOn } from "./sequencer.ts";
import { expectStallToShow, STALLS } from "./stalls.ts";
import { FINALITY, startWorld } from "./world.ts";

const DELETE_EVERY = 12;
/** Enough for a proof that waits for later batches, and for every trouble at once. */
const BUSY_BATCHES = 8;
const SILENCE_MS = 60_000;
const CATCH_UP_MS = 180_000;

/**
 * Runs the built command through `kills` kills and `reorgs` reorgs, lets it catch up, stalls it in each of
 * three ways, and audits the chain.
 * `sequence` is killed about half as often, L2 fails, and a rival executes now and then.
 * With `proofs`, each layer executes batches whose proofs came late, out of order, aggregated, wrong or never.
 * Two `provers` share PostgreSQL, and the chain makes `trips` round trips to a Gateway.
 * Time is counted in the prover's calls to its node, so a slow machine runs the same drill as a fast one.
 * The seed fixes the choices; where they meet the prover's own timing differs from run to run.
 */
export async function runDrill({ seed, kills, reorgs, provers = 1, trips = 0, proofs = true, onProgress = () => {} }) {
  const counts = {
    kills: 0,
    reorgs: 0,
    deletedDatabases: 0,
    nodeFaults: 0,
    databaseFaults: 0,
    droppedTransactions: 0,
    failedStarts: 0,
    sequencerKills: 0,
    l2Faults: 0,
    historyRebuilds: 0,
    stalls: 0,
  };
  const dice = diceOf(seed, "plan");
  const world = await startWorld(diceOf(seed, "world"), counts, { trips, proofs });
  const chain = world.rollup.l2ChainId;

  const calls = new EventEmitter();
  let calm = false;
  let stall;
  async function faultyUrl(node, name) {
    const chooseFault = faultsOf(diceOf(seed, name));
    const proxy = await startProxy(node, (call, forward) => {
      proxy.calls.length = 0;
      calls.emit("call", call.method);
      if (calm) return stall?.(call);
      const fault = chooseFault(call);
      if (fault) counts.nodeFaults++;
      return fault?.(call, forward);
    });
    return proxy.url;
  }
  const flags = ["--address", world.rollup.address];
  for (const name of ["first node", "second node"]) flags.push("--rpc-url", await faultyUrl(world.node, name));
  if (world.gateway)
    flags.push("--gateway-rpc-url", await faultyUrl(world.gateway.node, "gateway"), "--finality-depth", FINALITY);
  const service = await proversOn({ count: provers, flags, dice: diceOf(seed, "provers"), counts });
  const ledger = await startLedger(service.url, service.fail);
  const l2 = await startL2(diceOf(seed, "l2"), counts, service.fail);
  const proving = proofsOf(l2, world, diceOf(seed, "proofs"));
  if (proofs) [l2.routes.prove, world.isDoneWith] = [proving.prove, proving.hasMetAll];
  world.wantsRequest = (lastBatch, totalOperations) =>
    l2.batches.length < lastBatch + (proofs ? BUSY_BATCHES : 1) &&
    totalOperations < l2.batches.flatMap(({ hashes }) => hashes).length + 2;
  const sequencer = sequencerOn({ url: ledger.url, chain, l2 }, counts, service.fail);

  /** Lets the prover make this many calls, or fewer if one is `method`. */
  async function allow(count, method) {
    for (let left = count; left > 0; left--) {
      const [called] = await Promise.race([
        once(calls, "call", { signal: AbortSignal.timeout(SILENCE_MS) }),
        service.failure,
      ]);
      if (called === method) return;
    }
  }

  async function live(reorgsDue) {
    const steps = Array(dice.below(8) + reorgsDue).fill(world.step);
    for (let left = reorgsDue; left > 0; left--) steps.splice(dice.below(steps.length + 1), 0, world.reorg);
    // The first of them happen while the prover is down.
    const down = dice.below(3);
    for (const step of steps.splice(0, down)) await step();
    service.start();
    for (const step of steps) {
      await allow((15 + dice.below(30)) * provers);
      await step();
    }
    if (dice.oneIn(3)) await service.disturbDatabase();
  }

  async function kill() {
    if (dice.oneIn(2)) sequencer.killAfter(dice.below(12));
    await (dice.oneIn(3) ? allow(25, "eth_sendRawTransaction") : allow(1 + dice.below(12)));
    await sleep(dice.below(25));
    await service.kill();
    if (++counts.kills % DELETE_EVERY === DELETE_EVERY / 2) {
      await service.deleteDatabase(false);
      counts.deletedDatabases++;
    }
    if (sequencer.lacksHistory) await rebuildHistory();
  }

  /** The cure that the sequencer names, if a new database starts after a batch that L2 has yet to run. */
  async function rebuildHistory() {
    await service.deleteDatabase(true);
    counts.historyRebuilds++;
    sequencer.start();
  }

  /** Gives a client of the prover, once all is final and the sequencer has had some rounds to look at that. */
  async function catchUp() {
    calm = true;
    await sequencer.calm();
    let roundsWhenBusy = ledger.rounds;
    const isDone = async () => {
      if (sequencer.lacksHistory) {
        await rebuildHistory();
        service.start();
      }
      const isBack = await world.calmStep();
      if (isBack) proving.behave();
      const { totalOperations, lastBatch } = await world.rollup.read("status");
      const prover = new ProverClient({ url: service.url() });
      const status = await prover.chain(chain);
      const batches = [status.finalizedBatch, status.nextBatch - 1, l2.batches.length];
      if (
        !isBack ||
        status.firstUnexecuted !== Number(totalOperations) ||
        batches.some((number) => number !== Number(lastBatch))
      )
        roundsWhenBusy = ledger.rounds;
      if (ledger.rounds > roundsWhenBusy + 3) return prover;
      throw new Error(
        `The chain has ${totalOperations} operations, L2 ${batches[2]} batches, and the prover says ${JSON.stringify(status)}.`,
      );
    };
    return Promise.race([until(isDone, { timeout: CATCH_UP_MS, interval: 50 }), service.failure]);
  }

  try {
    sequencer.start();
    const reorgsIn = Array(kills + 1).fill(0);
    for (let left = reorgs; left > 0; left--) reorgsIn[dice.below(kills + 1)]++;
    for (const [life, due] of reorgsIn.entries()) {
      await live(due);
      if (life === kills) break;
      await kill();
      onProgress(counts);
    }
    let prover = await catchUp();
    for (const [name, fault] of Object.entries(STALLS)) {
      await expectStallToShow(world, prover, name, async () => {
        stall = fault;
        if (!fault) await sequencer.stop();
      });
      stall = undefined;
      counts.stalls++;
      prover = await catchUp();
    }
    for (const [layer, inbox] of Object.entries({ OnL1: world.rollup, OnTheGateway: world.gateway }))
      for (const [trouble, count] of Object.entries(await proving.troublesOn(inbox))) counts[trouble + layer] = count;
    return { ...counts, ...(await audit(world, prover, ledger, l2)) };
  } catch (cause) {
    throw new Error(
      `The drill with seed ${seed} fails after ${counts.kills} kills. The prover's last words:\n${service.log()}\nThe sequencer's:\n${sequencer.log()}`,
      { cause },
    );
  }
}
