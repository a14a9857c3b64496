import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { startProxy } from "../support/fault-proxy.ts";
import { until } from "../support/until.ts";
import { audit } from "./audit.ts";
import { diceOf } from "./dice.ts";
import { chooseFault } from "./node-faults.ts";
import { Sequencer } from "./sequencer.ts";
import { serviceOn } from "./service.ts";
import { startWorld } from "./world.ts";

const DELETE_EVERY = 12;
const SILENCE_MS = 60_000;
const CATCH_UP_MS = 180_000;

/**
 * Runs the built command through `kills` kills and `reorgs` reorgs, lets it catch up, and audits the chain.
 * Time is counted in the prover's calls to its node, so a slow machine runs the same drill as a fast one.
 * The seed fixes the choices; where they meet the prover's own timing differs from run to run.
 */
export async function runDrill({ seed, kills, reorgs, onProgress = () => {} }) {
  const counts = { kills: 0, reorgs: 0, deletedDatabases: 0, nodeFaults: 0, droppedTransactions: 0, failedStarts: 0 };
  const [dice, faultDice] = [diceOf(seed, "plan"), diceOf(seed, "faults")];
  const world = await startWorld(diceOf(seed, "world"), counts);
  const sequencer = new Sequencer(world.rollup.l2ChainId, diceOf(seed, "sequencer"));

  const calls = new EventEmitter();
  let calm = false;
  const proxy = await startProxy(world.node, (call, forward) => {
    proxy.calls.length = 0;
    calls.emit("call", call.method);
    const fault = calm ? undefined : chooseFault(faultDice, call);
    if (fault) counts.nodeFaults++;
    return fault?.(call, forward);
  });
  const service = serviceOn(proxy, world.rollup, counts);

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

  // The sequencer works beside the drill, so that kills also hit its requests.
  let talking;
  const talk = () => {
    const client = service.client();
    talking ??=
      client &&
      sequencer
        .turn(client)
        .catch(service.fail)
        .finally(() => (talking = undefined));
  };

  async function live(reorgsDue) {
    const steps = Array(dice.below(8) + reorgsDue).fill(world.step);
    for (let left = reorgsDue; left > 0; left--) steps.splice(dice.below(steps.length + 1), 0, world.reorg);
    // The first of them happen while the prover is down.
    const down = dice.below(3);
    for (const step of steps.splice(0, down)) await step();
    service.start();
    for (const step of steps) {
      await allow(6 + dice.below(14));
      talk();
      await step();
    }
  }

  async function kill() {
    await (dice.oneIn(3) ? allow(25, "eth_sendRawTransaction") : allow(1 + dice.below(12)));
    if (dice.oneIn(2)) {
      talk();
      await sleep(dice.below(25));
    }
    await service.kill();
    if (++counts.kills % DELETE_EVERY === DELETE_EVERY / 2) service.deleteDatabase();
  }

  async function catchUp() {
    calm = true;
    sequencer.playful = false;
    await talking;
    const isDone = async () => {
      // A batch whose operations vanished is refused only once others stand in their place.
      const reach = Math.max(0, ...sequencer.undecided.map(({ input }) => input.from + input.operationCount));
      const total = Number(await world.rollup.read("totalOperations"));
      if (reach > total) await world.request(reach - total);
      await world.node.mine();
      const client = service.client();
      const status = client && (await sequencer.turn(client).catch(service.fail));
      if (status?.firstUnexecuted === total && reach <= total && sequencer.undecided.length === 0) return status;
      throw new Error(`The chain has ${total} operations, and the prover says ${JSON.stringify(status)}.`);
    };
    return Promise.race([until(isDone, { timeout: CATCH_UP_MS, interval: 100 }), service.failure]);
  }

  try {
    const reorgsIn = Array(kills + 1).fill(0);
    for (let left = reorgs; left > 0; left--) reorgsIn[dice.below(kills + 1)]++;
    for (const [life, due] of reorgsIn.entries()) {
      await live(due);
      if (life === kills) break;
      await kill();
      onProgress(counts);
    }
    return { ...counts, ...(await audit(world.rollup, sequencer, await catchUp())) };
  } catch (cause) {
    throw new Error(
      `The drill with seed ${seed} fails after ${counts.kills} kills. The prover's last words:\n${service.log()}`,
      { cause },
    );
  }
}
